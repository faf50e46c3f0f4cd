"""Each seat's marker: its colour, and a shape for those who cannot tell the colours apart."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from companion.engine.overview import Seat, Shape
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.pictures import stamp

# Corners, their distance from the centre (alternating), and how far the shape sits low.
_POLYGONS: dict[Shape, tuple[int, tuple[float, ...], float]] = {
    "triangle": (3, (1.2,), 0.26),
    "diamond": (4, (1.1,), 0.0),
    "hexagon": (6, (1.05,), 0.0),
    "star": (10, (1.15, 0.55), 0.08),
}


def outline(shape: Shape, centre: QPointF, radius: float) -> QPainterPath:
    return _outline(shape, radius).translated(centre)


@lru_cache(maxsize=256)
def _outline(shape: Shape, radius: float) -> QPainterPath:
    path, centre = QPainterPath(), QPointF()
    if shape == "circle":
        path.addEllipse(centre, radius * 0.95, radius * 0.95)
    elif shape == "square":
        half = radius * 0.85
        path.addRoundedRect(QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half), 2, 2)
    else:
        corners, reach, drop = _POLYGONS[shape]
        for corner in range(corners):
            angle, far = math.tau * corner / corners, reach[corner % len(reach)]
            point = centre + QPointF(math.sin(angle) * far, drop - math.cos(angle) * far) * radius
            (path.lineTo if corner else path.moveTo)(point)
        path.closeSubpath()
    return path


def paint_marker(
    painter: QPainter, seat: Seat, centre: QPointF, radius: float, *, ghost: bool = False
) -> None:
    """A ghost shows where the marker is going to be."""
    _paint(painter, seat.colour, seat.shape, centre, radius, ghost)


def stamp_marker(
    painter: QPainter, seat: Seat, centre: QPointF, radius: float, *, ghost: bool = False
) -> None:
    """The same from a kept picture, on the nearest pixel: for a screen that has many."""
    reach = math.ceil(1.3 * radius) + 1
    area = QRect(round(centre.x()) - reach, round(centre.y()) - reach, 2 * reach, 2 * reach)
    stamp(painter, area, _paint_centred, seat.colour, seat.shape, radius, ghost)


def _paint_centred(
    painter: QPainter, area: QRectF, colour: str, shape: Shape, radius: float, ghost: bool
) -> None:
    _paint(painter, colour, shape, area.center(), radius, ghost)


def _paint(
    painter: QPainter, colour: str, shape: Shape, at: QPointF, radius: float, ghost: bool = False
) -> None:
    pen, brush = _inks(colour, ghost)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(brush)
    painter.drawPath(outline(shape, at, radius))
    painter.restore()


@cache
def _inks(colour: str, ghost: bool) -> tuple[QPen, QBrush]:
    if ghost:
        return QPen(QColor(colour), 1.6, Qt.PenStyle.DotLine), QBrush(theme.tinted(colour, 0.18))
    return QPen(QColor(colour).darker(150), 1), QBrush(QColor(colour))


def seat_icon(seat: Seat) -> QIcon:
    return _icon(seat.colour, seat.shape)


@cache
def _icon(colour: str, shape: Shape) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _paint(painter, colour, shape, QPointF(24, 24), 20)
    return QIcon(pixmap)


class Mark(QLabel):
    """A seat's marker before its name. With no seat, it takes no room."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = theme.px(size)
        self._icon: QIcon | None = None

    def set(self, seat: Seat | None) -> None:
        if seat and (icon := seat_icon(seat)) is not self._icon:
            self._icon = icon
            self.setPixmap(icon.pixmap(self._size))
        self.setHidden(seat is None)


class Marker(QWidget):
    def __init__(self, seat: Seat, size: int = 20) -> None:
        super().__init__()
        self.setFixedSize(theme.px(size), theme.px(size))
        self._seat = seat
        self.setAccessibleName(tr(seat.name))

    def set(self, seat: Seat) -> None:
        if seat != self._seat:
            self._seat = seat
            self.setAccessibleName(tr(seat.name))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            stamp_marker(painter, self._seat, QRectF(self.rect()).center(), self.width() * 0.42)
