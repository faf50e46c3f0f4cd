"""A game's picture, with its title on it."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

import resources
from companion.games import Listing
from ui.widgets import theme
from ui.widgets.labels import Elided
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column
from ui.widgets.pictures import painting
from ui.widgets.theme import px

SUBJECT = 0.64  # how far down a picture its subject is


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
        picture = _picture(self._game, self.width(), self.height(), self.devicePixelRatio(), px(9))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture)

    def hideEvent(self, event: QHideEvent) -> None:
        _picture.cache_clear()  # a game can use the memory


@lru_cache(maxsize=8)
def _picture(game_id: str, width: int, height: int, density: float, radius: int) -> QPixmap:
    area = QRectF(0, 0, width, height)
    file = resources.ROOT / "games" / game_id.replace("-", "_") / "cover.svg"
    with painting(QSize(width, height), density) as (picture, painter):
        painter.fillRect(area, QColor(theme.DARK.wash))
        if file.is_file():
            drawing = QSvgRenderer(str(file))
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
    return picture
