"""The one window: a pile of screens, of which the top one shows."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from companion.engine.errors import Refusal
from companion.engine.text import say
from ui.shell import places
from ui.shell.canvas import ROOM, Canvas
from ui.shell.frame import CARRIED
from ui.shell.home import Home
from ui.shell.notice import Notice
from ui.shell.preferences import Preferences
from ui.widgets import language, theme
from ui.widgets.buttons import shortcut
from ui.widgets.layout import column, discard, holder
from ui.widgets.tabbing import tab_in_reading_order

if TYPE_CHECKING:
    from companion.saves.errors import UnusableFile
    from companion.saves.library import Library
    from ui.shell.dice_tray import DiceTray
    from ui.shell.open_game import OpenGame

# Screens are kept with the way to build them, for when the language or the theme changes.
Build = Callable[[], QWidget]

SMALLEST = QSize(1024, 600)


class Window(QMainWindow):
    closed = Signal()
    resized = Signal()
    library_changed = Signal()
    moved = Signal(object)  # to another file of saved games
    _checked = Signal(object, object)  # from the backups' thread: a library, and any fault in it

    def __init__(self, saves: Path, preferences: Preferences) -> None:
        super().__init__()
        self.saves = saves
        self.preferences = preferences
        self.painted = False
        self.playing: OpenGame | None = None
        self.fault: UnusableFile | None = None  # why there is no library
        self._library: Library | None = None
        self._tray: DiceTray | None = None
        self._pile: list[tuple[Build, QWidget]] = []
        self._dress()
        self._stage = column()
        self._canvas = Canvas(holder(self._stage))
        self.setCentralWidget(self._canvas)
        self.notice = Notice(self)
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(preferences.layout("window")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1440, 810)))
        shortcut(self, "F3", self.show_dice)
        shortcut(self, "F4", lambda: places.shortcuts(self))
        shortcut(self, "Ctrl+,", lambda: places.settings(self))
        shortcut(self, "Ctrl+Q", self.close)
        self.setAcceptDrops(True)
        self._checked.connect(self._after_the_check, Qt.ConnectionType.QueuedConnection)
        self.go(lambda: Home(self))

    # Saved games

    @property
    def has_library(self) -> bool:
        return self._library is not None

    @property
    def library(self) -> Library:
        """Opened just after the first paint, before any click is handled."""
        if self._library is None:
            from companion.saves.library import Library

            self._library = Library(self.saves)
        return self._library

    def open_library(self) -> None:
        from companion.saves.errors import UnusableFile

        self.close_library()
        try:
            library = self.library
        except UnusableFile as fault:
            self.fault = fault
        else:
            day = library.keeper.start_day()
            day.add_done_callback(lambda done: self._checked.emit(library, done.exception()))
        self.library_changed.emit()

    def close_library(self) -> None:
        if self._library is not None:
            self._library.close()
        self._library = self.fault = None

    def move_to(self, saves: Path) -> None:
        self.saves, self.fault = saves, None
        self.moved.emit(saves)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Runs something that may be refused, and says why if it is."""

        def again() -> None:
            if self.attempt(action):
                self.library_changed.emit()

        try:
            action()
        except Refusal as refusal:
            from ui.shell.safety import failed_write

            failed_write.explain(self, refusal, again)
            return False
        return True

    def _after_the_check(self, library: Library, fault: BaseException | None) -> None:
        from companion.saves.errors import DamagedFile

        if library is not self._library:
            return
        if isinstance(fault, DamagedFile):  # a large file, which was listed before it was read
            self.fault = fault
            self.library_changed.emit()
        elif trouble := library.keeper.trouble:
            self.notice.warn(trouble)

    # Screens

    @property
    def top(self) -> QWidget:
        return self._pile[-1][1]

    @property
    def shows_game(self) -> bool:
        return self.playing is not None and len(self._pile) > 1

    def go(self, build: Build) -> None:
        screen = build()
        self.notice.dismiss()
        if self._pile:
            self.top.hide()
        self._pile.append((build, screen))
        self._stage.addWidget(screen)
        self._reveal()

    def back(self) -> None:
        if len(self._pile) == 2:
            self.go_home()
        elif len(self._pile) > 2:
            self._drop_to(len(self._pile) - 1)
            self._reveal()

    def go_home(self, *, listing: bool = True) -> None:
        """Without `listing`, when only passing through on the way to a game."""
        self._drop_to(1)
        self._leave_game()
        if listing:
            self.library_changed.emit()
            self._reveal()

    def rebuild(self) -> None:
        """After a change of language, theme or text size."""
        from ui.widgets.carrying import carry_inputs

        pile = list(self._pile)  # dropped screens last until the next turn of the event loop
        self._drop_to(0)
        if self._tray is not None:
            discard(self._tray)
            self._tray = None
        self._dress()
        for build, old in pile:
            self.go(build)
            if old.property(CARRIED):
                carry_inputs(old, self.top)

    def show_dice(self) -> None:
        from ui.shell.dice_tray import DiceTray

        self._tray = self._tray or DiceTray(self)
        self._tray.open()

    def fit_screen(self) -> None:
        self._canvas.make_room(self.top.property(ROOM) or SMALLEST)

    def _reveal(self) -> None:
        self.fit_screen()
        self._canvas.ensureVisible(0, 0)
        self.top.show()
        (self.top.focusWidget() or self.top).setFocus()

    def _drop_to(self, depth: int) -> None:
        self.notice.dismiss()
        while len(self._pile) > depth:
            screen = self._pile.pop()[1]
            self._stage.removeWidget(screen)
            discard(screen)

    def _leave_game(self) -> None:
        if self.playing is not None:
            self.playing.close()
            self.playing = None

    def _dress(self) -> None:
        language.use(self.preferences.language)
        theme.use(self.preferences.theme, self.preferences.text_size / 100)
        self.setWindowTitle(language.tr(say("DEFCON Companion")))

    # Events

    def event(self, event: QEvent) -> bool:
        # While a notice shows, Esc is its own and no form's.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() == Qt.Key.Key_Escape and self.notice.isVisible())
            return event.isAccepted()
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_in_reading_order(self, forward) or super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or QApplication.activePopupWidget():
            super().keyPressEvent(event)
        elif self.notice.isVisible():
            self.notice.dismiss()
        else:
            getattr(self.top, "escape", self.back)()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move, which deletes the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        from ui.shell.safety import exchange

        urls = event.mimeData().urls()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        exchange.import_files(self, [Path(url.toLocalFile()) for url in urls if url.isLocalFile()])

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()
        self.resized.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.set("window", self.saveGeometry())
        self.preferences.flush()
        self._leave_game()
        if self._library is not None:
            self._library.close()
        self.closed.emit()
