"""A widget's picture, for when it is repainted because it moved or a neighbour changed."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from ui.widgets import theme
from ui.widgets.pictures import density_of, painting


class Kept:
    """A widget that goes back and forth between a few looks may keep that `many`."""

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
