"""How a game ended, and the tie-break ladder that ranks its seats."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypeVar

from companion.engine.overview import Seat
from companion.engine.text import Text

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Placing:
    seat: Seat
    place: int
    score: Decimal | None  # None where the game is won without one
    shown: Text  # the score as players write it: "31", "$120", "75%"
    arithmetic: tuple[Text, ...] = ()
    # The same as a column of steps and amounts, where it is too long to read on one line.
    account: tuple[tuple[Text, Text], ...] = ()


@dataclass(frozen=True, slots=True)
class Rung:
    """One step of a tie-break ladder, with the tied seats' values on it."""

    name: Text
    values: Text
    decides: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    """Stored with each finished game: add fields with defaults, and rename none."""

    ranking: tuple[Placing, ...]  # best first
    reason: Text  # why the winner won, in a sentence
    ladder: tuple[Rung, ...] = ()
    notes: tuple[Text, ...] = ()
    cut_short: bool = False
    arithmetic: tuple[Text, ...] = ()  # of a score that the seats share; `notes` are warnings

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(placing.seat for placing in self.ranking if placing.place == 1)


def ranked(items: Iterable[T], key: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Highest key first, with places; equals keep their order and share one (1, 1, 3)."""
    order = sorted(items, key=key, reverse=True)
    keys = [key(item) for item in order]
    return [(keys.index(own) + 1, item) for own, item in zip(keys, order, strict=True)]


def deciding_step(ahead: Sequence[object], behind: Sequence[object]) -> int | None:
    """Where two tie-break keys first differ; None if they are level throughout."""
    pairs = enumerate(zip(ahead, behind, strict=True))
    return next((step for step, (first, second) in pairs if first != second), None)
