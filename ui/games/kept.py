"""A widget's picture, for when it is repainted because it moved or a neighbour changed."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from ui.widgets import theme
from ui.widgets.pictures import density_of, painting


class Kept:
    def __init__(self) -> None:
        self._shown: object = None
        self._picture = QPixmap()

    def paint(
        self, painter: QPainter, size: QSize, shown: object, draw: Callable[[QPainter], object]
    ) -> None:
        """Calls `draw` only if `shown`, which is all that the picture depends on, has changed."""
        density = density_of(painter)
        if (shown := (shown, size, density, theme.colours())) != self._shown:
            with painting(size, density) as (picture, fresh):
                draw(fresh)
            self._shown, self._picture = shown, picture
        painter.drawPixmap(0, 0, self._picture)
