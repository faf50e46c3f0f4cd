"""The cards that a hand may hold, close enough together for one click to name any."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from companion.engine.form_parts import Option
from companion.engine.text import Text, folded, joined, verbatim
from companion.engine.translation import translator
from companion.games.twilight_struggle.components.cards import CHINA, SCORED_AREAS, Card
from companion.games.twilight_struggle.components.sides import US
from companion.games.twilight_struggle.components.summaries import summary
from companion.games.twilight_struggle.decisions.parts import NEUTRAL, WAR_MARK, card_option
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.board import colours
from ui.games.twilight_struggle.board.gauge import block
from ui.games.twilight_struggle.board.lettering import LEFT, fits, halves, write
from ui.games.twilight_struggle.board.world.atlas import CAPTIONS
from ui.games.twilight_struggle.board.world.face import Canvas
from ui.widgets import language, theme
from ui.widgets.choices import Item
from ui.widgets.forms.controls import Surroundings
from ui.widgets.forms.searches import Listed
from ui.widgets.language import tooltip, tr
from ui.widgets.lists import Index
from ui.widgets.theme import px

COLUMNS, LINE = 2, 24  # a line has room for a long name in two halves
BADGE, HALF = 15, 11
_LIT = QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver


def by_name(state: State, cards: Iterable[str]) -> list[Card]:
    return sorted(map(state.card, cards), key=lambda card: _spelt(card.name, language.current()))


@cache
def _spelt(name: Text, in_language: str) -> str:
    return folded(translator(in_language)(name))


class _Listing(NamedTuple):
    card: Card
    option: Option[object]
    item: Item[str]
    place: tuple[bool, bool, bool, str]


def _listing(card: Card, option: Option[object]) -> _Listing:
    facts = option.hint and verbatim(tr(option.hint))
    item = Item(option.id, option.label, option.seat, facts, option.legal, also=option.also)
    name = _spelt(option.label, language.current())
    return _Listing(
        card, option, item, (not option.legal, not card.scoring, card.id != CHINA, name)
    )


def card_item(card: Card, note: Text | None = None) -> Item[str]:
    option = card_option(card, note)
    return Item(card.id, card.name, option.seat, option.hint, also=option.also)


class CardGrid(Listed):
    """Scoring cards and the China Card, the others by name, then those that no hand should hold."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._cards: dict[str, _Listing] = {}
        lines = self.picker.list
        lines.setFlow(QListView.Flow.LeftToRight)
        lines.setWrapping(True)
        lines.setUniformItemSizes(True)
        lines.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        lines.setItemDelegate(_CardPainter(self))

    def items(self) -> list[Item[str]]:
        state = self.answering.filled and self.answering.filled.state
        assert isinstance(state, State)
        self.state = state
        before, self._cards = self._cards, {}
        for option in self.question.options:
            # From one round to the next, all but a card or two are offered as they were.
            kept = before.get(id := option.id)
            if kept is None or kept.option is not option:
                kept = _listing(state.card(id), option)
            self._cards[id] = kept
        return [each.item for each in sorted(self._cards.values(), key=attrgetter("place"))]

    def card_at(self, index: Index) -> _Listing | None:
        shown, row = self.picker.shown, index.row()
        return self._cards.get(shown[row].value) if row < len(shown) else None


class _CardPainter(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """What a search finds has a whole line, so that its name is read in full."""
        picker = self._grid.picker
        width = picker.list.viewport().width() - 2
        return QSize(width // (1 if picker.search.value else COLUMNS), px(LINE))

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if index.isValid() and (found := self._grid.card_at(index)):
            card, shown = found.card, found.option
            does = summary(card, self._grid.state.setup.edition)
            words = joined(filter(None, (shown.label, shown.hint, does)), "\n")
            QToolTip.showText(event.globalPos(), tooltip(words), view)
        return True

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, rect = theme.colours(), option.rect
        if option.state & _LIT:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            block(painter, QRectF(rect), look.wash, px(4))
            painter.restore()
        if found := self._grid.card_at(index):
            density = self._grid.devicePixelRatioF()
            canvas = Canvas(rect.width(), rect.height(), density, look.name, language.current())
            lettered = _lettered(canvas, found.card, found.option.legal, found.option.tag)
            painter.drawPixmap(rect.topLeft(), lettered)
        else:
            write(painter, QRectF(rect), index.data(), theme.font(12), look.muted, LEFT)


@lru_cache(maxsize=72)  # the list is shown afresh at every round, and lettering is slow
def _lettered(canvas: Canvas, card: Card, legal: bool, tag: Text | None) -> QPixmap:
    with canvas.drawing() as (picture, painter):
        _paint_card(
            painter, QRectF(px(2), 0, canvas.width - px(5), canvas.height), card, legal, tag
        )
    return picture


def _paint_card(painter: QPainter, area: QRectF, card: Card, legal: bool, tag: Text | None) -> None:
    look, size = theme.colours(), px(BADGE)
    painter.setOpacity(1 if legal else 0.45)
    badge = QRectF(area.x(), area.center().y() - size / 2, size, size)
    fill = colours.fill(card.side) if card.side else QColor(NEUTRAL.colour).darker(125)
    block(painter, badge, fill, size / 2 if card.side == US else 0 if card.side else size / 4)
    figure = "★" if card.scoring else str(card.ops)
    write(painter, badge, figure, theme.font(11, bold=True), colours.ON_FILL)

    room, risky = area.adjusted(size + px(3), 0, 0, 0), tag == WAR_MARK
    name, ink = tr(card.name), look.danger if risky else look.ink
    if risky:
        name = f"! {name}"
    elif tag:
        name, ink = tr(joined([CAPTIONS[SCORED_AREAS[card.id]], tag], " ")), look.warning
    face = theme.font(12, bold=tag is not None)
    if fits(name, face, room.width()):
        write(painter, room, name, face, ink, LEFT)
        return
    parts, face = halves(name, face), theme.font(HALF, bold=tag is not None)
    if not all(fits(half, face, room.width()) for half in parts):
        face = theme.font(HALF - 1, bold=tag is not None)
    box = QRectF(room.x(), room.center().y() - px(HALF), room.width(), px(HALF))
    for n, half in enumerate(parts):
        write(painter, box.translated(0, n * px(HALF)), half, face, ink, LEFT)
