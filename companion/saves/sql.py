"""Statements for the tables that `tables` describes.

They go straight to SQLite: loading SQLModel takes as long as all the rest of a launch.
"""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

Row = dict[str, Any]  # by column; in a damaged file, any value may be of any type

# Named and never `*`, so that SQLite refuses a file that has lost one.
GAME = (
    *("id", "identity", "origin", "game", "rules", "setup", "name", "created", "updated"),
    *("seconds", "tutorial", "binned", "finished", "summary", "seal", "glance", "recency"),
    *("played", "place", "notes"),
)
SPLICE = ("number", "submission", "status", "position", "removed", "added")  # after `game_id`


def value(connection: Connection, query: str, *parameters: object) -> Any:
    """The first column of the first row, or None."""
    found = connection.execute(query, parameters).fetchone()
    return found and found[0]


def games(connection: Connection, clauses: str, *parameters: object) -> list[Row]:
    found = connection.execute(f"SELECT {', '.join(GAME)} FROM game {clauses}", parameters)
    return [dict(zip(GAME, values, strict=True)) for values in found]


def splices(connection: Connection, game_id: int) -> list[Sequence[Any]]:
    query = f"SELECT {', '.join(SPLICE)} FROM splice WHERE game_id = ? ORDER BY number"
    return connection.execute(query, [game_id]).fetchall()


def add_splices(connection: Connection, game_id: int, stored: Sequence[Sequence[Any]]) -> None:
    statement = _insertion("splice", ("game_id", *SPLICE))
    connection.executemany(statement, [(game_id, *splice) for splice in stored])


def insert(connection: Connection, table: str, row: Row) -> int:
    """The new row's id."""
    return connection.execute(_insertion(table, [*row]), [*row.values()]).lastrowid or 0


def update(connection: Connection, table: str, news: Row, **where: object) -> bool:
    """Whether there was such a row."""
    changes = ", ".join(f"{column} = ?" for column in news)
    tests = " AND ".join(f"{column} = ?" for column in where)
    statement = f"UPDATE {table} SET {changes} WHERE {tests}"
    return connection.execute(statement, [*news.values(), *where.values()]).rowcount > 0


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _insertion(table: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(columns)})"
