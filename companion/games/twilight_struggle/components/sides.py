"""The two superpowers, and figures that come one for each."""

from typing import Final, Literal, NamedTuple

from companion.engine.text import Text, say

Side = Literal["us", "ussr"]
US: Final = "us"
USSR: Final = "ussr"
SIDES: tuple[Side, Side] = (US, USSR)
SIDE_NAMES: dict[Side, Text] = {US: say("US"), USSR: say("USSR")}


def other(side: Side) -> Side:
    return USSR if side == US else US


def leader(us_net: int) -> Side | None:
    return None if us_net == 0 else US if us_net > 0 else USSR


def toward(side: Side, points: int) -> int:
    """Points as the VP track counts them: up for the US, down for the USSR."""
    return points if side == US else -points


def lead(us_net: int) -> Text:
    """USSR +3."""
    side = leader(us_net)
    return say("{side} +{n}", side=SIDE_NAMES[side], n=abs(us_net)) if side else say("0 VP")


class Pair(NamedTuple):
    us: int = 0
    ussr: int = 0

    def of(self, side: Side) -> int:
        return self.us if side == US else self.ussr

    def put(self, side: Side, value: int) -> "Pair":
        return Pair(value, self.ussr) if side == US else Pair(self.us, value)

    def plus(self, side: Side, change: int) -> "Pair":
        """Nothing that is counted in pairs goes below zero."""
        return self.put(side, max(0, self.of(side) + change))
