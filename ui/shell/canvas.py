"""Lets the whole window scroll when large text leaves too little room for a game."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from ui.widgets.theme import px


class Canvas(QScrollArea):
    def __init__(self, content: QWidget, smallest: QSize) -> None:
        super().__init__()
        self._content, self._smallest = content, smallest
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        # Sized here and not by its layout, which would grow it rather than share the room out.
        content.setMinimumSize(1, 1)

    def fit(self) -> None:
        needed = QSize(px(self._smallest.width()), px(self._smallest.height()))
        self._content.resize(self.viewport().size().expandedTo(needed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)
