"""Bringing games back from a backup without taking the others back in time."""

from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from companion.saves import files, keeper, sql
from companion.saves.backups import Backup
from companion.saves.database import Database


def add_missing_games(backup: Backup, database: Database) -> int:
    """Adds each game that the file no longer has, exactly as it was, and says how many."""
    with files.explaining(Path(gettempdir())), TemporaryDirectory() as folder:
        # From a copy, because opening an old backup upgrades it.
        keeper.restore_as(backup, copy := Path(folder, backup.path.name))
        with Database(copy, is_a_copy=True).reading() as source, database.writing() as target:
            here = {identity for (identity,) in target.execute("SELECT identity FROM game")}
            games = sql.games(source, "ORDER BY id")
            missing = [game for game in games if game["identity"] not in here]
            for game in missing:
                splices = sql.splices(source, game.pop("id"))
                sql.add_splices(target, sql.insert(target, "game", game), splices)
    return len(missing)
