"""Bringing games back from a backup without taking the others back in time."""

from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from sqlalchemy import insert, select
from sqlmodel import col

from companion.saves import files, keeper
from companion.saves.backups import Backup
from companion.saves.database import Database
from companion.saves.tables import GameRow, SpliceRow


def add_missing_games(backup: Backup, database: Database) -> int:
    """Adds each game that the file no longer has, exactly as it was, and says how many."""
    with files.explaining(Path(gettempdir())), TemporaryDirectory() as folder:
        # From a copy, because opening an old backup upgrades it.
        keeper.restore_as(backup, copy := Path(folder, backup.path.name))
        with Database(copy, is_a_copy=True).reading() as session, database.writing() as target:
            source = session.connection()
            here = set(target.scalars(select(col(GameRow.identity))))
            games = source.execute(select(GameRow).order_by(col(GameRow.id))).mappings()
            missing = [dict(game) for game in games if game["identity"] not in here]
            for game in missing:
                its = select(SpliceRow).where(col(SpliceRow.game_id) == game.pop("id"))
                id = target.execute(insert(GameRow), game).lastrowid
                if splices := [{**row, "game_id": id} for row in source.execute(its).mappings()]:
                    target.execute(insert(SpliceRow), splices)
    return len(missing)
