"""A saved game as the library lists it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from companion.engine.errors import Unreadable
from companion.engine.journal import Summary
from companion.saves import forms
from companion.saves.glance import Glance, read_glance
from companion.saves.sql import Row


@dataclass(frozen=True)
class Listed:
    """Quick to read by the thousand."""

    id: int
    game: str  # perhaps one that only a newer release knows
    name: str
    created: datetime
    updated: datetime
    played: datetime  # the date that the players gave it, or else `updated`
    seconds: int  # time played
    place: str
    notes: str
    tutorial: bool
    recorded: bool  # False for a scorekeeper's result, which has no moves
    stored_glance: str

    @cached_property
    def glance(self) -> Glance | None:
        """None if unreadable."""
        return read_glance(self.stored_glance)


@dataclass(frozen=True)
class SavedGame(Listed):
    binned: bool
    identity: str
    rules: int
    stored_summary: str

    @cached_property
    def summary(self) -> Summary | None:
        """None if unreadable."""
        return forms.read_summary(self.stored_summary)

    @classmethod
    def of(cls, row: Row) -> "SavedGame":
        stored = [row[name] for name in _NAMES]
        return cls(
            **vars(listed(*stored, row["setup"] is not None)),
            binned=bool(row["binned"]),
            identity=str(row["identity"]),
            rules=row["rules"] if isinstance(row["rules"], int) else 1,
            stored_summary=row["summary"],
        )


_NAMES = "id game name created updated played seconds place notes tutorial glance".split()  # noqa: SIM905
LISTED_COLUMNS = ", ".join([*_NAMES, "setup IS NOT NULL"])


def listed(*stored: Any) -> Listed:
    """From the values of LISTED_COLUMNS, any of which may be damaged."""
    id, game, name, created, updated, played, seconds, place, notes, tutorial, glance, moved = (
        stored
    )
    last = _time(updated)
    return Listed(
        id,
        str(game),
        str(name),
        _time(created),
        last,
        _time(played) if played else last,
        seconds if isinstance(seconds, int) else 0,
        str(place),
        str(notes),
        bool(tutorial),
        bool(moved),
        glance,
    )


def _time(stored: str) -> datetime:
    try:
        return forms.read_time(stored)
    except Unreadable:
        return datetime(2000, 1, 1, tzinfo=UTC)
