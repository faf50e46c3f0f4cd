"""What the command line asks of the window."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Window:
    saves: Path
    language: str | None = None  # None: the one last chosen, or the system's
    share: tuple[str, int] | None = None  # where phones find the last unfinished game
    records: tuple[Path, ...] = ()  # to import and open
