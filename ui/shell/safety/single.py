"""One window for each file of saved games: a second copy brings the first forward and ends."""

from __future__ import annotations

import json
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCryptographicHash, QLockFile, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE = 5.0  # seconds, for a first copy that is itself still starting


class Claim(QObject):
    """A courtesy, not the guard: each game's seal keeps two writers apart whatever happens."""

    knocked = Signal(object)  # the records that the second copy was to open

    def __init__(self, saves: Path) -> None:
        super().__init__()
        self._server: QLocalServer | None = None
        self._take(saves)

    @property
    def contested(self) -> bool:
        locked_out = self._lock.error() == QLockFile.LockError.LockFailedError
        return locked_out and not self._lock.isLocked()

    def knock(self, records: Sequence[Path] = ()) -> bool:
        """Whether the first copy came forward. One that hangs must not keep the players out."""
        from PySide6.QtNetwork import QLocalSocket

        _let_the_first_copy_forward()
        deadline = time.monotonic() + PATIENCE
        while (left := deadline - time.monotonic()) > 0 and not self._lock.tryLock(50):
            door = QLocalSocket()
            door.connectToServer(self._name)
            if door.waitForConnected(200):
                door.write(json.dumps([str(path.absolute()) for path in records]).encode() + b"\n")
                if door.waitForReadyRead(int(left * 1000)):
                    return True
        return False

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        if self._lock.isLocked() and self._server is None:
            QLocalServer.removeServer(self._name)  # left by a crash
            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._answer)
            self._server.listen(self._name)

    def follow(self, saves: Path) -> None:
        self.release()
        self._take(saves)
        self.listen()

    def release(self) -> None:
        if self._server is not None:
            self._server.close()
            self._server = None
        self._lock.unlock()

    def _take(self, saves: Path) -> None:
        # Not beside the saves, whose folder may be read-only or shared between computers.
        whose = os.fsencode(f"{os.path.expanduser('~')}\0{os.path.realpath(saves)}")  # noqa: PTH111 (Path's raises)
        # Not hashlib, which would load OpenSSL before the first screen.
        digest = QCryptographicHash.hash(whose, QCryptographicHash.Algorithm.Sha256)
        self._name = f"defcon-companion-{bytes(digest.data()).hex()[:16]}"
        self._lock = QLockFile(str(Path(tempfile.gettempdir(), f"{self._name}.lock")))
        self._lock.setStaleLockTime(0)  # stale only once its process has gone
        self._lock.tryLock(0)

    def _answer(self) -> None:
        while self._server and (visitor := self._server.nextPendingConnection()):
            visitor.disconnected.connect(visitor.deleteLater)
            visitor.readyRead.connect(partial(self._hear, visitor))
            self._hear(visitor)

    def _hear(self, visitor: QLocalSocket) -> None:
        if visitor.canReadLine():
            names = json.loads(bytes(visitor.readLine().data()))
            visitor.write(b"here")
            visitor.flush()
            self.knocked.emit([Path(name) for name in names])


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
