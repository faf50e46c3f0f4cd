"""The game's pieces, and a brush that paints them at any size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QStaticText
from PySide6.QtWidgets import QWidget

from companion.engine.overview import Seat
from ui.widgets import theme
from ui.widgets.markers import paint_marker
from ui.widgets.pictures import Kept

LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)

# Outlines on a grid of 12 by 12: each piece is a few lines through these points.
_PIECES: dict[str, tuple[tuple[float, ...], ...]] = {
    "barrel": (
        (3, 1, 9, 1, 10, 4, 10, 8, 9, 11, 3, 11, 2, 8, 2, 4, 3, 1),
        (2, 4, 10, 4),
        (2, 8, 10, 8),
    ),
    # With a lid and a handle, as on the lessons' cards.
    "crate": (
        (1.5, 1.5, 10.5, 1.5, 10.5, 10.5, 1.5, 10.5, 1.5, 1.5),
        (1.5, 4.3, 10.5, 4.3),
        (4.8, 7, 7.2, 7),
    ),
    "local": ((6, 1, 8, 3, 7, 5.5, 10, 11, 2, 11, 5, 5.5, 4, 3, 6, 1),),
    "tank": ((1, 11, 1, 5, 6, 2, 11, 5, 11, 11, 1, 11), (1, 5, 11, 5)),
    "police": ((6, 1, 10.5, 2.5, 10, 8, 6, 11, 2, 8, 1.5, 2.5, 6, 1),),
    "pipeline": ((1, 6, 11, 6, 11, 10, 1, 10, 1, 6), (6, 6, 6, 2.5), (3.5, 2.5, 8.5, 2.5)),
    "refinery": ((1, 11, 1, 7, 4, 5, 4, 7, 8, 5, 8, 1, 11, 1, 11, 11, 1, 11),),
    "rebel": ((6, -1, 13, 12, -1, 12, 6, -1),),
}


@cache
def _outline(piece: str) -> QPainterPath:
    path = QPainterPath()
    for line in _PIECES[piece]:
        path.moveTo(line[0], line[1])
        for x, y in zip(line[2::2], line[3::2], strict=True):
            path.lineTo(x, y)
    return path


@cache
def typeface(size: int, bold: bool = False) -> tuple[QFont, QFontMetricsF]:
    """At its plain size: the brush does the scaling."""
    font = theme.font(bold=bold)
    font.setPixelSize(size)
    return font, QFontMetricsF(font)


@lru_cache(maxsize=1024)
def _laid_out(words: str, size: int, bold: bool, room: float) -> tuple[QStaticText, float, float]:
    """With its width and height. Shaping a word takes longer than drawing it."""
    metrics = typeface(size, bold)[1]
    line = QStaticText(metrics.elidedText(words, Qt.TextElideMode.ElideRight, room))
    line.setTextFormat(Qt.TextFormat.PlainText)
    return line, metrics.horizontalAdvance(line.text()), metrics.height()


@cache
def _colour(name: str) -> QColor:
    return QColor(name)


@cache
def _pen(colour: str | None) -> QPen:
    return QPen(QColor(colour), 1) if colour else QPen(Qt.PenStyle.NoPen)


def scale(zoom: float) -> float:
    return theme.px(100) / 100 * zoom


class Brush:
    """Takes lengths as they are at the smallest size."""

    def __init__(self, painter: QPainter, area: QRect | QRectF, zoom: float) -> None:
        factor = scale(zoom)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(factor, factor)
        self.painter, self.colours = painter, theme.colours()
        self.area = QRectF(0, 0, area.width() / factor, area.height() / factor)

    def box(
        self, area: QRectF, fill: str | QColor, edge: str | None = None, radius: float = 8
    ) -> None:
        self.painter.setPen(_pen(edge))
        self.painter.setBrush(QColor(fill))
        self.painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def words(
        self,
        area: QRectF,
        words: str,
        size: int,
        ink: str,
        align: Qt.AlignmentFlag = LEFT,
        *,
        bold: bool = False,
    ) -> float:
        """Elided to fit. Returns the width used."""
        line, width, height = _laid_out(words, size, bold, area.width())
        spare = area.width() - width
        x = area.x() + (0 if align is LEFT else spare / 2 if align is CENTRE else spare)
        self.painter.setFont(typeface(size, bold)[0])
        self.painter.setPen(_colour(ink))
        self.painter.drawStaticText(QPointF(x, area.y() + (area.height() - height) / 2), line)
        return width

    def piece(
        self, piece: str, x: float, y: float, ink: str, size: float = 13, fill: float = 0.25
    ) -> None:
        """Its left edge at `x`, centred on `y`."""
        self.painter.save()
        self.painter.translate(x, y - size / 2)
        self.painter.scale(size / 12, size / 12)
        pen = QPen(QColor(ink), min(1.1, 18 / size))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.painter.setPen(pen)
        self.painter.setBrush(theme.tinted(ink, fill))
        self.painter.drawPath(_outline(piece))
        self.painter.restore()

    def marker(self, seat: Seat, x: float, y: float, radius: float = 6) -> None:
        paint_marker(self.painter, seat, QPointF(x + radius, y), radius)

    def count(self, x: float, y: float, figure: str, ink: str) -> float:
        """The figure beside a piece at `x`. Returns where the next piece goes."""
        return x + 21 + self.words(QRectF(x + 15, y - 9, 60, 18), figure, 13, ink, bold=True)


Draw = Callable[[Brush], object]


@contextmanager
def brush(widget: QWidget, zoom: float) -> Iterator[Brush]:
    with QPainter(widget) as painter:
        yield Brush(painter, widget.rect(), zoom)


def paint_kept(widget: QWidget, kept: Kept, zoom: float, shown: object, draw: Draw) -> None:
    with QPainter(widget) as painter:
        brush_kept(painter, widget.size(), kept, zoom, shown, draw)


def brush_kept(
    painter: QPainter, size: QSize, kept: Kept, zoom: float, shown: object, draw: Draw
) -> None:
    """Brushes it again only if `shown`, which is all that `draw` depends on, has changed."""
    area = QRect(0, 0, size.width(), size.height())
    kept.paint(painter, size, (shown, zoom), lambda fresh: draw(Brush(fresh, area, zoom)))
