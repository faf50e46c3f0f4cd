"""Looks after the open file: backs it up, restores it, and moves to another."""

import logging
import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from companion.engine.errors import NotSaved
from companion.engine.text import Text, say
from companion.saves import backups, files, location
from companion.saves.backups import Backup, Occasion
from companion.saves.database import Database
from companion.saves.errors import MissingFile, UnusableFile, explained

LONGEST_WITHOUT_A_BACKUP = 300.0  # seconds, from a change

log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, path: Path) -> None:
        refuse_if_lost(path)
        self.database = Database(path)
        self.writes = 0  # a file's own times can be too coarse to tell two apart
        self._day_started = False
        self._due: threading.Timer | None = None  # runs while some change is in no backup
        self.trouble: Text | None = None  # why the last automatic backup failed
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="backups")

    @property
    def database(self) -> Database:
        return self._database

    @database.setter
    def database(self, database: Database) -> None:
        self._database = database
        database.on_written = self._plan_a_backup

    def back_up(self, occasion: Occasion, *, sparing: Backup | None = None) -> Backup:
        made = backups.back_up(self.database.path, occasion, sparing=sparing)
        self.trouble = None
        return made

    def back_up_soon(self, occasion: Occasion) -> None:
        """In the background: a backup never holds up a move, nor fails one."""
        with suppress(RuntimeError):  # closed
            self._worker.submit(self._try_to_back_up, occasion)

    def start_day(self) -> Future[None]:
        """Verifies the file and makes the day's backup, in the background.

        From now on, changes are backed up within minutes, and on closing.
        """
        self._day_started = True
        return self._worker.submit(self._start_day)

    def restore(self, backup: Backup) -> None:
        """What the file holds now is backed up first, so that this too can be taken back."""
        self.wait()
        backup.verify()
        self.back_up(Occasion.RESTORE, sparing=backup)
        files.overwrite(backup.path, self.database.path)
        self.database = Database(self.database.path)

    def elsewhere(self, path: Path) -> tuple[Database, Text | None]:
        """A new file with everything in this one; failing that, what was left behind and why."""
        refuse_if_taken(path)
        self.wait()
        old = self.database.path
        try:
            files.refuse_unless_ours(old)
            files.copy(old, path)
        except UnusableFile as error:
            if error.path != old:
                raise
            log.warning("Could not take the other games along: %s", error)
            if backup := backups.newest_sound(old):
                files.copy(backup.path, path)
                left = say("The old file could not be read: other games are as last backed up.")
            else:
                left = say("The old file could not be read: any other games are still in it.")
            return Database(path), left
        return Database(path), None

    def wait(self) -> None:
        with suppress(RuntimeError):
            self._worker.submit(lambda: None).result()

    def close(self) -> None:
        self._day_started = False
        self._catch_up()
        self._worker.shutdown()

    def _plan_a_backup(self) -> None:
        self.writes += 1
        if self._day_started and self._due is None:
            due = self._due = threading.Timer(LONGEST_WITHOUT_A_BACKUP, self._catch_up)
            due.daemon = True
            due.start()

    def _catch_up(self) -> None:
        due, self._due = self._due, None
        if due is not None:
            due.cancel()
            self.back_up_soon(Occasion.PLAY)

    def _start_day(self) -> None:
        self.database.verify()
        if not backups.made_today(self.database.path):
            self._try_to_back_up(Occasion.DAILY)

    def _try_to_back_up(self, occasion: Occasion) -> None:
        try:
            # Backups of an empty file would only push out those that hold something.
            if self.database.holds_games():
                self.back_up(occasion)
        except UnusableFile as error:
            log.warning("No backup was made: %s", error)
            self.trouble = say("No backup could be made. {cause}", cause=error.text)


def refuse_if_lost(path: Path) -> None:
    """A new, empty library in the place of a lost one would look as if every game were gone."""
    if os.path.lexists(path):
        return
    if backups.backups_of(path):
        raise MissingFile(path)
    if location.was_chosen(path):  # on an unplugged drive, say
        raise explained(path, FileNotFoundError())


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise NotSaved(say("“{file}” already exists. Choose a new name.", file=str(path)))


def restore_as(backup: Backup, path: Path) -> None:
    """For when the file itself is damaged, and so must not be written to."""
    refuse_if_taken(path)
    backup.verify()
    files.copy(backup.path, path)
