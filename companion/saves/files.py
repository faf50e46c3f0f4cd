"""A file of saved games as a whole: telling it from others, checking it, copying it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from companion.saves import migrations
from companion.saves.errors import DamagedFile, ForeignFile, NewerFile, UnreachableFile, explained

APPLICATION_ID = int.from_bytes(b"DFCN")
PATIENCE = 2.0  # seconds to wait for another program's lock
# For one pass over a whole file. The backups' thread would keep the memory of a larger cache.
_SMALL_CACHE = "PRAGMA cache_size = 32"


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise explained(path, error) from error
    except UnicodeDecodeError as error:  # SQLite's own message, quoting a mangled schema
        raise DamagedFile(path) from error


def connect(path: Path) -> sqlite3.Connection:
    """Never creates the file, and begins no transaction by itself."""
    address = path.absolute().as_uri()
    if not address.startswith("file:///"):  # a Windows share: SQLite takes no host in a URI
        address = address.replace("file://", "file:////", 1)
    connection = sqlite3.connect(
        f"{address}?mode=rw", uri=True, timeout=PATIENCE, isolation_level=None
    )
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    try:
        # The journal mode stays DELETE: between moves the one file is whole, and safe to copy.
        # A commit is then the journal's deletion, which only EXTRA makes outlive a power cut.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def refuse_unless_ours(path: Path) -> None:
    """Reads the header as bytes: SQLite may write to a file merely by opening it."""
    with explaining(path), path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(b"SQLite format 3\0") or len(header) < 100:
        raise ForeignFile(path)
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise ForeignFile(path)
    if int.from_bytes(header[60:64]) > migrations.latest():
        raise NewerFile(path)


def verify(path: Path) -> None:
    """Reads every page, and compares every index with its table."""
    with explaining(path), closing(connect(path)) as connection:
        connection.execute(_SMALL_CACHE)
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedFile(path)


def overwrite(source: Path, target: Path, *, flush: bool = True) -> None:
    """One transaction on the target, and one moment of the source."""
    deadline = time.monotonic() + PATIENCE

    def give_up_when_locked(status: int, *_: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) and time.monotonic() > deadline:
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorname = "SQLITE_BUSY"
            raise error

    with explaining(source):
        reader = connect(source)
    with closing(reader), explaining(target), closing(connect(target)) as writer:
        if not flush:
            writer.execute(_SMALL_CACHE)
            writer.execute("PRAGMA synchronous = OFF")
        reader.execute(_SMALL_CACHE)
        reader.backup(writer, progress=give_up_when_locked, sleep=0.02)


def copy(source: Path, target: Path) -> None:
    """The new file appears whole and verified, or not at all."""
    draft = target.with_name(f".{uuid4().hex}.partial")
    try:
        with explaining(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(exist_ok=False)
        try:
            # Flushed afterwards: on a slow disk, moves would find the source locked meanwhile.
            overwrite(source, draft, flush=False)
            verify(draft)
        except DamagedFile as error:
            raise DamagedFile(source) from error
        except UnreachableFile as error:
            if error.path != draft or error.__cause__ is None:
                raise
            raise explained(target, error.__cause__) from error
        with explaining(target):
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        _sync_folder(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
