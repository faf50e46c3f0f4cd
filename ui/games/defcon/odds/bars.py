"""Shares of a whole, painted: a battle's chances, a power's hits."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.text import Text
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.theme import px


class Bar(QWidget):
    """Coloured shares from left to right, on an empty track."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self._shares: Sequence[tuple[float, str]] = ()
        self.setFixedHeight(px(height))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, name: Text, shares: Sequence[tuple[float, str]]) -> None:
        self.setAccessibleName(tr(name))
        if shares != self._shares:
            self._shares = shares
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        track = QPainterPath()
        track.addRoundedRect(area, area.height() / 2, area.height() / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(track, QColor(theme.colours().line))
            left = 0.0
            for share, colour in self._shares:
                width = share * area.width()
                piece = QPainterPath()
                gap = 2 if left and width > 4 else 0
                piece.addRect(QRectF(left + gap, 0, width - gap, area.height()))
                painter.fillPath(track.intersected(piece), QColor(colour))
                left += width
