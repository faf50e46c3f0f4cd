"""The schema. Any change here needs a step in `migrations`, and `scripts/schema.py` run again."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel


class GameRow(SQLModel, table=True):
    """Times are ISO text in UTC, parsed row by row, so that one bad value spoils one game."""

    __tablename__ = "game"
    __table_args__ = (
        Index("game_by_recency", "binned", "recency"),
        {"sqlite_autoincrement": True},  # scripts hold on to ids, so none is ever reused
    )

    id: int | None = Field(default=None, primary_key=True)
    identity: str = Field(index=True)  # travels in the game's records
    origin: str | None = Field(default=None, index=True)  # a digest of the record it came from
    game: str
    rules: int
    setup: str | None = None  # JSON; a scorekeeper's result has none
    name: str = ""
    created: str
    updated: str
    seconds: int = 0
    tutorial: bool = False
    binned: bool = False
    finished: bool = False
    summary: str  # JSON
    seal: str  # new with every splice, undo and redo: a writer must know the last one
    glance: str = ""  # the part of the summary that lists and statistics read
    recency: int = 0  # higher for the game played later, whatever the clock said
    played: str | None = None  # the date, if the players gave it
    place: str = ""
    notes: str = ""


class SpliceRow(SQLModel, table=True):
    __tablename__ = "splice"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: int = Field(primary_key=True, foreign_key="game.id")
    number: int = Field(primary_key=True)  # from 1, without gaps
    submission: str
    status: str
    position: int
    removed: str  # JSON lists of moves, as in a record
    added: str


class FactRow(SQLModel, table=True):
    """What the owner read off the components of a box."""

    __tablename__ = "fact"

    game: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    value: str  # JSON


class SharingRow(SQLModel, table=True):
    """A game's seat links and address: apart from its row, so that no copy of it takes them."""

    __tablename__ = "sharing"

    game_id: int = Field(primary_key=True, foreign_key="game.id")
    value: str  # JSON


class RenamingRow(SQLModel, table=True):
    """A player renamed or merged into another, with what it takes to undo that."""

    __tablename__ = "renaming"

    id: int | None = Field(default=None, primary_key=True)
    before: str
    after: str
    games: str  # JSON: for each game's id, the name as it was spelt there
