"""Lets the whole window scroll when large text leaves too little room for a screen."""

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from ui.widgets.tabbing import in_reading_order
from ui.widgets.theme import px

# The property in which a screen says what it needs. Pages wrap and scroll by themselves.
ROOM = "room"
# The property of a screen whose main button is kept in view, however large the text.
PLAYED_ON = "played_on"
PAGE = QSize(850, 320)
WIDE_PAGE = QSize(1024, 320)
BOARD_AND_SIDE = QSize(1260, 600)

_PAGES = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class Canvas(QScrollArea):
    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content, self._needed = content, QSize(0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would load every class of widget
        self.setWidget(content)
        content.setAutoFillBackground(False)
        # Sized here and not by its layout, which would grow it rather than share the room out.
        content.setMinimumSize(1, 1)
        self._laid_out = QTimer(self, singleShot=True, interval=0)
        self._laid_out.timeout.connect(self._scroll_to_the_form)

    def make_room(self, needed: QSize) -> None:
        """For a screen that needs that much at the usual text size."""
        self._needed = QSize(px(needed.width()), px(needed.height()))
        self._fit()

    def _fit(self) -> None:
        # The size without scroll bars first, or bars that are no longer needed would stay.
        whole = self.maximumViewportSize()
        fits = whole.expandedTo(self._needed) == whole
        self._content.resize(whole if fits else self.viewport().size().expandedTo(self._needed))
        self._laid_out.start()

    def show_the_form(self) -> None:
        if self._scrolls:
            self._laid_out.start()

    @property
    def _scrolls(self) -> bool:
        return self._content.size() != self.viewport().size()

    def _scroll_to_the_form(self) -> None:
        """The rest of the board, the guide and the log give way to it."""
        screens = (w for w in self._content.children() if isinstance(w, QWidget) and w.isVisible())
        if (screen := next((each for each in screens if each.property(PLAYED_ON)), None)) is None:
            return
        from ui.widgets.forms.panel import DecisionPanel

        room = self.viewport().size()
        forms: list[QWidget] = []
        for panel in screen.findChildren(DecisionPanel):
            panel.keep_within(room.height())
            forms.append(panel)
        if not self._scrolls:
            return
        forms += [b for b in screen.findChildren(QPushButton) if b.property("kind") == "primary"]
        if form := next((each for each in forms if each.isVisible()), None):
            corner = form.mapTo(self._content, QPoint(form.width(), form.height()))
            self.horizontalScrollBar().setValue(corner.x() - room.width() + px(4))
            # Down to the footer, if the form leaves room for it.
            self.verticalScrollBar().setValue(
                max(corner.y() - form.height() - px(4), corner.y() - room.height())
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Page Up and Page Down reach text that the keyboard cannot be put in."""
        if not (way := _PAGES.get(Qt.Key(event.key()))):
            super().keyPressEvent(event)
            return
        from PySide6.QtWidgets import QTextBrowser

        for area in (*in_reading_order(self._content), self):
            if isinstance(area, QScrollArea | QTextBrowser):
                bar = area.verticalScrollBar()
                bar.setValue(bar.value() + way * bar.pageStep() * 4 // 5)
