"""A whole game outside any file of saves: what is exported, imported and replayed."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from companion.engine.game import AnyGame
from companion.engine.history import Played
from companion.engine.moves import Model, write_move
from companion.saves import forms

LONGEST_NAME = 1000
LONGEST_NOTES = 5000
LARGEST = 5 * 1024 * 1024  # bytes that an import reads
MOST_SECONDS = 10**9


@dataclass(frozen=True, slots=True)
class Record:
    game: AnyGame
    setup: Model
    moves: Sequence[Played] = ()
    name: str = ""
    identity: str | None = None  # the same in every export of one game
    created: datetime | None = None
    updated: datetime | None = None
    seconds: int = 0
    tutorial: bool = False
    played: datetime | None = None  # if the players gave a date
    place: str = ""
    notes: str = ""

    @property
    def digest(self) -> str:
        """The same for two records of the same play, however they are spaced or marked."""
        moves = [
            (write_move(played.overruled().move), played.at and forms.write_time(played.at))
            for played in self.moves
        ]
        setup = self.setup.model_dump(mode="json", exclude_defaults=True)
        # Without an identity, only its name tells a game from another that began alike.
        content = [self.game.id, self.identity or self.name, setup, moves]
        return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()

    def is_same_play(self, other: "Record") -> bool:
        """Even if a player has been renamed since one of the two was exported."""
        return self._nameless() == other._nameless()

    def _nameless(self) -> list[object]:
        parts = [self.setup.model_dump(mode="json", exclude_defaults=True)]
        parts += (forms.write_played(played.overruled()) for played in self.moves)
        for part in parts:
            correction = str(part.get("move")).startswith("correct")
            for field in ("players", "player", "name") if correction else ("players",):
                if field in part:
                    part[field] = None
        return [self.game.id, self.identity, *parts]
