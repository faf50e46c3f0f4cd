"""Finding and adding a game's row, inside the caller's transaction."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, insert
from sqlmodel import Session

from companion.engine.journal import Past, Summary
from companion.saves import forms, glance, journal, recency
from companion.saves.errors import NoSuchGame
from companion.saves.record import LONGEST_NAME, LONGEST_NOTES, Record
from companion.saves.tables import GameRow


def game_row(session: Session, id: int) -> GameRow:
    row = session.get(GameRow, id) if 0 < id < 2**63 else None
    if row is None:
        raise NoSuchGame(id)
    return row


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
    row = GameRow(
        name=storable(name),
        identity=identity or uuid4().hex,
        created=forms.write_time(created or now),
        updated=forms.write_time(updated or now),
        recency=recency.at(min(updated, now)) if updated else recency.latest(connection),
        seal=uuid4().hex,
        **glance.columns(summary),
        **fields,
    )
    return int(connection.execute(insert(GameRow), row.model_dump(exclude={"id"})).lastrowid)


def details(played: datetime | None, place: str, notes: str) -> dict[str, Any]:
    return {
        "played": played and forms.write_time(played),
        "place": storable(place),
        "notes": storable(notes, LONGEST_NOTES),
    }


def storable(words: str, longest: int = LONGEST_NAME) -> str:
    """Half an emoji, as a length limit can leave behind, is not text."""
    return words[:longest].encode(errors="replace").decode()
