"""The two sides of a combat engage their support units in turn."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from companion.engine.text import joined, say
from companion.games.defcon_1.pieces import SHORT, UNITS, Bloc, Support, holder_name
from companion.games.defcon_1.state import State
from ui.widgets.buttons import Action, Button
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import column, flow, row


class Engagement(QFrame):
    """A side with nothing left is passed over; it ends when both have declined in a row."""

    def __init__(self, state: State, kinds: Sequence[Support], on_change: Action) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self._state, self._on_change = state, on_change
        self._sides: tuple[Bloc | None, Bloc | None] = (None, None)
        self.engaged: tuple[list[Support], list[Support]] = ([], [])
        self._say, self._declined = 0, 0
        self._totals, self._whose = Label(role="title"), Paragraph(role="strong")
        self._so_far = Paragraph(role="small")
        self._engage = {
            kind: Button(say("Engage: {unit}", unit=UNITS[kind]), partial(self._answer, kind))
            for kind in kinds
        }
        self._decline = Button(say("No support"), partial(self._answer, None))
        self._again = Button(say("Start again"), self._start_again, "quiet")
        self._buttons = flow(*self._engage.values(), self._decline, self._again)
        words = column(self._whose, self._so_far, gap=0)
        top = row(self._totals, (words, 1), gap=12)
        self.setLayout(column(top, self._buttons, gap=4, margin=8))

    def between(self, attacker: Bloc, defender: Bloc | None) -> None:
        if (attacker, defender) != self._sides:
            self._sides = attacker, defender
            self._reset()

    def blank(self, state: State) -> None:
        self._state = state
        self._reset()

    def set(self, attack: Sequence[Support], defence: Sequence[Support]) -> None:
        """An engagement that is already over, unless nobody engaged anything."""
        if attack or defence:
            self.engaged, self._declined = ([*attack], [*defence]), 2
            self._ask(answered=True)

    def show_totals(self, attack: int, defence: int) -> None:
        self._totals.set(joined((attack, defence), " : "))

    def _left(self, kind: Support) -> int:
        bloc = self._sides[self._say]
        return self._state.count(bloc, kind) - self.engaged[self._say].count(kind) if bloc else 0

    def _reset(self) -> None:
        self.engaged, self._say, self._declined = ([], []), 0, 0
        self._ask()

    def _start_again(self) -> None:
        self._reset()
        self._on_change()

    def _answer(self, kind: Support | None) -> None:
        self._declined = 0 if kind else self._declined + 1
        self.engaged[self._say].extend([kind] if kind else [])
        self._say = 1 - self._say
        self._ask(answered=True)
        self._on_change()

    def _ask(self, *, answered: bool = False) -> None:
        while self._declined < 2 and not any(map(self._left, self._engage)):
            self._say, self._declined = 1 - self._say, self._declined + 1
        bloc = self._sides[self._say] if self._declined < 2 else None
        against = joined(map(holder_name, self._sides), " : ")
        self._whose.set(say("{bloc}: engage support?", bloc=SHORT[bloc]) if bloc else against)
        for kind, button in self._engage.items():
            button.setVisible(bloc is not None and self._left(kind) > 0)
        self._decline.setVisible(bloc is not None)
        self._again.setVisible(answered)
        self._buttons.setVisible(answered or bloc is not None)
        lines = [
            say("{label}: {value}", label=SHORT[side], value=joined(map(UNITS.__getitem__, units)))
            for side, units in zip(self._sides, self.engaged, strict=True)
            if side and units
        ]
        self._so_far.set(joined(lines, "\n"))
        self._so_far.setVisible(bool(lines))
