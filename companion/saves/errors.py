"""What can be wrong with a file of saved games, in plain words."""

import errno
import os
import sqlite3
import sys
from pathlib import Path

from companion.engine.errors import NotSaved, Refusal
from companion.engine.text import Text, say


class UnusableFile(Refusal):
    """The file cannot be used, and has been left as it was."""

    def __init__(self, path: Path, text: Text) -> None:
        super().__init__(text)
        self.path = path


class DamagedFile(UnusableFile):
    def __init__(self, path: Path) -> None:
        text = say("“{file}” is damaged. It has been left as it is.", file=str(path))
        super().__init__(path, text)


class MissingFile(UnusableFile):
    def __init__(self, path: Path) -> None:
        text = say("“{file}” is missing, but its backups are still there.", file=str(path))
        super().__init__(path, text)


class ForeignFile(UnusableFile):
    def __init__(self, path: Path) -> None:
        text = say(
            "“{file}” is not a file of saved games, or its beginning is damaged. "
            "It has been left as it is.",
            file=str(path),
        )
        super().__init__(path, text)


class NewerFile(UnusableFile):
    def __init__(self, path: Path) -> None:
        text = say(
            "“{file}” was saved by a newer release. Update the app to open it.", file=str(path)
        )
        super().__init__(path, text)


class UnreachableFile(UnusableFile):
    """The disk or the system is in the way, so trying again may work."""


class UpgradeFailed(UnusableFile):
    pass


class WriteFailed(NotSaved):
    """The fault is with the file or its disk, so another file would do."""


class ChangedElsewhere(NotSaved):
    """Another copy of the app has played in this game since it was opened here."""

    def __init__(self) -> None:
        super().__init__(say("This game has been changed elsewhere since it was opened here."))


class NoSuchGame(Refusal):
    def __init__(self, id: int) -> None:
        super().__init__(say("There is no saved game number {id}.", id=id))


def explained(path: Path, error: BaseException) -> UnusableFile:
    """An error from SQLite or from the system, as a player needs to hear it."""
    name: str = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_CONSTRAINT", "SQLITE_ERROR")):
        return DamagedFile(path)
    return UnreachableFile(path, cause_of(path, error))


def cause_of(path: Path, error: BaseException) -> Text:
    file = str(path)
    name: str = getattr(error, "sqlite_errorname", "")
    code = getattr(error, "errno", None)
    if name == "SQLITE_FULL" or code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return say("The disk that holds “{file}” is full.", file=file)
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return say("Another program has locked “{file}”.", file=file)
    if name.startswith("SQLITE_READONLY") or code == errno.EROFS:
        return say("“{file}” or its folder is read-only.", file=file)
    if name.startswith("SQLITE_IOERR"):
        return say(
            "The disk that holds “{file}” does not answer: it may be full or unplugged.", file=file
        )
    denied = isinstance(error, PermissionError)
    if (denied or name.startswith("SQLITE_CANTOPEN")) and _held_open(path):
        return say(
            "“{file}” is open in another program, such as Excel. Close it there and try again.",
            file=file,
        )
    if name.startswith("SQLITE_CANTOPEN"):
        return say("“{file}” is gone, or it or its folder is closed to you.", file=file)
    if isinstance(error, IsADirectoryError) or (denied and os.path.isdir(path)):  # noqa: PTH112 (Path's raises)
        return say("“{file}” is a folder, not a file.", file=file)
    if denied:
        return say("You do not have permission to use “{file}”.", file=file)
    if isinstance(error, FileNotFoundError | NotADirectoryError | FileExistsError):
        return say("“{file}” or its folder does not exist.", file=file)
    detail = str(error) if isinstance(error, sqlite3.Error) else getattr(error, "strerror", "")
    return say("“{file}” cannot be used: {cause}", file=file, cause=detail or repr(error))


def _held_open(path: Path) -> bool:
    """Python reports a file that Windows will not share as it does one that is forbidden."""
    if sys.platform == "win32":
        import _winapi as windows

        try:
            alone = windows.CreateFile(
                str(path), windows.GENERIC_READ, 0, 0, windows.OPEN_EXISTING, 0, 0
            )
        except OSError as error:
            return error.winerror == 32  # ERROR_SHARING_VIOLATION
        windows.CloseHandle(alone)
    return False
