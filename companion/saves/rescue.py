"""Keeps an open game whose file has been swapped for an older copy, damaged or deleted."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from uuid import uuid4

from companion.engine.errors import Refusal
from companion.engine.journal import Past
from companion.engine.text import Text, say
from companion.saves import backups, files, location, sql
from companion.saves.database import Database
from companion.saves.errors import UnreachableFile, UnusableFile
from companion.saves.journal import SavedJournal, write_whole


@dataclass(frozen=True, slots=True)
class Rescue:
    """Where the game now is."""

    id: int | None = None  # a game of its own, in the same file
    file: Path | None = None  # or else a backup, or a file in the usual folder

    @property
    def words(self) -> Text:
        if self.file is None:
            return say(
                "The file no longer held all the moves played here, so they have been kept as a "
                "game of their own."
            )
        if backups.is_backup(self.file):
            return say("Every move played here has been kept in the newest backup.")
        return say("Every move played here has been kept in “{file}”.", file=str(self.file))


def is_lacking(database: Database, saving: SavedJournal, past: Past) -> bool:
    """Whether memory holds a change that the file does not. Play added elsewhere is no loss."""
    id = saving.row["id"]
    try:
        with database.reading() as connection:
            known = connection.execute("SELECT identity, seal FROM game WHERE id = ?", [id])
            identity, seal = known.fetchone() or (None, None)
            if seal == saving.row["seal"]:
                return False
            stored = {row[1] for row in sql.splices(connection, id)}
    except UnreachableFile:
        return not database.path.exists()  # one that is only locked still holds every move
    except UnusableFile:
        return True
    return identity != saving.row["identity"] or any(s.id not in stored for s in past.done)


def set_aside(saves: Path, saving: SavedJournal, past: Past) -> Path:
    """A backup of the other games as last backed up, and of this one from memory."""
    with files.explaining(Path(gettempdir())), TemporaryDirectory() as folder:
        draft = Path(folder, saves.name)
        if backup := backups.newest_sound(saves):
            files.copy(backup.path, draft)
        with Database(draft, is_a_copy=True).writing() as connection:
            # Under a new seal: renumbered, it is no longer the open game's journal.
            write_whole(connection, saving.row | {"seal": uuid4().hex}, past)
        if saves.parent.is_dir():
            with suppress(Refusal):
                return backups.back_up(saves, backups.Occasion.RESCUE, source=draft).path
        # The whole drive has gone.
        refuge = location.unused_beside(location.usual_path().with_name("rescued.sqlite"))
        files.copy(draft, refuge)
        return refuge
