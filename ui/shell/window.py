"""The one window. It puts the parts together and takes the desktop's events; no screen holds it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from companion.engine.errors import Refusal
from ui.shell.common.notice import Notice
from ui.shell.pages import Pages, dress
from ui.shell.preferences import Preferences
from ui.shell.scale import LEAST, scale_for
from ui.shell.stack import ScreenStack
from ui.shell.storage import Storage
from ui.widgets import theme
from ui.widgets.buttons import shortcut
from ui.widgets.keyboard import KeyFilter
from ui.widgets.layout import column, finish_layouts, holder
from ui.widgets.tabbing import tab_in_reading_order

if TYPE_CHECKING:  # PySide builds each class that is imported
    from PySide6.QtGui import (
        QCloseEvent,
        QDragEnterEvent,
        QDropEvent,
        QPaintEvent,
        QResizeEvent,
        QShowEvent,
    )

    from ui.shell.table.open_game import OpenGame


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, saves: Path, preferences: Preferences, size: QSize | None = None) -> None:
        super().__init__()
        self.preferences = preferences
        self.painted = False
        self.setMinimumSize(LEAST)
        if size is not None:
            self.resize(size)
        elif not self.restoreGeometry(preferences.layout("window")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1440, 810)))
        dress(self, preferences)
        self.storage = Storage(saves, self)
        self.stack = ScreenStack()
        self.notice = Notice()
        self.setCentralWidget(holder(column((self.stack, 1), self.notice, gap=0)))
        self.pages = Pages(self.stack, self.storage, preferences, self.notice)
        self.context = self.pages.context
        shortcut(self, "F3", self.pages.dice)
        shortcut(self, "F4", self.pages.shortcuts)
        shortcut(self, "Ctrl+,", self.pages.settings)
        shortcut(self, "Ctrl+Q", self.close)
        self.setAcceptDrops(True)
        self.keys = KeyFilter(self)
        self.stack.turned.connect(self.notice.dismiss)
        self.notice.toggled.connect(self.stack.give_way)
        self.storage.troubled.connect(self.notice.warn)
        self.storage.refused.connect(self._explain)

    @property
    def top(self) -> QWidget:
        return self.stack.top

    @property
    def playing(self) -> OpenGame | None:
        return self.pages.playing

    def open_library(self) -> None:
        """The slow half of the launch, which follows the first paint."""
        self.storage.open()

    def _explain(self, refusal: Refusal, again: Callable[[], object]) -> None:
        from ui.shell.safety import failed_write

        failed_write.explain(self.context, refusal, again)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.UpdateRequest:
            finish_layouts()  # or each step towards the new layout would be painted
        # While a notice shows, Esc is its own and no form's.
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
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
            getattr(self.top, "escape", self.pages.back)()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move, which deletes the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        from ui.shell.safety import exchange

        urls = event.mimeData().urls()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        exchange.import_files(
            self.context, [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted = True

    def roster(self) -> list[str]:
        return self.storage.roster()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.keys)

    def _fit_the_room(self) -> None:
        if scale_for(self.size(), self.preferences.text_size) != theme.scale():
            self.pages.rebuild()

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._fit_the_room)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.set("window", self.saveGeometry())
        self.preferences.flush()
        self.pages.leave_game()
        self.storage.close()
        self.closed.emit()
