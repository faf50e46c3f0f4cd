"""The order in which games were last played, which a wrong clock must not upset."""

from datetime import UTC, datetime

from sqlalchemy import Connection, func, select
from sqlmodel import col

from companion.saves.tables import GameRow

_HIGHEST = select(func.max(GameRow.recency)).where(col(GameRow.binned).is_(False))


def at(moment: datetime) -> int:
    return round(moment.timestamp() * 1_000_000)


def latest(connection: Connection) -> int:
    """After every other game, even one that was played while the clock was set ahead."""
    highest = connection.scalar(_HIGHEST)
    return max(at(datetime.now(UTC)), highest + 1 if isinstance(highest, int) else 0)
