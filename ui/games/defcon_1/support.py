"""Asks each side of a combat in turn for its support units."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from companion.engine.text import joined, say
from companion.games.defcon_1.components.pieces import SHORT, UNITS, Bloc, Support, holder_name
from companion.games.defcon_1.rules.engagement import Engagement, Sides
from companion.games.defcon_1.state import State
from ui.widgets.buttons import Action, Button
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import column, flow, row


class SupportField(QFrame):
    def __init__(self, state: State, kinds: Sequence[Support], on_change: Action) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self._state, self._kinds, self._on_change = state, kinds, on_change
        self._sides: Sides = (None, None)
        self._engagement = Engagement(state, kinds, self._sides)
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

    @property
    def engaged(self) -> tuple[list[Support], list[Support]]:
        return self._engagement.engaged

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
            self._engagement.end_with(attack, defence)
            self._ask(answered=True)

    def show_totals(self, attack: int, defence: int) -> None:
        self._totals.set(joined((attack, defence), " : "))

    def _reset(self) -> None:
        self._engagement = Engagement(self._state, self._kinds, self._sides)
        self._ask()

    def _start_again(self) -> None:
        self._reset()
        self._on_change()

    def _answer(self, kind: Support | None) -> None:
        self._engagement.answer(kind)
        self._ask(answered=True)
        self._on_change()

    def _ask(self, *, answered: bool = False) -> None:
        bloc = self._engagement.to_answer
        against = joined(map(holder_name, self._sides), " : ")
        self._whose.set(say("{bloc}: engage support?", bloc=SHORT[bloc]) if bloc else against)
        for kind, button in self._engage.items():
            button.setVisible(kind in self._engagement.available)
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
