"""Finding and adding a game's row, inside the caller's transaction."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, insert
from sqlmodel import Session

from companion.engine.journal import Past, Summary
from companion.saves import forms, journal
from companion.saves.errors import NoSuchGame
from companion.saves.record import LONGEST_NAME, Record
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
        finished=summary.result is not None,
        summary=forms.write_summary(summary),
        seal=uuid4().hex,
        **fields,
    )
    return int(connection.execute(insert(GameRow), row.model_dump(exclude={"id"})).lastrowid)


def storable(name: str) -> str:
    """Half an emoji, as a length limit can leave behind, is not text."""
    return name[:LONGEST_NAME].encode(errors="replace").decode()
