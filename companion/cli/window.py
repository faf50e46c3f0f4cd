"""What the command line asks of the window."""

from pathlib import Path
from typing import NamedTuple


class Window(NamedTuple):
    saves: Path
    language: str | None = None  # None: the one last chosen, or the system's
    share: tuple[str, int] | None = None  # where phones find the last unfinished game
    records: tuple[Path, ...] = ()  # to import and open
