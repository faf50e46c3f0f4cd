"""The consensus table as an input: a click in a power's lane puts its marker there."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from companion.games.defcon.components import BOXES, HIGHEST_AGGRESSION, Power, Status
from ui.games.defcon.board.consensus import Consensus, Scale
from ui.widgets import theme
from ui.widgets.markers import outline, paint_marker


@dataclass(frozen=True, slots=True)
class Spot:
    power: Power
    scale: Scale
    box: int


@dataclass(frozen=True, slots=True)
class Position:
    """One power's markers. A reputation may be a status alone, or not placed yet."""

    reputation: int | Status | None
    military: int
    aggression: int
    paid: int | None = None  # the box that its aggression brings it down to


class ScoreTable(Consensus):
    picked = Signal(Spot)

    def __init__(self) -> None:
        super().__init__()
        self._positions: Mapping[Power, Position] = {}
        self._hovered: Spot | None = None
        self.setMouseTracking(True)

    def place(self, positions: Mapping[Power, Position]) -> None:
        self._positions = positions
        self.update()

    def area(self, spot: Spot) -> QRectF:
        lane = [*self._positions].index(spot.power)
        return self.lane(spot.scale, spot.box, lane, len(self._positions))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self._at(event.position())):
            self.picked.emit(spot)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for spot in self._spots():
                seat, area = spot.power.seat(), self.area(spot)
                awaited = spot.scale == "reputation" and not self._positions[spot.power].reputation
                strength = 1 if spot == self._hovered else 0.7 if awaited else 0.22
                painter.setBrush(theme.tinted(seat.colour, strength))
                painter.drawPath(outline(seat.shape, area.center(), 0.5 * self.marker_radius(area)))
            for power, position in self._positions.items():
                self._paint_power(painter, power, position)

    def _paint_power(self, painter: QPainter, power: Power, position: Position) -> None:
        def mark(scale: Scale, boxes: tuple[int, ...], *, ghost: bool = False) -> None:
            low, high = (self.area(Spot(power, scale, box)) for box in (boxes[0], boxes[-1]))
            paint_marker(
                painter,
                power.seat(),
                low.united(high).center(),
                self.marker_radius(low),
                ghost=ghost,
            )

        mark("military", (position.military,))
        mark("aggression", (position.aggression,))
        if known := position.reputation:
            # A status alone stands between its two boxes.
            mark("reputation", known.boxes if isinstance(known, Status) else (known,))
        if position.paid:
            mark("reputation", (position.paid,), ghost=True)

    def _spots(self) -> Iterator[Spot]:
        for power in self._positions:
            for box in BOXES:
                yield Spot(power, "reputation", box)
                yield Spot(power, "military", box)
            yield from (Spot(power, "aggression", n) for n in range(HIGHEST_AGGRESSION + 1))

    def _at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in self._spots() if self.area(spot).contains(point)), None)

    def _hover(self, spot: Spot | None) -> None:
        if spot != self._hovered:
            self._hovered = spot
            shapes = Qt.CursorShape
            self.setCursor(shapes.PointingHandCursor if spot else shapes.ArrowCursor)
            self.update()
