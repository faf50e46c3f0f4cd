"""The fields of a correction, and those that say where the turn stands."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.text import Text, joined, say, verbatim
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import ACTIONS_A_TURN, Action, Colour, Stage
from companion.games.one_more_barrel.state import State
from ui.widgets.captions import counted
from ui.widgets.choices import Chips, Choice, Dropdown, Item, narrow
from ui.widgets.inputs import Field, Number
from ui.widgets.labels import Label
from ui.widgets.layout import STRETCH, Slot, column, flow, holder, row
from ui.widgets.markers import Marker
from ui.widgets.theme import px

T = TypeVar("T")


class NameChips(Chips[T]):
    """For names that players type, which can be of any length."""

    widest = 240


class Correction:
    """The fields of one move. Each is compared with what it showed at first."""

    def __init__(self, **move: str) -> None:
        self._move = move
        self._fields: dict[str, tuple[Callable[[], object], object]] = {}

    def watch(self, field: str, read: Callable[[], object]) -> None:
        self._fields[field] = read, read()

    def number(self, field: str, name: Text, value: int, most: int, least: int = 0) -> Number:
        number = Number(name, least, most, value)
        self.watch(field, number.value)
        return number

    def words(self, field: str, name: Text, value: str, empty: Text | None = None) -> Field:
        line = Field(name, value, placeholder=empty)
        line.setMinimumWidth(px(84))
        line.setCursorPosition(0)
        self.watch(field, lambda: line.value)
        return line

    def data(self) -> dict[str, Any] | None:
        now = {field: read() for field, (read, _) in self._fields.items()}
        changed = {field: value for field, value in now.items() if value != self._fields[field][1]}
        return self._move | changed if changed else None


class TurnSoFar(QWidget):
    """The step, and only what matters at that step: for joining a game in mid-turn."""

    def __init__(self, state: State, fix: Correction) -> None:
        super().__init__()
        self._state = state
        taxed = (colour for colour, player in state.players.items() if player.taxed)
        self._counted: list[Colour | None] = [*state.taken.values(), *taxed]
        self._people = [Item(c, state.name(c), state.seat(c)) for c in state.order]
        steps = [Item(stage, name) for stage, name in components.STEPS.items()]
        self._step = Choice(say("Step of the turn"), steps, state.stage, self._change_step)
        self._fronts, self._finished = Slot(), Slot()
        self._names = list(state.regions)
        self._list_fronts(state.fought)
        self._counts = self._actions_made(fix)
        details = column(self._counts, self._fronts, self._finished, STRETCH)
        step = counted(say("Step of the turn"), self._step)
        self.setLayout(column(step, row((self._spaces(fix), 2), (details, 1), gap=16)))
        self._change_step()
        fix.watch("stage", lambda: self._step.value)
        fix.watch("fought", lambda: self._fought.values)
        # A new step starts with nobody done, so what is ticked counts even if it was before.
        fix.watch("done", lambda: self._done.values if self._done_differs() else None)

    def offer_front(self, name: str) -> None:
        """A region added on this page may turn out to be in conflict."""
        self._names.append(name)
        self._list_fronts(self._fought.values)

    def _list_fronts(self, ticked: Iterable[str]) -> None:
        offers = [Item(name, verbatim(name)) for name in self._names]
        self._fought: NameChips[str] = NameChips(components.FOUGHT, offers, ticked)
        self._fronts.put(counted(components.FOUGHT, self._fought) if offers else None)

    def _done_differs(self) -> bool:
        return set(self._done.values) != self._done_already()

    def _done_already(self) -> frozenset[Colour]:
        return self._state.done if self._step.value is self._state.stage else frozenset()

    def _change_step(self) -> None:
        step = self._step.value
        self._done = NameChips(components.DONE, self._people, self._done_already())
        self._finished.put(counted(components.DONE, self._done))
        self._counts.setHidden(step is not Stage.ACTIONS)
        self._fronts.setHidden(step is not Stage.BATTLES)
        self._finished.setHidden(step not in (Stage.REBELS, Stage.COLLECTION))

    def _actions_made(self, fix: Correction) -> QWidget:
        state, label, counts = self._state, say("Actions made"), []
        self._made: dict[Colour, Number] = {}
        for colour in state.order:
            name, made = joined((label, state.name(colour))), state.players[colour].actions
            self._made[colour] = Number(name, 0, ACTIONS_A_TURN, made)
            counts.append(holder(row(Marker(state.seat(colour)), self._made[colour], gap=2)))
        fix.watch("actions", lambda: {c: made.value() for c, made in self._made.items()})
        used = [colour for colour in state.order if state.players[colour].taxed]
        self._taxed = NameChips(components.TAXED, self._people, used, self._count_pawns)
        fix.watch("taxed", lambda: self._taxed.values)
        return holder(
            column(counted(label, flow(*counts, gap=10)), counted(components.TAXED, self._taxed))
        )

    def _spaces(self, fix: Correction) -> QGridLayout:
        grid, state = QGridLayout(), self._state
        grid.setSpacing(px(4))
        takers: list[Item[Colour | None]] = [Item(None, verbatim("–"))]
        takers += [Item(c, state.name(c), state.seat(c)) for c in state.order]
        self._pawns: dict[tuple[Action, int], Dropdown[Colour | None]] = {}
        grid.addWidget(Label(say("Spaces taken"), "caption"), 0, 0)
        for line, (action, title) in enumerate(components.ACTIONS.items(), 1):
            grid.addWidget(Label(title, "small"), line, 0)
            for place in state.columns:
                name = say("{action}, space {n}", action=title, n=place)
                pawn = Dropdown(name, takers, state.taken.get((action, place)), self._count_pawns)
                self._pawns[action, place] = narrow(pawn)
                grid.addWidget(pawn, line, place)
                grid.setColumnStretch(place, 1)
        fix.watch("taken", self._taken)
        return grid

    def _taken(self) -> list[dict[str, object]]:
        return [
            {"action": action, "column": place, "player": pawn.value}
            for (action, place), pawn in self._pawns.items()
            if pawn.value
        ]

    def _count_pawns(self) -> None:
        """Saves typing: each pawn placed is an action made. Production leaves none here."""
        pawns = [*(pawn.value for pawn in self._pawns.values()), *self._taxed.values]
        for colour, made in self._made.items():
            made.setValue(made.value() + pawns.count(colour) - self._counted.count(colour))
        self._counted = pawns
