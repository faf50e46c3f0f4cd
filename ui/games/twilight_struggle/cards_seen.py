"""Where every card is, as far as both players know."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from companion.engine.overview import Figure
from companion.engine.text import Text, folded, joined, say, say_in, verbatim
from companion.games.twilight_struggle.components.cards import Card
from companion.games.twilight_struggle.components.map import AREA_NAMES
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES
from companion.games.twilight_struggle.components.summaries import summary
from companion.games.twilight_struggle.decisions.parts import card_facts, card_marker
from companion.games.twilight_struggle.moves import Pile
from companion.games.twilight_struggle.rules import seen
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.board.cards import by_name, card_item
from ui.widgets.figures import FigureView
from ui.widgets.inputs import Field
from ui.widgets.labels import Elided, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import column, flow, panel, row
from ui.widgets.lists import Line, Lines
from ui.widgets.picker import finds
from ui.widgets.table import Table

# Each list, and the piles in it.
LISTS: dict[Pile, tuple[Pile, ...]] = {
    "unseen": ("unseen", "held"),
    "discard": ("discard", "table"),
    "removed": ("removed",),
}
TITLES: dict[Pile, Text] = {
    "unseen": say_in("list of cards", "Unseen"),
    "discard": say_in("list of cards", "Discarded"),
    "removed": say_in("list of cards", "Removed"),
}
IN_EFFECT = say("In effect")


def _counts(state: State) -> list[Figure]:
    counts = {
        say("Draw pile"): state.draw_pile,
        **{say("{side} hand", side=SIDE_NAMES[side]): state.hands.of(side) for side in SIDES},
        say("Reshuffles"): state.reshuffles,
        seen.PILE_NAMES["future"]: len(state.cards_in("future")),
    }
    return [Figure(label, verbatim(count)) for label, count in counts.items()]


class CardsSeen(QWidget):
    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self._table = table
        self._search = Field(say("Type a card’s name"), on_change=self._show)
        self._figures = [FigureView(figure) for figure in _counts(table.state)]
        self._to_come = Paragraph(role="warning")
        titles = [*TITLES.values(), IN_EFFECT]
        self._lists = {title: (Elided(role="heading"), Lines(title)) for title in titles}
        lists = (panel(top, (lines, 1), margin=8) for top, lines in self._lists.values())
        top = row(
            (column(self._search, self._to_come), 1), (flow(*self._figures, gap=8), 1), gap=16
        )
        self.setLayout(column(top, (row(*((each, 1) for each in lists), gap=6), 1)))
        self.setFocusProxy(self._search)
        table.changed.connect(self._show)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._search.setFocus()

    def _show(self) -> None:
        state = self._table.state
        for view, figure in zip(self._figures, _counts(state), strict=True):
            view.set(figure)
        regions = joined((AREA_NAMES[area] for area in seen.scoring_to_come(state)), ", ")
        self._to_come.set(say("Scoring cards still to come: {regions}", regions=regions))
        self._to_come.setVisible(bool(regions.values))
        for pile, piles in LISTS.items():
            cards = sorted(by_name(state, state.cards_in(*piles)), key=lambda c: not c.scoring)
            lines = []
            for card in cards:
                place = state.piles[card.id]
                facts = [card_facts(card), *([seen.PILE_NAMES[place]] if place != pile else [])]
                lines.append((card, card.name, joined(facts)))
            self._fill(TITLES[pile], lines)
        effects = [(state.card(e.card), seen.effect_words(state, e)) for e in state.effects]
        edition = state.setup.edition
        self._fill(IN_EFFECT, [(card, name, summary(card, edition)) for card, name in effects])

    def _fill(self, title: Text, cards: list[tuple[Card, Text, Text]]) -> None:
        typed = folded(self._search.value)
        heading, lines = self._lists[title]
        heading.set(joined([title, len(cards)]))
        lines.set(
            Line(tr(name), tr(detail), card_marker(card), flagged=card.scoring)
            for card, name, detail in cards
            if not typed or finds(typed, card_item(card))
        )
