"""The phases in which the table only reads: Initiative, Preparation and the end."""

from collections.abc import Iterable

from PySide6.QtWidgets import QBoxLayout, QWidget

from companion.engine.text import Text, say, verbatim
from companion.games.defcon import initiative, preparation
from companion.games.defcon.cards.catalogue import Card
from companion.games.defcon.components import Power
from companion.games.defcon.moves import Done, NextPhase
from companion.games.defcon.state import State
from ui.games.defcon.aftermath import Replies
from ui.games.defcon.form import Form
from ui.widgets.buttons import Button
from ui.widgets.labels import Elided, Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, Slot, column, panel, row
from ui.widgets.markers import Marker
from ui.widgets.ranking import ranking
from ui.widgets.table import Table
from ui.widgets.theme import px


def roll_call(state: State, lines: Iterable[tuple[Power, Text]]) -> QBoxLayout:
    """A line for each power, lit for the one whose turn it is."""
    numbered = enumerate(lines, 1)
    return column(*(_line(state, place, *line) for place, line in numbered), gap=6)


def _line(state: State, place: int, power: Power, words: Text) -> QWidget:
    number = Label(verbatim("✓" if power in state.finished else place), "title")
    number.setFixedWidth(px(22))
    about = column(Elided(state.seat(power).title, "heading"), Paragraph(words, "muted"), gap=1)
    line = row(number, Marker(power.seat(), 26), (about, 1), gap=10)
    return panel(line, look="wash" if power is state.turn else "inset", margin=9)


class TurnsPanel(Form):
    """A phase that the powers finish one by one, or all at once with one key."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.lines = Slot()
        self.done = Button(say("Done"), self.finish_turn, key="D")

    def finish_turn(self) -> None:
        if turn := self.state.turn:
            self.table.play(Done(power=turn))

    def finish_phase(self) -> None:
        self.table.play(NextPhase())

    def refresh(self) -> None:
        turn = self.state.turn
        self.done.setEnabled(turn is not None)
        if turn:
            self.done.set(say("{power} is done", power=turn.label))


class InitiativePanel(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._lines = Slot()
        go_on = Button(say("On to Preparation"), self._go_on, "primary", key="Return")
        council = Card.SECURITY_COUNCIL
        reorder = Button(council.label, lambda: self.card_wanted.emit(council), "quiet")
        self.lay_out(self._lines, buttons=row(reorder, STRETCH, go_on))

    def refresh(self) -> None:
        lines = roll_call(self.state, initiative.explain(self.state))
        self._lines.put(column(lines, bullets(initiative.notes(self.state), "warning")))

    def _go_on(self) -> None:
        self.table.play(NextPhase())


class PreparationPanel(TurnsPanel):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._replies = Replies(self)
        go_on = Button(say("On to Investment"), self.finish_phase, "primary", key="Return")
        self.lay_out(self._replies, self.lines, buttons=row(self.done, STRETCH, go_on))

    def refresh(self) -> None:
        super().refresh()
        state = self.state
        self._replies.refresh()
        self.lines.put(roll_call(state, ((p, preparation.summary(state, p)) for p in state.order)))


class FinalPanel(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._ranking = Slot()
        self.lay_out(self._ranking, buttons=row())

    def refresh(self) -> None:
        if result := self.table.game.result(self.state):
            self._ranking.put(column(Paragraph(result.reason, "accent"), ranking(result)))
