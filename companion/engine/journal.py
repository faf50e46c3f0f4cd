"""Every change to a game's moves is one splice, and the journal keeps them all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol
from uuid import uuid4

from companion.engine.history import Played
from companion.engine.overview import Figure, Seat
from companion.engine.results import Result
from companion.engine.text import Text


@dataclass(frozen=True, slots=True)
class Splice:
    id: str  # the submission's, so that nothing plays twice
    position: int
    removed: tuple[Played, ...]
    added: tuple[Played, ...]

    def reversed(self) -> "Splice":
        return Splice(self.id, self.position, self.added, self.removed)


@dataclass(frozen=True, slots=True)
class Past:
    """A journal as it was found, each part oldest first."""

    done: Sequence[Splice] = ()
    undone: Sequence[Splice] = ()  # waiting for redo
    dropped: Sequence[Splice] = ()  # undone, then played over
    damage: Text | None = None  # why `done` stops short of what was stored


def one_by_one(moves: Iterable[Played]) -> Past:
    """A journal for moves that come without one, so that each can be undone."""
    return Past([Splice(uuid4().hex, n, (), (played,)) for n, played in enumerate(moves)])


@dataclass(frozen=True, slots=True)
class Summary:
    """Stored with each change, so that the library and the statistics replay nothing."""

    seats: tuple[Seat, ...]
    moment: Text
    moves: int = 0
    result: Result | None = None
    # Each seat's main figure by its id, then under "" the table's own. Older saves have none.
    figures: tuple[tuple[str, Figure], ...] = field(default=(), compare=False)


class Journal(Protocol):
    """Each call is one transaction, durable when it returns. Otherwise it raises NotSaved."""

    def append(self, splice: Splice, summary: Summary) -> None:
        """Adds a done splice; those that waited for redo become dropped."""

    def undo(self, splice: Splice, summary: Summary) -> None: ...

    def redo(self, splice: Splice, summary: Summary) -> None: ...


class Unsaved:
    """The journal of a game that lives in memory only."""

    def append(self, splice: Splice, summary: Summary) -> None:
        pass

    undo = redo = append
