"""The whole world or one region of it, with a country to click wherever a rule wants one."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from companion.engine.text import say
from companion.games.twilight_struggle.components.map import COUNTRIES
from ui.games.twilight_struggle.board.world.chart import SPOTS, Spot
from ui.games.twilight_struggle.board.world.face import RIM, Canvas, Face, layers
from ui.games.twilight_struggle.board.world.ground import View, paint_ground, paint_links_of
from ui.games.twilight_struggle.board.world.tile import Tile
from ui.widgets import language, theme
from ui.widgets.language import tr
from ui.widgets.pictures import blank

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class WorldMap(QWidget):
    """One Tab stop. Arrows move between countries, Space picks and Delete takes a pick back."""

    picked = Signal(str)
    taken_back = Signal(str)
    pointed = Signal(str)  # "" once the pointer has left
    typed = Signal(str)
    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr(say("Map of the world")))
        self.setAccessibleDescription(tr(say("Arrow keys move between countries; Space picks.")))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.region: str | None = None
        self.tiles = {name: self._tile(name) for name in COUNTRIES}
        self._stop = next(iter(self.tiles.values()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._pointed = ""
        self._arrange()

    def _tile(self, name: str) -> Tile:
        tile = Tile(COUNTRIES[name], self)
        tile.clicked.connect(lambda: self.picked.emit(name))
        tile.changed.connect(lambda: self.update(tile.geometry()))
        tile.taken_back.connect(lambda: self.taken_back.emit(name))
        tile.pointed.connect(lambda on: self._point(name if on else ""))
        return tile

    def minimumSizeHint(self) -> QSize:
        return QSize(520, 340)

    def set(self, faces: Mapping[str, Face]) -> None:
        changed = QRect()  # one box: Qt is slow to paint through many small ones
        for name, face in faces.items():
            if face != (tile := self.tiles[name]).face:
                tile.set(face)
                changed |= self._places.get(tile, QRect())
        self.update(changed)

    def zoom(self, region: str | None) -> None:
        if region != self.region:
            self.region = region
            self._arrange()
            self.zoomed.emit()

    def reveal(self, country: str) -> None:
        """Goes back to the whole world for a country that the zoom has left out."""
        if self.tiles[country].isHidden():
            self.zoom(None)

    def go_to(self, country: str) -> None:
        self.reveal(country)
        self._stop = self.tiles[country]
        self._stop.setFocus(Qt.FocusReason.OtherFocusReason)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            shown = (tile for tile in (self._stop, *self.tiles.values()) if tile.isVisible())
            self.go_to(next(shown, self._stop).country.id)

    def _point(self, country: str) -> None:
        for lit in filter(None, (self._pointed, country)):
            for link in self._view.links_of(lit):
                self.update(link.boundingRect().toRect().adjusted(-8, -8, 8, 8))
        self._pointed = country
        self.pointed.emit(country)

    def _arrange(self) -> None:
        self._view = View.showing(self.region, QRectF(self.rect()))
        self._ground: QPixmap | None = None
        for name, tile in self.tiles.items():
            if name not in self._view.chart.spots:
                tile.hide()
                continue
            tile.setGeometry(self._view.box(name).adjusted(-RIM, -RIM, RIM, RIM))
            # Half a country is worse than none: it could be misread.
            tile.setVisible(not self.region or self.rect().contains(tile.geometry()))
        self._places = {t: t.geometry() for t in self.tiles.values() if not t.isHidden()}
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.angleDelta().y() < 0:
            self.zoom(None)
        elif event.angleDelta().y() > 0 and self.region is None:
            at = event.position().toPoint()
            tiles = self.tiles.values()
            nearest = min(tiles, key=lambda tile: (tile.geometry().center() - at).manhattanLength())
            self.zoom(nearest.country.region)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self._stop.country.id
        if event.key() in _ARROWS:
            way, spots = _ARROWS[event.key()], self._view.chart.spots
            near = next_to(here, *way, spots) if here in spots else here
            self.go_to(near if near != here else next_to(here, *way))
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.taken_back.emit(here)
        elif event.text().isalpha():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        if self._ground is None or self._ground.devicePixelRatio() != density:
            self._ground = blank(self.size(), density, theme.colours().ground)
            with QPainter(self._ground) as painter:
                paint_ground(painter, self._view)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._ground)
            if self._pointed:
                paint_links_of(painter, self._view, self._pointed)
            self._paint_countries(painter, event.rect())
            if self.region:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)  # pointed at or not
                painter.setPen(theme.colours().line)
                painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))

    def _paint_countries(self, painter: QPainter, area: QRect) -> None:
        size, focused = (
            self._view.size.grownBy(QMargins(RIM, RIM, RIM, RIM)),
            QApplication.focusWidget(),
        )
        density, look = self.devicePixelRatioF(), theme.colours()
        canvas = Canvas(size.width(), size.height(), density, look.name, language.current())
        for tile, place in self._places.items():
            if area.intersects(place):
                corner, pointed = place.topLeft(), tile.underMouse()
                for layer in layers(
                    canvas, tile.country, tile.face, pointed=pointed, focused=tile is focused
                ):
                    painter.drawPixmap(corner, layer)


def next_to(country: str, right: int, down: int, spots: Mapping[str, Spot] = SPOTS) -> str:
    """The nearest country that way, where straying sideways counts double."""
    x, y = spots[country]

    def distance(other: str) -> float:
        across, along = spots[other][0] - x, spots[other][1] - y
        ahead, aside = across * right + along * down, abs(across * down + along * right)
        return ahead + 2 * aside if ahead > 0.3 else math.inf

    nearest = min(spots, key=distance)
    return nearest if distance(nearest) < math.inf else country
