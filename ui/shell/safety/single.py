"""One window for each file of saved games: a second copy brings the first forward and ends."""

import os
import sys
import tempfile
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from companion.engine import cache

PATIENCE = 5.0  # seconds, for a first copy that is itself still starting
STALE = 60.0  # seconds, after which a letter's writer has surely gone


class Claim(QObject):
    """A courtesy, not the guard: each game's seal keeps two writers apart whatever happens.

    A second copy leaves a letter in a folder that the first watches. A socket would have every
    evening load Qt's network libraries.
    """

    knocked = Signal(object)  # the records that the second copy was to open

    def __init__(self, saves: Path) -> None:
        super().__init__()
        self._watcher: QFileSystemWatcher | None = None
        self._take(saves)

    @property
    def contested(self) -> bool:
        locked_out = self._lock.error() == QLockFile.LockError.LockFailedError
        return locked_out and not self._lock.isLocked()

    def knock(self, records: Sequence[Path] = ()) -> bool:
        """Whether the first copy came forward. One that hangs must not keep the players out."""
        _let_the_first_copy_forward()
        letter = self._letterbox / f"{self._name}.{os.getpid()}.letter"
        deadline = time.monotonic() + PATIENCE
        try:
            self._letterbox.mkdir(parents=True, exist_ok=True)
            draft = letter.with_suffix(".draft")
            draft.write_bytes(b"\0".join(os.fsencode(path.absolute()) for path in records))
            draft.replace(letter)
        except OSError:
            return False
        while os.path.lexists(letter) and time.monotonic() < deadline:
            if self._lock.tryLock(0):  # the first copy has ended
                break
            time.sleep(0.02)
        return not _take_away(letter) and not self._lock.isLocked()

    def listen(self) -> None:
        if self._lock.isLocked() and self._watcher is None:
            with suppress(OSError):
                self._letterbox.mkdir(parents=True, exist_ok=True)
                self._watcher = QFileSystemWatcher([str(self._letterbox)], self)
                self._watcher.directoryChanged.connect(self._answer)
            self._answer()

    def follow(self, saves: Path) -> None:
        self.release()
        self._take(saves)
        self.listen()

    def release(self) -> None:
        if self._watcher is not None:
            self._watcher.directoryChanged.disconnect(self._answer)
            self._watcher.deleteLater()
            self._watcher = None
        self._lock.unlock()

    @property
    def _letterbox(self) -> Path:
        return cache.folder() / "letters"

    def _take(self, saves: Path) -> None:
        # Not beside the saves, whose folder may be read-only or shared between computers.
        whose = os.fsencode(f"{os.path.expanduser('~')}\0{os.path.realpath(saves)}")  # noqa: PTH111 (Path's raises)
        # Not hashlib, which would load OpenSSL before the first screen.
        self._name = f"defcon-companion-{zlib.crc32(whose):08x}{zlib.adler32(whose):08x}"
        self._lock = QLockFile(str(Path(tempfile.gettempdir(), f"{self._name}.lock")))
        self._lock.setStaleLockTime(0)  # stale only once its process has gone
        self._lock.tryLock(0)

    def _answer(self) -> None:
        for letter in list(self._letterbox.glob(f"{self._name}.*.letter")):
            try:
                names, age = letter.read_bytes(), time.time() - letter.stat().st_mtime
            except OSError:
                continue
            if _take_away(letter) and age < STALE:
                self.knocked.emit([Path(os.fsdecode(each)) for each in names.split(b"\0") if each])


def _take_away(letter: Path) -> bool:
    """Only one of the two copies can, and that one opens the records."""
    try:
        letter.unlink()
    except OSError:
        return False
    return True


def _let_the_first_copy_forward() -> None:
    """Windows lets a window take the front only with leave from the program that has it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
    QApplication.alert(window)  # where the desktop refuses the above
