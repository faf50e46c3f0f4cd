"""What lies under the countries: the regions' land, the links and the two superpowers."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from companion.games.twilight_struggle.components.map import AREAS, COUNTRIES, LINKS
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES
from ui.games.twilight_struggle.board import colours
from ui.games.twilight_struggle.board.gauge import block
from ui.games.twilight_struggle.board.lettering import sized, write
from ui.games.twilight_struggle.board.world.chart import HUES, WORLD, ZOOMS, Chart, Spot
from ui.widgets import theme
from ui.widgets.language import tr

# A country's share of one step, which leaves the rest for its links.
WIDE, TALL = 0.9, 0.79
# How far a country's width may stray from its height when the map is stretched to its widget.
NARROWEST, WIDEST = 1.25, 1.9


@dataclass(frozen=True, slots=True)
class View:
    """From the chart's steps to pixels."""

    frame: QRectF
    chart: Chart
    origin: QPointF
    step: QSizeF

    @classmethod
    def showing(cls, area: str | None, frame: QRectF) -> "View":
        chart = ZOOMS.get(area or "", WORLD)
        xs, ys = zip(*(chart.spots[c] for c in _framed(area, chart)), strict=True)
        margin = 1.4 if area else 1.1
        across = frame.width() / (max(xs) - min(xs) + margin)
        down = frame.height() / (max(ys) - min(ys) + margin)
        across, down = min(across, down * WIDEST), min(down, across / NARROWEST)
        middle = QPointF((max(xs) + min(xs)) * across, (max(ys) + min(ys)) * down) / 2
        return cls(frame, chart, frame.center() - middle, QSizeF(across, down))

    def point(self, spot: Spot) -> QPointF:
        return self.origin + QPointF(spot[0] * self.step.width(), spot[1] * self.step.height())

    @property
    def size(self) -> QSize:
        """Of a country."""
        return QSize(round(self.step.width() * WIDE), round(self.step.height() * TALL))

    def box(self, country: str) -> QRect:
        box = QRect(QPoint(), self.size)
        box.moveCenter(self.point(self.chart.spots[country]).toPoint())
        return box

    def link(self, one: str, other: str) -> QPainterPath:
        one, other = sorted((one, other))
        route = (
            self.chart.spots[one],
            *self.chart.bends.get((one, other), ()),
            self.chart.spots[other],
        )
        return _rounded([self.point(spot) for spot in route], self)

    def links_of(self, country: str) -> list[QPainterPath]:
        spots = self.chart.spots
        neighbours = COUNTRIES[country].neighbours if country in spots else ()
        return [self.link(country, other) for other in neighbours if other in spots]


def _framed(area: str | None, chart: Chart) -> Iterable[str]:
    """Asia's own chart is shown whole, with Iran."""
    return chart.spots if area is None or area == "asia" else AREAS[area]


def paint_ground(painter: QPainter, view: View) -> None:
    look = theme.colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for region, coast in view.chart.coasts.items():
        land = _rounded([view.point(spot) for spot in (*coast, *coast[:2])], view, closed=True)
        painter.fillPath(land, colours.mixed(look.ground, HUES[region], 0.17))
        painter.strokePath(land, QPen(colours.mixed(look.ground, HUES[region], 0.3), 1))
    for region, coast in view.chart.subregions.items():
        land = _rounded([view.point(spot) for spot in (*coast, *coast[:2])], view, closed=True)
        painter.fillPath(land, colours.mixed(look.ground, HUES[region], 0.28))
    weight = max(1.6, view.step.height() / 24)
    for one, other in LINKS:
        if one not in view.chart.spots or other not in view.chart.spots:
            continue
        abroad = COUNTRIES[one].region != COUNTRIES[other].region
        pen = QPen(QColor(look.muted), weight)
        if abroad:
            pen.setDashPattern([1.6, 1.8])
        painter.strokePath(view.link(one, other), pen)
    for country, border in view.chart.borders.items():
        painter.setPen(QPen(colours.ink(COUNTRIES[country].superpower), weight))
        painter.drawLine(view.point(view.chart.spots[country]), view.point(border))
    for side in SIDES:
        for left, top, right, bottom in view.chart.homes[side]:
            home = QRectF(view.point((left, top)), view.point((right, bottom)))
            painter.setPen(QPen(colours.ink(side), 1))
            painter.setBrush(colours.mixed(look.ground, colours.fill(side), 0.3))
            painter.drawRoundedRect(home, weight * 4, weight * 4)
            seen = home.intersected(view.frame)  # or "USSR" could be cut down to "US"
            if (size := round(min(seen.height() * 0.42, seen.width() / 4.5))) >= 8:
                write(painter, seen, tr(SIDE_NAMES[side]), sized(size, True), colours.ink(side))
    # Blanks, for the links to end at where the zoom cuts a country off.
    for country in view.chart.spots:
        block(painter, QRectF(view.box(country)), look.panel, view.step.height() / 9)


def paint_links_of(painter: QPainter, view: View, country: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pen = QPen(QColor(theme.colours().warning), max(3, view.step.height() / 14))
    for link in view.links_of(country):
        painter.strokePath(link, pen)


def _rounded(points: list[QPointF], view: View, *, closed: bool = False) -> QPainterPath:
    """A line through the points that takes its corners in a curve."""
    path = QPainterPath((points[0] + points[1]) / 2 if closed else points[0])
    for (before, corner), (_, after) in pairwise(pairwise(points)):
        path.lineTo(_towards(corner, before, view.step.height() / 2))
        path.quadTo(corner, _towards(corner, after, view.step.height() / 2))
    if closed:
        path.closeSubpath()
    else:
        path.lineTo(points[-1])
    return path


def _towards(start: QPointF, end: QPointF, reach: float) -> QPointF:
    way = end - start
    return start + way * min(0.5, reach / max(1.0, way.manhattanLength()))
