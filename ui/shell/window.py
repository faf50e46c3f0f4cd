"""The one window: a pile of screens, of which the top one shows."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from companion.engine.errors import Refusal
from companion.engine.text import say
from ui.shell import places
from ui.shell.canvas import Canvas
from ui.shell.home import Home
from ui.shell.notice import Notice
from ui.shell.preferences import Preferences
from ui.widgets import language, theme
from ui.widgets.buttons import shortcut
from ui.widgets.layout import column, discard, holder

if TYPE_CHECKING:
    from companion.saves.library import Library
    from ui.shell.dice_tray import DiceTray
    from ui.shell.open_game import OpenGame

# Screens are kept with the way to build them, for when the language or the theme changes.
Build = Callable[[], QWidget]

SMALLEST = QSize(1024, 600)


class Window(QMainWindow):
    closed = Signal()
    library_changed = Signal()

    def __init__(self, saves: Path, preferences: Preferences) -> None:
        super().__init__()
        self.saves = saves
        self.preferences = preferences
        self.painted = False
        self.playing: OpenGame | None = None
        self._library: Library | None = None
        self._tray: DiceTray | None = None
        self._pile: list[tuple[Build, QWidget]] = []
        self._dress()
        self._stage = column()
        self._canvas = Canvas(holder(self._stage), SMALLEST)
        self.setCentralWidget(self._canvas)
        self.notice = Notice(self)
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(preferences.layout("window")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1440, 810)))
        shortcut(self, "F3", self.show_dice)
        shortcut(self, "F4", lambda: places.shortcuts(self))
        shortcut(self, "Ctrl+,", lambda: places.settings(self))
        shortcut(self, "Ctrl+Q", self.close)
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
        if self.attempt(lambda: self.library):
            self.library_changed.emit()

    def attempt(self, action: Callable[[], object]) -> bool:
        """Runs something that may be refused, and says why if it is."""
        try:
            action()
        except Refusal as refusal:
            self.notice.warn(refusal.text)
            return False
        return True

    # Screens

    @property
    def top(self) -> QWidget:
        return self._pile[-1][1]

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
        builds = [build for build, _ in self._pile]
        self._drop_to(0)
        if self._tray is not None:
            discard(self._tray)
            self._tray = None
        self._dress()
        self._canvas.fit()
        for build in builds:
            self.go(build)

    def show_dice(self) -> None:
        from ui.shell.dice_tray import DiceTray

        self._tray = self._tray or DiceTray(self)
        self._tray.open()

    def _reveal(self) -> None:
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or QApplication.activePopupWidget():
            super().keyPressEvent(event)
        elif self.notice.isVisible():
            self.notice.dismiss()
        else:
            getattr(self.top, "escape", self.back)()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.set("window", self.saveGeometry())
        self.preferences.flush()
        self._leave_game()
        if self._library is not None:
            self._library.close()
        self.closed.emit()
