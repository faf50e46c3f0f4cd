"""What every panel and form on the desk is made of."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from companion.engine.history import Preview
from companion.engine.moves import Move
from companion.games.defcon.components import Card, Power
from companion.games.defcon.state import State
from ui.games.defcon.world import World
from ui.widgets.choices import Item
from ui.widgets.layout import Part, column, scrolling
from ui.widgets.preview import PreviewBox
from ui.widgets.table import Table

MOST = 99  # of any piece: two digits keep the fields narrow


class Form(QWidget):
    """Questions and consequences, which may scroll, over the cost and buttons, which do not."""

    foresaw = Signal()
    left = Signal()
    card_wanted = Signal(Card)

    def __init__(self, table: Table[State]) -> None:
        super().__init__()
        self.table = table
        self.world = World()
        self.foreseen: State | None = None  # the table after the move, for the ghost markers
        self.actor: Power | None = None  # whom the form is for, if not the power to act
        self.first: QWidget | None = None  # takes the keyboard when the form opens
        self._consequences, self._cost = PreviewBox(), PreviewBox()

    @property
    def state(self) -> State:
        return self.table.state

    def lay_out(self, *questions: Part, buttons: QBoxLayout) -> None:
        body = scrolling(column(*questions, self._consequences, (self.world, 1)))
        self.setLayout(column((body, 1), self._cost, buttons, gap=6))
        self.world.set(self.state)
        self._consequences.hide()
        self._cost.hide()

    def foresee(self, *moves: Move, closing: Move | None = None) -> None:
        """With no moves, the form is not filled in yet. Of `closing`, only advice is shown."""
        seen = self.table.preview(*moves) if moves else Preview(self.state)
        advice = seen.advice
        if closing and seen.legal:  # or it would say the objection over again
            advice = self.table.preview(*moves, closing).advice
        for box, part in (
            (self._consequences, Preview(seen.after, seen.consequences)),
            (self._cost, replace(seen, consequences=(), advice=advice)),
        ):
            box.set(part)
            box.setVisible(box.content is not None)
        self.foreseen = seen.after if moves else None
        self.foresaw.emit()

    def reopen(self) -> None:
        """Forgets what was typed the last time that this panel was up."""

    def recall(self, move: Move) -> None:
        """Fills the form in with a logged move that is being amended, if it is one of its own."""

    def refresh(self) -> None:
        """Follows the state, in the panels that stay while moves are played."""


class ActionForm(Form):
    """One of Conflict's actions: built once, and begun afresh for each power."""

    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.power = self.state.order[0]

    def begin(self, power: Power) -> None:
        self.power = power
        self.world.set(self.state)


def power_items(
    state: State, powers: tuple[Power, ...], *, keyed: bool = False
) -> list[Item[Power]]:
    return [
        Item(power, power.label, power.seat(), key=digit(state, power) if keyed else None)
        for power in powers
    ]


def digit(state: State, power: Power) -> str:
    """A power's key stays the same all game, whatever the order of initiative."""
    return str(list(state.powers).index(power) + 1)
