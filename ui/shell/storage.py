"""The file of saved games that the window uses."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtCore import QObject, Qt, Signal

from companion.engine.errors import Refusal

if TYPE_CHECKING:
    from companion.engine.referee import Referee
    from companion.saves.errors import UnusableFile
    from companion.saves.library import Library
    from companion.saves.rescue import Rescue
    from companion.saves.saved_game import Listed, SavedGame


class GameInPlay(Protocol):
    saved: SavedGame
    referee: Referee[Any]
    seconds_saved: int


class Storage(QObject):
    changed = Signal()  # what it lists, or whether it can be used
    moved = Signal(object)  # to another file
    refused = Signal(object, object)  # a Refusal, and the way to try again
    troubled = Signal(object)  # why the day's backup was not made
    _checked = Signal(object, object)  # from the backups' thread: a library, and any fault in it

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.path = path
        self.fault: UnusableFile | None = None  # why there is no library
        self.playing: GameInPlay | None = None
        self._library: Library | None = None
        self._listed: tuple[object, list[Listed]] | None = None
        self._checked.connect(self._after_the_check, Qt.ConnectionType.QueuedConnection)

    @property
    def is_open(self) -> bool:
        return self._library is not None

    @property
    def library(self) -> Library:
        """Opened just after the first paint, before any click is handled."""
        if self._library is None:
            from companion.saves.library import Library

            self._library = Library(self.path)
        return self._library

    def open(self) -> None:
        from companion.saves.errors import UnusableFile

        self.close()
        try:
            library = self.library
        except UnusableFile as fault:
            self.fault = fault
        else:
            day = library.keeper.start_day()
            day.add_done_callback(lambda done: self._checked.emit(library, done.exception()))
        self.changed.emit()

    def close(self) -> None:
        if self._library is not None:
            self._library.close()
        self._library = self.fault = None

    def stamp(self) -> object:
        """Changes when the file is written, by anybody."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        writes = self._library.keeper.writes if self._library else 0
        return self.path, status.st_mtime_ns, status.st_size, writes

    def listing(self) -> list[Listed]:
        """The same list for as long as the file has not changed."""
        stamp = self.stamp()
        if self._listed is None or self._listed[0] != stamp:
            self._listed = stamp, self.library.listing()
        return self._listed[1]

    def roster(self) -> list[str]:
        from companion.saves.roster import roster

        with suppress(Refusal):  # a name can still be typed
            return roster(self.listing())
        return []

    def rescue(self) -> Rescue | None:
        """Before the open game is let go, in case memory holds its only copy."""
        if self.playing is None or self._library is None:
            return None
        with suppress(Refusal):
            return self._library.rescue(self.playing.referee, self.playing.seconds_saved)
        return None

    def move_to(self, path: Path) -> None:
        self.path, self.fault = path, None
        self.moved.emit(path)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Runs something that may be refused, and has the reason shown if it is."""

        def again() -> None:
            if self.attempt(action):
                self.changed.emit()

        try:
            action()
        except Refusal as refusal:
            self.refused.emit(refusal, again)
            return False
        return True

    def _after_the_check(self, library: Library, fault: BaseException | None) -> None:
        from companion.saves.errors import DamagedFile

        if library is not self._library:
            return
        if isinstance(fault, DamagedFile):  # a large file, which was listed before it was read
            self.fault = fault
            self.changed.emit()
        elif trouble := library.keeper.trouble:
            self.troubled.emit(trouble)
