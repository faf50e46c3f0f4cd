"""Brings an older file up to today's schema. Alembic is imported only when that is needed."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from companion.engine.errors import Unreadable

if TYPE_CHECKING:
    from alembic.operations import Operations
    from sqlalchemy import Connection


def _keep_a_groups_history(operations: Operations) -> None:
    from sqlalchemy import Column, ForeignKey, Integer, String

    from companion.saves import forms, glance, recency

    for name in ("glance", "place", "notes"):
        operations.add_column("game", Column(name, String, nullable=False, server_default=""))
    operations.add_column("game", Column("recency", Integer, nullable=False, server_default="0"))
    operations.add_column("game", Column("played", String))
    operations.drop_index("game_by_last_played", "game")
    operations.create_index("game_by_recency", "game", ["binned", "recency"])
    operations.create_table(
        "sharing",
        Column("game_id", Integer, ForeignKey("game.id"), primary_key=True),
        Column("value", String, nullable=False),
    )
    operations.create_table(
        "renaming",
        Column("id", Integer, primary_key=True),
        *(Column(name, String, nullable=False) for name in ("before", "after", "games")),
    )
    run = operations.get_bind().exec_driver_sql
    for id, stored, updated in run("SELECT id, summary, updated FROM game").all():
        summary, order = forms.read_summary(stored), 0
        with suppress(Unreadable):
            order = recency.at(forms.read_time(updated))
        short = glance.write_glance(summary) if summary else ""
        run("UPDATE game SET glance = ?, recency = ? WHERE id = ?", (short, order, id))


# The first schema is revision 1, and each step makes the next. Never change a released step.
STEPS: list[Callable[[Operations], None]] = [_keep_a_groups_history]


def latest() -> int:
    return 1 + len(STEPS)


def migrate(connection: Connection, revision: int) -> None:
    """Runs inside the caller's transaction, so that a failure undoes every step."""
    from alembic.operations import Operations
    from alembic.runtime.migration import MigrationContext

    operations = Operations(MigrationContext.configure(connection))
    strays = connection.exec_driver_sql(
        "PRAGMA foreign_key_check"
    ).all()  # old damage spoils one game
    for step in STEPS[revision - 1 :]:
        step(operations)
    if len(connection.exec_driver_sql("PRAGMA foreign_key_check").all()) > len(strays):
        raise ValueError("moves were parted from their game")
    connection.exec_driver_sql(f"PRAGMA user_version = {latest()}")
