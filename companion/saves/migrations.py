"""Brings an older file up to today's schema. Alembic is imported only when that is needed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from alembic.operations import Operations
    from sqlalchemy import Connection

# The first schema is revision 1, and each step makes the next. Never change a released step.
STEPS: list[Callable[[Operations], None]] = []


def latest() -> int:
    return 1 + len(STEPS)


def migrate(connection: Connection, revision: int) -> None:
    """Runs inside the caller's transaction, so that a failure undoes every step."""
    from alembic.operations import Operations
    from alembic.runtime.migration import MigrationContext

    operations = Operations(MigrationContext.configure(connection))
    for step in STEPS[revision - 1 :]:
        step(operations)
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise ValueError("moves were parted from their game")
    connection.exec_driver_sql(f"PRAGMA user_version = {latest()}")
