"""Drawings made once and then copied, since painting from Python is what slows a click."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from ui.widgets import theme
from ui.widgets.pictures import density_of, painting


def drawing(size: QSize, density: float, paint: Callable[..., None], *what: object) -> QPixmap:
    """What `paint(painter, area, *what)` draws on a clear ground."""
    with painting(size, density) as (pixmap, painter):
        paint(painter, QRectF(0, 0, size.width(), size.height()), *what)
    return pixmap


def stamp(painter: QPainter, area: QRect, paint: Callable[..., None], *what: Hashable) -> None:
    """For small things that depend on nothing but `what`, the theme and the text size."""
    look = density_of(painter), theme.colours().name, theme.px(100)
    painter.drawPixmap(area.topLeft(), _kept(area.width(), area.height(), look, paint, what))


@lru_cache(maxsize=256)
def _kept(
    width: int,
    height: int,
    look: tuple[float, str, int],
    paint: Callable[..., None],
    what: tuple[Hashable, ...],
) -> QPixmap:
    return drawing(QSize(width, height), look[0], paint, *what)
