"""The two sides of a combat engage their support units in turn."""

from collections.abc import Sequence

from companion.games.defcon_1.components.pieces import Bloc, Support
from companion.games.defcon_1.state import State

Sides = tuple[Bloc | None, Bloc | None]  # the attacker first


class Engagement:
    """A side with nothing left is passed over; it ends when both have declined in a row."""

    def __init__(self, state: State, kinds: Sequence[Support], sides: Sides) -> None:
        self._state, self._kinds, self.sides = state, kinds, sides
        self.engaged: tuple[list[Support], list[Support]] = ([], [])
        self._side, self._declined = 0, 0
        self._pass_over()

    @property
    def to_answer(self) -> Bloc | None:
        return self.sides[self._side] if self._declined < 2 else None

    @property
    def available(self) -> list[Support]:
        """What the side to answer has yet to engage."""
        bloc, used = self.to_answer, self.engaged[self._side]
        return [k for k in self._kinds if bloc and self._state.count(bloc, k) > used.count(k)]

    def answer(self, kind: Support | None) -> None:
        """None declines."""
        self._declined = 0 if kind else self._declined + 1
        self.engaged[self._side].extend([kind] if kind else [])
        self._side = 1 - self._side
        self._pass_over()

    def end_with(self, attack: Sequence[Support], defence: Sequence[Support]) -> None:
        self.engaged, self._declined = ([*attack], [*defence]), 2

    def _pass_over(self) -> None:
        while self._declined < 2 and not self.available:
            self._side, self._declined = 1 - self._side, self._declined + 1
