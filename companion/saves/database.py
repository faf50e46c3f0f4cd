"""Transactions on one file of saved games, for any thread."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import resources
from companion.engine.text import say
from companion.saves import backups, files, migrations, sql
from companion.saves.errors import (
    DamagedFile,
    NewerFile,
    UnreachableFile,
    UnusableFile,
    UpgradeFailed,
    WriteFailed,
    explained,
)

if TYPE_CHECKING:
    import sqlalchemy

SCHEMA = resources.ROOT / "saves.sql"  # written from `tables`

# A larger file is verified before the first write instead, so that it lists at once.
VERIFIED_ON_OPENING = 2_000_000

_OF_THE_DISK = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")

log = logging.getLogger(__name__)


class Database:
    """Each transaction has its own connection: between two, nothing holds the file."""

    def __init__(self, path: Path, *, is_a_copy: bool = False) -> None:
        self.path = path
        self._is_a_copy = is_a_copy  # of ours, thrown away afterwards: it needs no backup
        self.on_written: Callable[[], None] = lambda: None
        self._verified = False
        self._damaged = False
        self._stand_in: tuple[Database, TemporaryDirectory[str]] | None = None
        with files.explaining(path):
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()
            elif path.stat().st_size or not path.is_file():
                files.refuse_unless_ours(path)
            elif backups.backups_of(path):  # it once held games
                raise DamagedFile(path)
        self._bring_up_to_date()
        with files.explaining(path):
            if path.stat().st_size <= VERIFIED_ON_OPENING:
                self.verify()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        source = self._stand_in[0] if self._stand_in else self
        with source._up_to_date("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Durable once the block has ended; otherwise nothing is written, and NotSaved says why."""
        try:
            self.verify()
            with self._up_to_date("BEGIN IMMEDIATE") as connection:
                self._stand_in = None
                yield connection
        except UnusableFile as error:
            raise WriteFailed(error.text) from error
        self.on_written()

    def verify(self) -> None:
        with self._noting_damage():
            if self._damaged:
                raise DamagedFile(self.path)
            if not self._verified:
                files.verify(self.path)
                self._verified = True

    def holds_games(self) -> bool:
        with self.reading() as connection:
            return bool(sql.value(connection, "SELECT 1 FROM game"))

    def _bring_up_to_date(self) -> None:
        with self._transaction("BEGIN") as connection:
            revision = _revision(connection)
        if revision == 0:
            self._create()
        elif revision < migrations.latest():
            try:
                self._upgrade()
            except UnreachableFile:
                if self._is_a_copy or not self._read_a_copy():
                    raise

    def _read_a_copy(self) -> bool:
        """An older file that cannot be written, and so not upgraded, can still be looked at."""
        with suppress(UnusableFile, OSError):
            folder = TemporaryDirectory(ignore_cleanup_errors=True)
            files.copy(self.path, copy := Path(folder.name, self.path.name))
            self._stand_in = Database(copy, is_a_copy=True), folder
        return self._stand_in is not None

    def _create(self) -> None:
        with self._transaction("BEGIN IMMEDIATE") as connection:
            if _revision(connection):  # another copy of the app was quicker
                return
            if sql.value(connection, "SELECT 1 FROM sqlite_master"):
                raise DamagedFile(self.path)
            # One by one, since `executescript` would first end the transaction.
            for statement in SCHEMA.read_text("utf-8").split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {files.APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {migrations.latest()}")

    def _upgrade(self) -> None:
        if not self._is_a_copy:
            backups.back_up(self.path, backups.Occasion.UPGRADE)
        with self._changing_the_schema() as (connection, revision):
            if revision >= migrations.latest():
                return
            try:
                migrations.migrate(connection, revision)
            except Exception as error:
                cause = getattr(error, "orig", error)
                if getattr(cause, "sqlite_errorname", "").startswith(_OF_THE_DISK):
                    raise explained(self.path, cause) from error
                log.exception("Could not upgrade %s from revision %s", self.path, revision)
                reason = say(
                    "“{file}” could not be upgraded, and has been left as it was: {cause}",
                    file=str(self.path),
                    cause=str(cause),
                )
                raise UpgradeFailed(self.path, reason) from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with (
            self._noting_damage(),
            files.explaining(self.path),
            closing(files.connect(self.path)) as connection,
            connection,  # commits, or rolls back
        ):
            connection.execute(begin)
            yield connection

    @contextmanager
    def _changing_the_schema(self) -> Iterator[tuple[sqlalchemy.Connection, int]]:
        """A transaction for Alembic, and the revision that it starts from."""
        from sqlalchemy import NullPool, create_engine
        from sqlalchemy.exc import DBAPIError

        path = self.path
        engine = create_engine("sqlite://", creator=lambda: files.connect(path), poolclass=NullPool)
        with self._noting_damage(), files.explaining(path):
            try:
                with engine.begin() as connection:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield connection, connection.exec_driver_sql("PRAGMA user_version").scalar_one()
            except DBAPIError as error:
                raise explained(path, error.orig or error) from error

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except DamagedFile:
            self._damaged = True
            raise

    @contextmanager
    def _up_to_date(self, begin: str) -> Iterator[Connection]:
        """The file may have been upgraded, emptied or swapped for an older one since it opened."""
        for _ in range(2):
            with self._transaction(begin) as connection:
                revision = _revision(connection)
                if revision > migrations.latest():
                    raise NewerFile(self.path)
                if revision < 1:
                    raise DamagedFile(self.path)
                if revision == migrations.latest():
                    yield connection
                    return
            self._upgrade()
        raise DamagedFile(self.path)


def _revision(connection: Connection) -> int:
    return int(sql.value(connection, "PRAGMA user_version"))
