"""Pictures to paint once and then copy, since painting from Python is what slows a click."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from ui.widgets import theme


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
    picture.swap(picture.copy())  # without the paint engine, which outweighs a small picture


def drawing(size: QSize, density: float, paint: Callable[..., None], *what: object) -> QPixmap:
    """What `paint(painter, area, *what)` draws on a clear ground."""
    with painting(size, density) as (pixmap, painter):
        paint(painter, QRectF(0, 0, size.width(), size.height()), *what)
    return pixmap


def reach(area: QRect) -> QRect:
    """What to repaint for a picture there: on a screen at 125%, it may round a pixel beyond."""
    return area if area.isEmpty() else area.adjusted(-1, -1, 1, 1)


def stamp(painter: QPainter, area: QRect, paint: Callable[..., None], *what: Hashable) -> None:
    """For small things that depend on nothing but `what`, the theme and the text size."""
    look = density_of(painter), theme.colours().name, theme.px(100)
    painter.drawPixmap(area.topLeft(), _stamped(area.width(), area.height(), look, paint, what))


@lru_cache(maxsize=160)
def _stamped(
    width: int,
    height: int,
    look: tuple[float, str, int],
    paint: Callable[..., None],
    what: tuple[Hashable, ...],
) -> QPixmap:
    return drawing(QSize(width, height), look[0], paint, *what)


class Kept:
    """A widget's own picture. One that goes back and forth between looks may keep `many`."""

    def __init__(self, many: int = 1) -> None:
        self._pictures: deque[tuple[object, QPixmap]] = deque(maxlen=many)

    def paint(
        self, painter: QPainter, size: QSize, shown: object, draw: Callable[[QPainter], object]
    ) -> None:
        """Calls `draw` only if `shown`, which is all that the picture depends on, is new."""
        density = density_of(painter)
        wanted = shown, size, density, theme.colours()
        picture = next((each for of, each in self._pictures if of == wanted), None)
        if picture is None:
            with painting(size, density) as (picture, fresh):
                draw(fresh)
            self._pictures.appendleft((wanted, picture))
        painter.drawPixmap(0, 0, picture)
