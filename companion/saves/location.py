"""Where the saved games live. Light enough to import before the first screen."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def usual_path() -> Path:
    return user_data_path("defcon-companion", appauthor=False) / "saves.sqlite"


def default_path() -> Path:
    """The usual file, unless the players have carried on in another."""
    with suppress(OSError):
        if chosen := _signpost().read_bytes().strip(b"\r\n"):
            return Path(os.fsdecode(chosen))
    return usual_path()


def was_chosen(path: Path) -> bool:
    return path == default_path() != usual_path()


def make_default(path: Path) -> bool:
    """Says whether the choice could be written down for the next start."""
    draft = _signpost().with_suffix(".new")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(os.fsencode(path.absolute()))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(_signpost())
    except OSError:
        return False
    return True


def unused_beside(path: Path) -> Path:
    """saves-2.sqlite, or the first such name that is free."""
    stem, _, tail = path.stem.rpartition("-")
    if not (stem and tail.isdigit()):
        stem = path.stem
    number = 2
    while _is_taken(free := path.with_name(f"{stem}-{number}{path.suffix}")):
        number += 1
    return free


def is_vacant(path: Path) -> bool:
    """SQLite would roll a journal that a lost file left behind into the next of that name."""
    return not (os.path.lexists(path) or os.path.lexists(f"{path}-journal"))


def _is_taken(path: Path) -> bool:
    return not is_vacant(path) or os.path.lexists(f"{path}.backups")


def _signpost() -> Path:
    return usual_path().with_name("saves-location.txt")
