"""Real faults, from the system and from SQLite: nothing here is a mock."""

import ctypes
import os
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

PAGE = 4096


@contextmanager
def no_room_past(size):
    """The kernel refuses to let any file of this process grow past `size` bytes."""
    resource = pytest.importorskip("resource", reason="Windows and Wine cannot cap a file's size")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(path):
    if sys.platform == "win32" and path.is_dir():
        pytest.skip("Windows ignores a folder's read-only mark, and Wine its access lists")
    mode = path.stat().st_mode
    path.chmod(mode & ~0o222)
    try:
        with _bound_by_permissions():
            yield
    finally:
        path.chmod(mode)


@contextmanager
def _bound_by_permissions():
    """Root may write anywhere, so this thread sets that capability aside for a while."""
    if not hasattr(os, "geteuid") or os.geteuid():
        yield
        return
    if sys.platform != "linux":
        pytest.skip("root ignores file permissions")
    libc, dac_override = ctypes.CDLL(None), 1 << 1
    header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~dac_override
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)


@contextmanager
def locked(path, how="EXCLUSIVE"):
    """As by a database browser. With DEFERRED it only reads, which still holds up a commit."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        other.execute("SELECT * FROM game").fetchall()
        yield


def scribble(path, table="splice"):
    """Overwrites the first page of a table, as a failing disk might."""
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(query, (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)
