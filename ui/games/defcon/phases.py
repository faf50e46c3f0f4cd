"""The phases in which the table only reads: Initiative, Preparation and the end."""

from collections.abc import Iterable

from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon.components import Card, Power
from companion.games.defcon.moves import Done, NextPhase
from companion.games.defcon.rules import initiative, preparation
from companion.games.defcon.state import State
from ui.games.defcon.aftermath import Replies
from ui.games.defcon.form import Form
from ui.widgets.buttons import Button
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.layout import STRETCH, Slot, column, restyle, row
from ui.widgets.markers import Marker
from ui.widgets.ranking import ranking
from ui.widgets.table import Table
from ui.widgets.theme import px


class _Line(QFrame):
    def __init__(self, power: Power) -> None:
        super().__init__()
        self._number, self._marker = Label(role="title"), Marker(power.seat(), 26)
        self._number.setFixedWidth(px(22))
        self._name, self._words = Elided(role="heading"), Paragraph(role="muted")
        about = column(self._name, self._words, gap=1)
        self.setLayout(row(self._number, self._marker, (about, 1), gap=10, margin=9))

    def set(self, state: State, place: int, power: Power, words: Text) -> None:
        restyle(self, "role", "wash" if power is state.turn else "inset")
        self._number.set(verbatim("✓" if power in state.finished else place))
        self._marker.set(power.seat())
        self._name.set(state.seat(power).title)
        self._words.set(words)


class RollCall(QWidget):
    """A line for each power, lit for the one whose turn it is."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._lines = [_Line(power) for power in state.order]
        self.setLayout(column(*self._lines, gap=6))

    def set(self, state: State, lines: Iterable[tuple[Power, Text]]) -> None:
        for place, (line, (power, words)) in enumerate(zip(self._lines, lines, strict=True), 1):
            line.set(state, place, power, words)


class TurnsPanel(Form):
    """A phase that the powers finish one by one, or all at once with one key."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.lines = RollCall(self.state)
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
        self._lines, self._notes = RollCall(self.state), Paragraph(role="warning")
        go_on = Button(say("On to Preparation"), self._go_on, "primary", key="Return")
        council = Card.SECURITY_COUNCIL
        reorder = Button(council.label, lambda: self.card_wanted.emit(council), "quiet")
        self.lay_out(self._lines, self._notes, buttons=row(reorder, STRETCH, go_on))

    def refresh(self) -> None:
        self._lines.set(self.state, initiative.explain(self.state))
        notes = list(initiative.notes(self.state))
        self._notes.set(joined(notes, " "))
        self._notes.setVisible(bool(notes))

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
        self.lines.set(state, ((p, preparation.summary(state, p)) for p in state.order))


class FinalPanel(Form):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._ranking = Slot()
        self.lay_out(self._ranking, buttons=row())

    def refresh(self) -> None:
        if result := self.table.game.result(self.state):
            self._ranking.put(column(Paragraph(result.reason, "accent"), ranking(result)))
