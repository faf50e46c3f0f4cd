"""Finding and adding a game's row, inside the caller's transaction."""

from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any
from uuid import uuid4

from companion.engine.journal import Past, Summary
from companion.saves import forms, glance, journal, recency, sql
from companion.saves.errors import NoSuchGame
from companion.saves.record import LONGEST_NAME, LONGEST_NOTES, Record

_UNLESS_GIVEN = {"seconds": 0, "tutorial": False, "binned": False, "place": "", "notes": ""}


def game_row(connection: Connection, id: int) -> sql.Row:
    if not (0 < id < 2**63 and (found := sql.games(connection, "WHERE id = ?", id))):
        raise NoSuchGame(id)
    return found[0]


def add_game(
    connection: Connection, record: Record, summary: Summary, past: Past, origin: str | None = None
) -> int:
    id = add_row(
        connection,
        summary,
        name=record.name,
        identity=record.identity,
        created=record.created,
        updated=record.updated,
        game=record.game.id,
        rules=record.game.rules,
        setup=record.setup.model_dump_json(),
        seconds=record.seconds,
        tutorial=record.tutorial,
        origin=origin,
        **details(record.played, record.place, record.notes),
    )
    journal.write_past(connection, id, past)
    return id


def add_row(
    connection: Connection,
    summary: Summary,
    *,
    name: str,
    identity: str | None = None,
    created: datetime | None = None,
    updated: datetime | None = None,
    **fields: Any,
) -> int:
    now = datetime.now(UTC)
    row = {
        "name": storable(name),
        "identity": identity or uuid4().hex,
        "created": forms.write_time(created or now),
        "updated": forms.write_time(updated or now),
        "recency": recency.at(min(updated, now)) if updated else recency.latest(connection),
        "seal": uuid4().hex,
    }
    return sql.insert(connection, "game", _UNLESS_GIVEN | row | glance.columns(summary) | fields)


def details(played: datetime | None, place: str, notes: str) -> dict[str, Any]:
    return {
        "played": played and forms.write_time(played),
        "place": storable(place),
        "notes": storable(notes, LONGEST_NOTES),
    }


def storable(words: str, longest: int = LONGEST_NAME) -> str:
    """Half an emoji, as a length limit can leave behind, is not text."""
    return words[:longest].encode(errors="replace").decode()
