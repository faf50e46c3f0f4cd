"""Draws a game's picture to fill its cover. Most launches find the result kept, and skip this."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from ui.widgets import theme
from ui.widgets.pictures import painting

SUBJECT = 0.64  # how far down a picture its subject is


def drawn(svg: bytes, size: QSize, density: float, radius: int) -> QImage:
    width, height = size.width(), size.height()
    area = QRectF(0, 0, width, height)
    with painting(size, density) as (picture, painter):
        painter.fillRect(area, QColor(theme.DARK.wash))
        if svg:
            drawing = QSvgRenderer(svg)
            filling = (
                drawing.viewBoxF()
                .size()
                .scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
            )
            # The subject stays in the middle, and the sky gives way first.
            top = min(0, max(height - filling.height(), height / 2 - SUBJECT * filling.height()))
            place = QRectF(QPointF((width - filling.width()) / 2, top), filling)
            drawing.render(painter, place)
        shade = QLinearGradient(0, height - 7 * radius, 0, height)  # behind the title
        shade.setColorAt(0, theme.tinted("black", 0))
        shade.setColorAt(1, theme.tinted("black", 0.55))
        painter.fillRect(area, shade)
        corners = QPainterPath()
        corners.addRect(area.adjusted(-1, -1, 1, 0))
        corners.addRoundedRect(area.adjusted(0, 0, 0, radius), radius, radius)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(corners, QColor("black"))
    return picture.toImage()
