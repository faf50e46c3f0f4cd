"""Verified copies of a file of saved games, in a folder beside it."""

import re
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from itertools import islice
from pathlib import Path

from companion.engine.text import Text, say
from companion.saves import files
from companion.saves.errors import UnusableFile


class Occasion(StrEnum):
    DAILY = "daily"
    PLAY = "play"
    GAME_END = "game-end"
    UPGRADE = "upgrade"
    RESTORE = "restore"
    ERASE = "erase"
    MANUAL = "manual"
    RESCUE = "rescue"

    @property
    def words(self) -> Text:
        return {
            Occasion.DAILY: say("First start of the day"),
            Occasion.PLAY: say("During or after play"),
            Occasion.GAME_END: say("End of a game"),
            Occasion.UPGRADE: say("Before an upgrade"),
            Occasion.RESTORE: say("Before restoring a backup"),
            Occasion.ERASE: say("Before emptying the bin"),
            Occasion.MANUAL: say("Made on request"),
            Occasion.RESCUE: say("With the open game, when its file was lost"),
        }[self]


# Each occasion rotates by itself, so that a long evening does not push out last week.
KEPT = dict.fromkeys(Occasion, 5) | {Occasion.DAILY: 10}

_STAMP = "%Y%m%dT%H%M%S.%f"
_NAME = re.compile(rf"(\d{{8}}T\d{{6}}\.\d{{6}})Z-({'|'.join(Occasion)})(?:\.(\d+))?\.sqlite")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made: datetime
    occasion: Occasion
    number: int = 0  # in the order made, since the clock may have been wrong

    def verify(self) -> None:
        files.refuse_unless_ours(self.path)
        files.verify(self.path)

    def count(self) -> int | None:
        """How many games it holds outside the bin; None if it cannot be read."""
        with suppress(UnusableFile), files.explaining(self.path):
            files.refuse_unless_ours(self.path)
            with closing(files.connect(self.path)) as connection:
                query = "SELECT count(*) FROM game WHERE binned = 0"
                return int(connection.execute(query).fetchone()[0])
        return None


def folder_of(saves: Path) -> Path:
    return saves.with_name(f"{saves.name}.backups")


def is_backup(path: Path) -> bool:
    return path.parent.suffix == ".backups" and _NAME.fullmatch(path.name) is not None


def backups_of(saves: Path) -> list[Backup]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in folder_of(saves).iterdir():
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(path, made, Occasion(name[2]), int(name[3] or 0)))
    return sorted(found, key=lambda backup: (backup.number, backup.made), reverse=True)


def newest_sound(saves: Path) -> Backup | None:
    for backup in backups_of(saves):
        with suppress(UnusableFile):
            backup.verify()
            return backup
    return None


def made_today(saves: Path) -> bool:
    today = _now().astimezone().date()
    daily = (backup for backup in backups_of(saves) if backup.occasion is Occasion.DAILY)
    return any(backup.made.astimezone().date() == today for backup in islice(daily, 1))


def back_up(
    saves: Path, occasion: Occasion, *, sparing: Backup | None = None, source: Path | None = None
) -> Backup:
    """Older ones go only once the new one is known to be sound. `source` stands in for the file."""
    now, number = _now(), 1 + max((backup.number for backup in backups_of(saves)), default=0)
    name = f"{now:{_STAMP}}Z-{occasion}.{number}.sqlite"
    made = Backup(folder_of(saves) / name, now, occasion, number)
    files.copy(source or saves, made.path)
    others = [b for b in backups_of(saves) if b.occasion is occasion and b not in (made, sparing)]
    with suppress(OSError):
        for backup in others[KEPT[occasion] - 1 :]:
            backup.path.unlink()
        for abandoned in folder_of(saves).glob(".*.partial*"):  # by a crash in mid-copy
            if time.time() - abandoned.stat().st_mtime > 3600:
                abandoned.unlink()
    return made


def _now() -> datetime:
    return datetime.now(UTC)
