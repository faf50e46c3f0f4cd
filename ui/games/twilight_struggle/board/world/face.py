"""How a country looks: its name, its figures and its rim, each drawn once and kept.

All 84 are lit and unlit at every action round, and lettering is slow.
"""

from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from companion.engine.text import Text, signed
from companion.games.twilight_struggle.components.map import COUNTRIES, Country
from companion.games.twilight_struggle.components.sides import Side
from ui.games.twilight_struggle.board import colours
from ui.games.twilight_struggle.board.lettering import fits, sized, write
from ui.games.twilight_struggle.board.world.chart import HUES, SHORT_NAMES
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.pictures import painting

Light = Literal["plain", "target", "chosen", "dim"]
Rim = Literal["plain", "target", "chosen", "focused", "pointed"]

RIM = 2  # pixels kept around the country for its highlight


class Face(NamedTuple):
    us: int = 0
    ussr: int = 0
    controller: Side | None = None
    us_change: int = 0  # by the picks that are not played yet
    ussr_change: int = 0
    light: Light = "plain"
    tag: Text | None = None  # a price, in the stability's place


class Canvas(NamedTuple):
    """All that a layer depends on, besides what it shows."""

    width: int
    height: int
    density: float
    theme: str
    language: str

    @property
    def box(self) -> QRectF:
        return QRectF(RIM, RIM, self.width - 2 * RIM, self.height - 2 * RIM)

    @property
    def band(self) -> QRectF:
        return QRectF(RIM, RIM, self.box.width(), round(self.box.height() * 0.42))

    @property
    def shape(self) -> QPainterPath:
        shape, corner = QPainterPath(), self.box.height() / 8
        shape.addRoundedRect(self.box, corner, corner)
        return shape

    def drawing(self) -> AbstractContextManager[tuple[QPixmap, QPainter]]:
        return painting(QSize(self.width, self.height), self.density)


def layers(
    canvas: Canvas, country: Country, face: Face, *, pointed: bool, focused: bool
) -> tuple[QPixmap, ...]:
    """Bottom first. The figures are never dimmed: a choice is made by reading the whole board."""
    rim: Rim = "target" if face.light == "target" else "plain"
    if focused or pointed or face.light == "chosen":
        rim = "focused" if focused else "chosen" if face.light == "chosen" else "pointed"
    veil = [_veil(canvas)] if face.light == "dim" and not pointed else []
    return (
        _name(canvas, country.id),
        *veil,
        _figures(canvas, country.stability, face._replace(light="plain")),
        _rim(canvas, country.region, rim),
    )


@lru_cache(maxsize=128)
def _name(canvas: Canvas, country_id: str) -> QPixmap:
    look, country, band = theme.colours(), COUNTRIES[country_id], canvas.band
    with canvas.drawing() as (layer, painter):
        painter.fillPath(canvas.shape, QColor(look.panel))
        if country.battleground:
            _fill(painter, canvas.shape, band, colours.mixed(look.ink, HUES[country.region], 0.4))
        room = band.adjusted(1.5, 0.5, -1.5, 0)
        size = max(9, min(round(band.height() * 0.74), round(band.width() / 6.8), 17))
        font, name = sized(size, bold=country.battleground), tr(country.name)
        if not fits(name, font, room.width() * 0.92):
            name = tr(SHORT_NAMES.get(country_id, country.name))
        write(painter, room, name, font, look.panel if country.battleground else look.ink)
    return layer


@lru_cache(maxsize=4)
def _veil(canvas: Canvas) -> QPixmap:
    with canvas.drawing() as (layer, painter):
        painter.fillPath(canvas.shape, theme.tinted(theme.colours().ground, 0.42))
    return layer


@lru_cache(maxsize=64)
def _rim(canvas: Canvas, region: str, rim: Rim) -> QPixmap:
    look = theme.colours()
    pens = {
        "target": QPen(QColor(look.accent), 2),
        "pointed": QPen(QColor(look.ink), 2),
        "chosen": QPen(QColor(look.warning), 3),
        "focused": QPen(QColor(look.warning), 3, Qt.PenStyle.DotLine),
    }
    with canvas.drawing() as (layer, painter):
        painter.strokePath(canvas.shape, QPen(colours.mixed(look.panel, HUES[region], 0.6), 1))
        if rim in pens:
            painter.strokePath(canvas.shape, pens[rim])
    return layer


@lru_cache(maxsize=192)
def _figures(canvas: Canvas, stability: int, face: Face) -> QPixmap:
    with canvas.drawing() as (layer, painter):
        area = canvas.box.adjusted(0, canvas.band.height(), 0, 0)
        _paint_figures(painter, canvas.shape, area, stability, face)
    return layer


def _paint_figures(
    painter: QPainter, shape: QPainterPath, area: QRectF, stability: int, face: Face
) -> None:
    look = theme.colours()
    wide = round(area.width() * 0.36)
    left = QRectF(area.x(), area.y(), wide, area.height())
    right = left.translated(area.width() - wide, 0)
    large = sized(round(area.height() * 0.82), bold=True)
    for side, cell, amount, change in (
        ("us", left, face.us, face.us_change),
        ("ussr", right, face.ussr, face.ussr_change),
    ):
        controls = face.controller == side
        if controls:
            _fill(painter, shape, cell, colours.fill(side))
        elif amount:
            _fill(painter, shape, cell, colours.mixed(look.panel, colours.fill(side), 0.16))
        if amount or change:
            ink = colours.ON_FILL if controls else colours.ink(side)
            write(painter, cell.adjusted(1, 0, -1, 0), str(amount), large, ink)
    middle = area.adjusted(wide, 0, -wide, 0)
    small = round(area.height() * 0.6)
    change = face.us_change or face.ussr_change
    if change or face.tag:
        words = tr(face.tag) if face.tag and not change else signed(change)
        write(painter, middle, words, sized(small + 1, bold=True), look.warning)
        return
    radius = min(middle.width(), middle.height()) * 0.42
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.mixed(look.panel, look.line, 0.6))
    painter.drawEllipse(middle.center() + QPointF(0, 0.2), radius, radius)
    write(painter, middle, str(stability), sized(small), look.muted)


def _fill(painter: QPainter, shape: QPainterPath, part: QRectF, colour: QColor) -> None:
    painter.save()
    painter.setClipRect(part)
    painter.fillPath(shape, colour)
    painter.restore()
