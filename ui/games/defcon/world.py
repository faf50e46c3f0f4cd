"""Who holds the eight territories of each colour, and where the capitals are."""

from functools import cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.text import Text, joined, say
from companion.games.defcon.components import HOME_TERRITORIES, Holder, Item, Nobody, Power
from companion.games.defcon.moves import Target
from companion.games.defcon.rules import matching
from companion.games.defcon.state import State
from ui.games.defcon.pictograms import paint_pictogram
from ui.games.defcon.stamps import stamp
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import outline, paint_marker
from ui.widgets.theme import px

_LOWEST_ROW, _TALLEST_ROW, _CAPTION = 25, 64, 22


@cache
def _tile(holder: Holder, colour: Power, capitals: tuple[Power, ...]) -> Target:
    return Target(holder=holder, colour=colour, capitals=capitals)


def _tiles(state: State, colour: Power) -> list[Target]:
    tiles = []
    for holder in sorted(matching.holders(state), key=lambda holder: holder is not colour):
        here = state.capitals_of(holder, trophies=False)
        owners = [owner for owner in here if state.capitals[owner].colour is colour]
        count = state.held(holder, colour)
        for place in range(count):
            capitals = owners[place:] if place == count - 1 else owners[place : place + 1]
            tiles.append(_tile(holder, colour, tuple(capitals)))
    return tiles


class World(QWidget):
    """A tally, not a map. It takes only the room that a form leaves, and none if that is little."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[Power, list[Target]] = {}
        self._drawn_from: object = None
        self._pickable, self._clicked = False, -1
        self._chosen: Target | None = None
        self.setAccessibleName(tr(say("Territories by printed colour")))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, state: State) -> None:
        if (state.land, state.capitals) == self._drawn_from:
            return
        self._drawn_from = state.land, state.capitals
        self.rows = {colour: _tiles(state, colour) for colour in state.powers}
        lines = (
            say("{label}: {value}", label=land_name(*land), value=count)
            for land, count in state.land.items()
        )
        self.setAccessibleDescription(tr(joined(lines, ". ")))
        self.update()

    def point_at(self, chosen: Target | None) -> None:
        """Makes the tiles a way to choose a territory, and rings the chosen one."""
        if (self._pickable, self._chosen) != (True, chosen):
            self._pickable, self._chosen = True, chosen
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def cells(self) -> list[tuple[Target, QRectF]]:
        height = self._row
        if height < px(_LOWEST_ROW):
            return []
        left, top = self._names, self._top
        width = (self.width() - left) / max(HOME_TERRITORIES, *map(len, self.rows.values()))
        return [
            (tile, QRectF(left + place * width, top + line * height, width, height))
            for line, tiles in enumerate(self.rows.values())
            for place, tile in enumerate(tiles)
        ]

    @property
    def _row(self) -> float:
        tallest = min(px(_TALLEST_ROW), self.width() / 14)
        return min(tallest, (self.height() - px(_CAPTION)) / len(self.rows)) if self.rows else 0

    @property
    def _top(self) -> float:
        return self.height() - self._row * len(self.rows)

    @property
    def _names(self) -> float:
        return max(px(92), self.width() * 0.14)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, (tile, cell) in enumerate(self.cells()):
            if self._pickable and cell.contains(event.position()):
                self._clicked = index
                self.update()
                self.picked.emit(tile)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (cells := self.cells()):
            return
        colours, middle = theme.colours(), Qt.AlignmentFlag.AlignVCenter
        caption = self.accessibleName()
        if self._pickable:
            caption = tr(say("Territories by printed colour: click the one you mean"))
        # Tiles of one kind are alike to the rules, so any of them can wear the ring.
        alike = [
            index for index, (tile, _) in enumerate(cells) if self._chosen and tile == self._chosen
        ]
        ringed = self._clicked if self._clicked in alike else next(iter(alike), None)
        with QPainter(self) as painter:
            painter.setFont(theme.font(12, bold=True))
            painter.setPen(colours.muted)
            above = QRectF(0, self._top - px(_CAPTION), self.width(), px(_CAPTION))
            painter.drawText(above, middle, caption)
            painter.setFont(theme.font(16 if self._row > px(48) else 13))
            for line, colour in enumerate(self.rows):
                name = QRectF(0, self._top + line * self._row, self._names, self._row)
                painter.drawText(name, middle, tr(colour.label))
            for index, (tile, cell) in enumerate(cells):
                area = QRect(cell.topLeft().toPoint(), cell.size().toSize())
                if event.rect().intersects(area):
                    stamp(painter, area, _paint_tile, tile, index == ringed)


def land_name(holder: Holder, colour: Power) -> Text:
    return say("{holder}, {colour} colour", holder=holder.label, colour=colour.label)


def _paint_tile(painter: QPainter, area: QRectF, tile: Target, ringed: bool) -> None:
    assert tile.colour is not None
    cell = area.adjusted(2, 2, -2, -2)
    colours, radius = theme.colours(), min(cell.height() * 0.3, cell.width() * 0.17)
    painter.setPen(QPen(QColor(colours.accent), 2) if ringed else Qt.PenStyle.NoPen)
    painter.setBrush(theme.tinted(tile.colour.seat().colour, 0.17))
    painter.drawRoundedRect(cell, px(6), px(6))
    step = QPointF(min(radius * 2.4, cell.width() / (1.4 + len(tile.capitals))), 0)
    centre = cell.center() - step * (len(tile.capitals) / 2)
    if tile.power:
        paint_marker(painter, tile.power.seat(), centre, radius)
    elif tile.holder is Nobody.IRRADIATED:
        paint_pictogram(painter, Item.NUCLEAR_MISSILE, centre, radius, colours.warning)
    else:
        painter.setPen(QPen(QColor(colours.muted), 2))
        painter.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0))
    for place, owner in enumerate(tile.capitals, 1):
        painter.setPen(QPen(QColor(colours.ink), 1))
        painter.setBrush(QColor(owner.seat().colour))
        painter.drawPath(outline("star", centre + step * place, radius))
