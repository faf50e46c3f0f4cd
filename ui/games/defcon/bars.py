"""Shares of a whole, painted: a battle's chances, a budget, a row of troops."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.overview import Seat
from companion.engine.text import Text
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import paint_marker
from ui.widgets.theme import px


class Bar(QWidget):
    """Coloured shares from left to right, on an empty track."""

    def __init__(self, height: int = 10) -> None:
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


class Pieces(QWidget):
    """One marker for each troop or fleet standing, and a ghost for each one lost."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = px(size)
        self._ranks: list[tuple[Seat, bool]] = []  # each one's seat, and whether it has fallen
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, name: Text, seat: Seat, standing: int, lost: int) -> None:
        self.setAccessibleName(tr(name))
        if (ranks := [(seat, False)] * standing + [(seat, True)] * lost) != self._ranks:
            self._ranks = ranks
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(2 * self._size, self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self._size * 0.36
        # A large army closes ranks rather than leave the frame.
        gaps = max(1, len(self._ranks) - 1)
        pitch = min(self._size * 0.92, (self.width() - 2.6 * radius) / gaps)
        with QPainter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            for index, (seat, fallen) in reversed(list(enumerate(self._ranks))):
                centre = QPointF(1.3 * radius + index * pitch, self.height() / 2)
                paint_marker(painter, seat, centre, radius, ghost=fallen)
