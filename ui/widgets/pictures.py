"""Pictures to paint once and then copy, since painting from Python is what slows a click."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap


def blank(size: QSize, density: float, ground: str | None = None) -> QPixmap:
    """Sharp on a screen of that density, and clear unless it has a `ground`."""
    picture = QPixmap(size * density)
    picture.setDevicePixelRatio(density)
    picture.fill(QColor(ground) if ground else Qt.GlobalColor.transparent)
    return picture


def density_of(painter: QPainter) -> float:
    """The screen's, or the television's when a board is painted enlarged."""
    return round(painter.deviceTransform().m11(), 3)


@contextmanager
def painting(size: QSize, density: float) -> Iterator[tuple[QPixmap, QPainter]]:
    """A clear picture, and a painter that draws smooth edges on it."""
    picture = blank(size, density)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield picture, painter
