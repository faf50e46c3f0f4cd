"""What the story of a game needs of each move. Read as it is played, it spares the last click."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from companion.engine.highlights import Highlight
from companion.engine.history import Entry
from companion.engine.referee import Referee

Scores = Mapping[str, Decimal]


class Reading(NamedTuple):
    entry: Entry[Any]
    scores: Scores  # after it
    highlights: tuple[Highlight, ...]


class Chronicle:
    def __init__(self, referee: Referee[Any]) -> None:
        self.referee = referee
        self._read: dict[int, Reading] = {}  # by the entry's identity: hashing a state is slow

    def read_the_last_gesture(self) -> None:
        """And no further back: a game that has just been opened must not wait for its past."""
        for entry in self.referee.last_gesture:
            self._reading(entry)

    def readings(self) -> list[Reading]:
        """One for each entry of the log."""
        return [self._reading(entry) for entry in self.referee.log]

    def _reading(self, entry: Entry[Any]) -> Reading:
        if id(entry) not in self._read:
            game = self.referee.game
            found = tuple(game.highlights(entry.before, entry.move, entry.after))
            self._read[id(entry)] = Reading(entry, game.scores(entry.after), found)
        return self._read[id(entry)]
