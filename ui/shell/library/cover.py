"""A game's picture, with its title on it."""

from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

import resources
from companion.engine import cache
from companion.games import Listing
from ui.widgets.labels import Elided
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column
from ui.widgets.theme import px

_LOOK = 1  # one more for each change to `cover_art`, or the old pictures would be kept
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


class Cover(QWidget):
    """The pictures bring their own sky, so they are the same in both themes."""

    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self._game = listing.id
        self.setAccessibleName(tr(listing.title))
        self.setObjectName("cover")
        self.setMinimumHeight(px(96))
        self.setLayout(column(STRETCH, Elided(listing.title, "title"), margin=10))

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatio()
        pixels = _pixels(self._game, self.width(), self.height(), density, px(9))
        size = self.size() * density
        picture = QImage(pixels, size.width(), size.height(), _FORMAT)
        picture.setDevicePixelRatio(density)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, picture)

    def hideEvent(self, event: QHideEvent) -> None:
        _pixels.cache_clear()  # a game can use the memory


@lru_cache(maxsize=8)
def _pixels(game_id: str, width: int, height: int, density: float, radius: int) -> bytes:
    """Kept between launches, of which drawing the four pictures would take a twentieth."""
    file = resources.ROOT / "games" / game_id.replace("-", "_") / "cover.svg"
    svg = file.read_bytes() if file.is_file() else b""

    def draw() -> bytes:
        from ui.shell.library.cover_art import drawn

        picture = drawn(svg, QSize(width, height), density, radius).convertToFormat(_FORMAT)
        return bytes(picture.constBits())

    look = _LOOK, width, height, density, radius
    return cache.kept(f"cover-{game_id}", (svg, repr(look).encode()), draw)
