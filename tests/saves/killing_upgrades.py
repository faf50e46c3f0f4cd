"""Kills an upgrade before every other one of its SQL statements in turn, and opens the file again.

Run as `python -m tests.saves.killing_upgrades FOLDER`.
"""

import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import alembic.operations  # noqa: F401 (once, before the forks)

from companion.saves import backups, files
from companion.saves.library import Library
from tests.saves.killing import PROCESSES
from tests.saves.test_upgrades import RELEASED, contents


def upgrade_until(path, last):
    connect, statements = files.connect, count()

    def before(statement):
        if not statement.startswith(("PRAGMA", "SELECT", "--")) and next(statements) == last:
            os.kill(os.getpid(), signal.SIGTERM)  # unhandled, so as sudden as SIGKILL

    def traced(path):
        connection = connect(path)
        connection.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the file
        connection.set_trace_callback(before)
        return connection

    files.connect = traced
    try:
        Library(path)
    finally:
        os._exit(0)


def main(folder):
    torn = 0
    for kills in count():
        shutil.copyfile(
            RELEASED / "0.1-defcon" / "saves.sqlite", path := folder / f"{kills}.sqlite"
        )
        before = contents(path)
        upgrade = PROCESSES.Process(target=upgrade_until, args=(path, 2 * kills))
        upgrade.start()
        upgrade.join()
        if not upgrade.exitcode:
            break
        torn += Path(f"{path}-journal").exists()
        assert all(saved.glance for saved in Library(path).listing())
        assert contents(path) == contents(backups.newest_sound(path).path) == before
    print(f"{kills} kills, {torn} in mid-transaction, nothing lost")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
