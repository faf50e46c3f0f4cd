"""Writes out the SQL that makes a file of saved games: `uv run python -m scripts.schema`

The app runs that SQL and never loads SQLModel, which would stay in memory for the whole evening.
"""

from sqlalchemy import create_engine

from companion.saves.database import SCHEMA
from companion.saves.tables import GameRow

HEADING = "-- Written by scripts/schema.py from companion/saves/tables.py. Do not edit."


def from_the_models() -> str:
    tables_first = """SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'
        ORDER BY type DESC, iif(type = 'table', rowid, name)"""
    with create_engine("sqlite://").begin() as connection:
        GameRow.metadata.create_all(connection)
        statements = connection.exec_driver_sql(tables_first).scalars().all()
    return "\n\n".join([HEADING, *(f"{each.strip()};" for each in statements)]) + "\n"


if __name__ == "__main__":
    SCHEMA.write_bytes(from_the_models().encode())
