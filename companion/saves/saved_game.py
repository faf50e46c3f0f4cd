"""A saved game as the library lists it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from companion.engine.errors import Unreadable
from companion.engine.journal import Summary
from companion.saves import forms
from companion.saves.tables import GameRow


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: int
    game: str  # perhaps one that only a newer release knows
    name: str
    created: datetime
    updated: datetime
    seconds: int  # time played
    tutorial: bool
    recorded: bool  # False for a scorekeeper's result, which has no moves
    summary: Summary | None  # None if unreadable
    binned: bool = False
    identity: str = ""
    rules: int = 1

    @classmethod
    def of(cls, row: GameRow) -> "SavedGame":
        assert row.id is not None
        return cls(
            id=row.id,
            game=str(row.game),
            name=str(row.name),
            created=_time(row.created),
            updated=_time(row.updated),
            seconds=row.seconds if isinstance(row.seconds, int) else 0,
            tutorial=row.tutorial,
            recorded=row.setup is not None,
            summary=forms.read_summary(row.summary),
            binned=row.binned,
            identity=str(row.identity),
            rules=row.rules if isinstance(row.rules, int) else 1,
        )


def _time(stored: str) -> datetime:
    try:
        return forms.read_time(stored)
    except Unreadable:
        return datetime(2000, 1, 1, tzinfo=UTC)
