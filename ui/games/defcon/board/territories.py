"""The territories, each on the tile that it keeps all game. A tally, not a map."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from companion.engine.form_parts import Option, id_of
from companion.engine.text import Text, say, say_in
from companion.games.defcon.components import Item, Nobody, Power
from companion.games.defcon.decisions.questions import ECO_CITY
from companion.games.defcon.moves import Target
from companion.games.defcon.rules import land, tiles
from companion.games.defcon.state import State, Tile
from ui.games.defcon.board.pictograms import paint_pictogram
from ui.widgets import theme
from ui.widgets.forms.chips import InputDevice
from ui.widgets.language import tooltip, tr
from ui.widgets.markers import outline, paint_marker
from ui.widgets.pictures import stamp
from ui.widgets.theme import px

_ROW = 27
_ARROWS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class _Look(NamedTuple):
    name: str
    open: bool
    dim: bool
    ringed: bool


class Territories(InputDevice):
    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[Power, list[Tile]] = {}
        self._state: State | None = None
        self._legal: dict[str, bool] = {}  # of each tile on offer
        self._tiles: dict[str, Tile] = {}
        self._looks: list[_Look] = []
        self._words: dict[Tile, str] = {}  # for a screen reader
        self._chosen: Sequence[str] = ()
        self._cursor = QPoint()
        self.setAccessibleName(tr(say("Territories by printed colour")))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set(self, state: State) -> None:
        rows = {c: [tile for tile in state.tiles if tile.colour is c] for c in state.powers}
        for power, own in state.powers.items():
            rows[power] += [Tile(power, ECO_CITY, power)] * bool(own.eco_cities)
        renamed = self._state is None or self._state.tile_names != state.tile_names
        changed, self.rows, self._state = rows != self.rows, rows, state
        if changed or renamed:
            self._tiles = {id_of(tile.spot): tile for row in rows.values() for tile in row}
            known = {} if renamed else self._words
            self._words = {t: known.get(t) or tr(self._told(t)) for t in self._tiles.values()}
            self.setAccessibleDescription(". ".join(self._words.values()))
            self._looks = []
            self.updateGeometry()
            self.update()
        self._follow()

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        self._legal, self._chosen = {option.id: option.legal for option in options}, chosen
        self._follow()

    def _follow(self) -> None:
        """Repaints only the tiles that now look different."""
        if (state := self._state) is None:
            return
        before, eco = self._looks, tr(say_in("short, on a tile", "Eco-city"))
        self._looks = [
            _Look(
                eco if tile.number == ECO_CITY else tiles.given_name(state, *tile.spot),
                legal := self._legal.get(id, False),
                bool(self._legal) and not legal,
                id in self._chosen or tile.spot == state.contested,
            )
            for id, tile in self._tiles.items()
        ]
        if before and before != self._looks:
            for (_, cell), was, now in zip(self.cells(), before, self._looks, strict=True):
                if was != now:
                    self.update(cell)

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        return self, next(cell.center() for tile, cell in self.cells() if id_of(tile.spot) == id)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(_ROW) * len(self.rows))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def cells(self) -> list[tuple[Tile, QRect]]:
        left, height = self._margin, self.height() // max(1, len(self.rows))
        width = (self.width() - left) // max(1, *map(len, self.rows.values()), 1)
        return [
            (tile, QRect(left + place * width, line * height, width, height))
            for line, row in enumerate(self.rows.values())
            for place, tile in enumerate(row)
        ]

    @property
    def _margin(self) -> int:
        return max(px(70), self.width() // 9)

    def _at(self, point: QPoint) -> Tile | None:
        return next((tile for tile, cell in self.cells() if cell.contains(point)), None)

    def _told(self, tile: Tile) -> Text:
        assert self._state is not None
        if tile.number == ECO_CITY:
            return land.label(Target(holder=tile.holder, eco_city=True))
        kind = land.label(land.territory(tile.holder, tile.colour, tile.capitals))
        return say("{label}: {value}", label=tiles.name(self._state, *tile.spot), value=kind)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (tile := self._at(event.pos())):
            QToolTip.showText(event.globalPos(), tooltip(self._told(tile)), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if tile := self._at(event.position().toPoint()):
            self.picked.emit(id_of(tile.spot))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            self._cursor += step
            self.update()
        elif event.key() == Qt.Key.Key_Space and (tile := self._under_cursor):
            self.picked.emit(id_of(tile.spot))
        else:
            super().keyPressEvent(event)

    @property
    def _under_cursor(self) -> Tile | None:
        row = list(self.rows.values())[self._cursor.y() % len(self.rows)]
        return row[self._cursor.x() % len(row)] if row else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        region, height = event.region(), self.height() // len(self.rows)
        cursor = self._under_cursor if self.hasFocus() else None
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.colours().muted))
            painter.setFont(theme.font(15 if height > px(40) else 13))
            for line, colour in enumerate(self.rows):
                area = QRect(0, line * height, self._margin, height)
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, tr(colour.label))
            for (tile, cell), look in zip(self.cells(), self._looks, strict=True):
                if region.intersects(cell):
                    painter.setOpacity(0.45 if look.dim else 1)
                    ringed = look.ringed or tile is cursor
                    stamp(painter, cell, _paint_tile, tile, look.name, look.open, ringed)


def _paint_tile(
    painter: QPainter, area: QRectF, tile: Tile, name: str, open_: bool, ringed: bool
) -> None:
    cell, colours, ground = area.adjusted(2, 2, -2, -2), theme.colours(), tile.colour.seat().colour
    edge = QPen(theme.tinted(ground, 0.7), 1) if open_ else QPen(Qt.PenStyle.NoPen)
    painter.setPen(QPen(QColor(colours.accent), px(2.5)) if ringed else edge)
    painter.setBrush(theme.tinted(ground, 0.2))
    painter.drawRoundedRect(cell, px(6), px(6))
    if name:
        words = cell.adjusted(2, cell.height() * 0.48, -2, 0)
        painter.setFont(theme.font(max(9, min(13, words.height() / theme.scale() * 0.7))))
        painter.setPen(QColor(colours.ink))
        fitted = painter.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideRight, int(words.width())
        )
        painter.drawText(words, Qt.AlignmentFlag.AlignCenter, fitted)
        cell.setBottom(words.top() + 2)
    radius = min(cell.height() * (0.38 if name else 0.32), cell.width() * 0.17)
    step = QPointF(min(radius * 2.4, cell.width() / (1.4 + len(tile.capitals))), 0)
    centre = cell.center() - step * (len(tile.capitals) / 2)
    if isinstance(tile.holder, Power):
        paint_marker(painter, tile.holder.seat(), centre, radius)
    elif tile.holder is Nobody.IRRADIATED:
        paint_pictogram(painter, Item.NUCLEAR_MISSILE, centre, radius, colours.warning)
    else:
        painter.setPen(QPen(QColor(colours.muted), 2))
        painter.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0))
    for place, owner in enumerate(tile.capitals, 1):
        painter.setPen(QPen(QColor(colours.ink), 1))
        painter.setBrush(QColor(owner.seat().colour))
        painter.drawPath(outline("star", centre + step * place, radius))
