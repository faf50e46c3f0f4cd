"""Cards as lines of a list, and one card's face."""

from collections.abc import Callable, Collection, Iterable
from functools import cache

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.overview import Seat
from companion.engine.text import Text, folded, joined, say, say_n
from companion.engine.translation import translator
from companion.games.twilight_struggle.components.cards import CHINA, Card
from companion.games.twilight_struggle.components.sides import SIDE_NAMES
from companion.games.twilight_struggle.components.summaries import summary
from companion.games.twilight_struggle.rules.seen import PILE_NAMES
from companion.games.twilight_struggle.state import State, seat
from ui.games.twilight_struggle import colours
from ui.games.twilight_struggle.gauge import block
from ui.games.twilight_struggle.lettering import write
from ui.widgets import language, theme
from ui.widgets.buttons import ENTER
from ui.widgets.choices import Item
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import panel, row
from ui.widgets.picker import Picker
from ui.widgets.theme import px

NEUTRAL = Seat("neutral", say("Either side"), "#76859a", "diamond")


def card_marker(card: Card) -> Seat:
    return seat(card.side) if card.side else NEUTRAL


@cache
def card_facts(card: Card) -> Text:
    """3 ops · USSR · No. 7."""
    worth = say("Scoring card") if card.scoring else say_n("{n} op", "{n} ops", card.ops)
    owner = [SIDE_NAMES[card.side]] if card.side else []
    return joined([worth, *owner, say("No. {n}", n=card.number)])


def by_name(state: State, cards: Iterable[str]) -> list[Card]:
    return sorted(map(state.card, cards), key=lambda card: _spelt(card.name, language.current()))


@cache
def _spelt(name: Text, in_language: str) -> str:
    return folded(translator(in_language)(name))


@cache
def card_item(card: Card, note: Text | None = None, *, enabled: bool = True) -> Item[str]:
    facts = joined([card_facts(card), note]) if note else card_facts(card)
    return Item(card.id, card.name, card_marker(card), facts, enabled, also=(str(card.number),))


class CardPicker(Picker[str]):
    """Lists the legal cards. Typing finds the others too, for a table that overrules.

    Where naming a card is `binding`, none is selected until the player types or presses an arrow.
    """

    finished = Signal()  # Enter, with no card selected and nothing typed

    def __init__(self, on_pick: Callable[[str], object], *, binding: bool = False) -> None:
        super().__init__(say("Type a card’s name"), [], on_pick)
        self._binding = binding
        self.search.textChanged.connect(self._widen)
        self.search.textChanged.connect(self._deselect)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            idle = self.list.currentRow() < 0 and not self.search.text()
            if idle and event.key() in ENTER and not event.isAutoRepeat():
                self.finished.emit()
                return True
        return super().eventFilter(watched, event)

    def ask(self, state: State, legal: Collection[str], without: Collection[str] = ()) -> None:
        self._state, self._legal, self._without, self._all = state, legal, without, False
        self.search.setText("")
        self.offer(map(card_item, self._in_order(legal)))
        self.list.scrollToTop()
        self._deselect()

    def _deselect(self) -> None:
        if self._binding and not self.search.value:
            self.list.setCurrentRow(-1)

    def _in_order(self, cards: Iterable[str]) -> list[Card]:
        wanted = by_name(self._state, (card for card in cards if card not in self._without))
        return sorted(wanted, key=lambda card: card.id != CHINA)

    def _widen(self) -> None:
        if self.search.text() and not self._all:
            self._all, piles = True, self._state.piles
            others = [
                card_item(card, PILE_NAMES[piles.get(card.id, "held")], enabled=False)
                for card in self._in_order({CHINA, *piles} - {*self._legal})
            ]
            self.offer([*map(card_item, self._in_order(self._legal)), *others])


class OpsBadge(QWidget):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card = card
        self.setFixedSize(px(30), px(30))
        self.setAccessibleName(tr(card_facts(card)))

    def paintEvent(self, event: QPaintEvent) -> None:
        card, box = self._card, QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            block(
                painter,
                box,
                colours.fill(card.side) if card.side else QColor(NEUTRAL.colour).darker(125),
                px(7),
            )
            figure = "★" if card.scoring else str(card.ops)
            write(painter, box, figure, theme.font(18, bold=True), colours.ON_FILL)


def card_face(state: State, card_id: str) -> QWidget:
    card = state.card(card_id)
    return panel(
        row(OpsBadge(card), (Paragraph(card.name, "strong"), 1)),
        Paragraph(summary(card, state.setup.edition), "small"),
        look="inset",
        gap=4,
        margin=8,
    )
