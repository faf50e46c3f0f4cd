"""The order in which games were last played, which a wrong clock must not upset."""

from datetime import UTC, datetime
from sqlite3 import Connection

from companion.saves import sql

_LARGEST = 2**63 - 1  # that SQLite stores


def at(moment: datetime) -> int:
    return round(moment.timestamp() * 1_000_000)


def latest(connection: Connection) -> int:
    """After every other game, even one that was played while the clock was set ahead."""
    highest = sql.value(connection, "SELECT max(recency) FROM game WHERE binned = 0")
    sound = isinstance(highest, int) and highest < _LARGEST
    return max(at(datetime.now(UTC)), highest + 1 if sound else 0)
