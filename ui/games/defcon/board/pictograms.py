"""A small drawing for each kind of piece, on the powers' cards and the tiles."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from companion.games.defcon.components import Item
from ui.widgets.markers import outline

Pictogram = Item | Literal["capital", "barracks", "transit"]

# Polygons as x,y points in a square from −10 to 10.
_SHAPES: dict[Pictogram, tuple[str, ...]] = {
    Item.TROOP: ("-8,-2 0,-9 8,-2 8,2 0,-4 -8,2", "-8,5 0,-1 8,5 8,9 0,3 -8,9"),
    Item.CONVENTIONAL_MISSILE: ("9,-9 8,-3 0,5 -1,10 -4,6 -9,9 -6,4 -10,1 -5,0 3,-8",),
    Item.FLEET: ("-10,2 10,2 6,8 -7,8", "-5,0 -5,-4 -1,-4 -1,-8 2,-8 2,-4 4,-4 5,0"),
    Item.SABOTAGE: ("3,-10 -7,2 -1,2 -3,10 7,-2 1,-2",),
    Item.FORTIFICATION: (
        "-9,8 -9,-8 -5,-8 -5,-4 -2,-4 -2,-8 2,-8 2,-4 5,-4 5,-8 9,-8 9,8 3,8 3,2 -3,2 -3,8",
    ),
    "transit": ("-9,-3 1,-3 1,-8 10,0 1,8 1,3 -9,3",),
    "barracks": ("0,-9 10,8 3,8 0,1 -3,8 -10,8",),
}
_POLYGONS = {
    name: [
        QPolygonF([QPointF(*map(float, point.split(","))) for point in shape.split()])
        for shape in shapes
    ]
    for name, shapes in _SHAPES.items()
}


def paint_pictogram(
    painter: QPainter, which: Pictogram, centre: QPointF, radius: float, colour: str
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(radius / 10, radius / 10)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    if which is Item.NUCLEAR_MISSILE:
        for angle in (0, 120, 240):
            painter.drawPie(QRectF(-11, -11.5, 22, 22), angle * 16, 60 * 16)
    elif which == "capital":
        painter.drawPath(outline("star", QPointF(), 9.5))
    else:
        for polygon in _POLYGONS[which]:
            painter.drawPolygon(polygon)
    painter.restore()
