"""How a game is taught: when each card is due. The words are in its lessons.<language>.md.

docs/developers/teaching.md says how to write one.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from companion.engine.moves import Model, Move
from companion.engine.text import Text

StateT = TypeVar("StateT")


@dataclass(frozen=True)
class Step:
    """One step in setting up the table."""

    id: str
    players: Collection[int] = ()  # only for these numbers of players


@dataclass(frozen=True)
class Lesson(Generic[StateT]):
    """One idea, on offer whenever it is `due` until it has been read."""

    id: str
    due: Callable[[StateT], object]  # everybody sees the card, so this looks at no secret
    topic: str = ""  # where the reference says more
    task: bool = False  # something to do in practice: it is not read away, and stays while due
    pause: bool = False  # the table does what it says before reading on


@dataclass(frozen=True)
class Practice(Generic[StateT]):
    """A short game for one learner with no board."""

    learner: str  # the seat
    setup: Model  # with made-up box facts, which are never remembered
    lessons: Sequence[Lesson[StateT]]
    # Gestures for the other sides and for the board, best first. The first legal one is played.
    others: Callable[[StateT, Random], Iterable[Sequence[Move]]]
    opening: Sequence[Move] = ()  # to the position where it starts
    # The learner may still add something, which the app's move would cut off.
    waits: Callable[[StateT], object] = lambda _: False
    # What the learner would otherwise see on the board.
    board: Callable[[StateT], Iterable[Text]] = lambda _: ()
    # The ids of the whole table's decisions that would play, or skip, the app's turn.
    withheld: Callable[[StateT], Collection[str]] = lambda _: ()


@dataclass(frozen=True)
class Course(Generic[StateT]):
    players: Sequence[int]
    steps: Sequence[Step]
    lessons: Sequence[Lesson[StateT]]  # of those that are due together, the earliest comes first
    practice: Practice[StateT]
    # The setup to offer once the table is set for that many, if the form's own will not do.
    setup_for: Callable[[int], Model | None] = lambda _: None

    def steps_for(self, players: int) -> list[str]:
        return [step.id for step in self.steps if not step.players or players in step.players]
