"""What a game tells its story about a move: how lucky its dice were, and how close it came."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.engine.text import Text


@dataclass(frozen=True, slots=True)
class Luck:
    seat: str
    as_good: float  # the chance of an outcome at least this good for that seat
    as_bad: float


@dataclass(frozen=True, slots=True)
class CloseCall:
    seat: str
    closeness: float  # the game's own measure: the story tells the highest
    headline: Text
    on_score: bool = False  # a change of score made it, and is told as its cause


Highlight = Luck | CloseCall


def luck_among(seat: str, chances: Iterable[tuple[int, float]], worth: int) -> Luck:
    """`chances` pairs what each outcome is worth to the seat with its chance."""
    chances = list(chances)
    return Luck(
        seat,
        sum(chance for each, chance in chances if each >= worth),
        sum(chance for each, chance in chances if each <= worth),
    )
