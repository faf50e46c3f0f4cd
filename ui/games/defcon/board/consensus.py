"""The consensus table as printed on the board, with the aggression track under it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.overview import Seat
from companion.engine.text import Text, joined, say, say_in, say_n
from companion.games.defcon.components import (
    BOXES,
    HIGHEST_AGGRESSION,
    TOP_BOX,
    Power,
    Status,
    military_box,
    military_label,
)
from companion.games.defcon.rules.aggression import reputation_after
from companion.games.defcon.state import State
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import stamp_marker
from ui.widgets.motion import Slide
from ui.widgets.pictures import density_of, drawing
from ui.widgets.theme import px

Align = Qt.AlignmentFlag
Scale = Literal["reputation", "military", "aggression"]

# The left and right edges of each column, as shares of the width.
_STATUS, _REPUTATION, _GDP, _MILITARY = (0.0, 0.28), (0.28, 0.58), (0.58, 0.68), (0.68, 1.0)
_NUMBER = 0.2  # of a box's width, for the figure printed in it
_SIZES_KEPT = 4  # the same few come back, as the powers' cards gain and lose a line
_SHORT = {
    Status.ROGUE: say_in("short status", "Rogue"),
    Status.THREAT: say_in("short status", "Threat"),
    Status.WATCHED: say_in("short status", "Watched"),
    Status.EXEMPLARY: say_in("short status", "Exemplary"),
    Status.CATALYST: say_in("short status", "Catalyst"),
}


@dataclass(frozen=True, slots=True)
class Markers:
    """Where one power's markers are: each as it stands, then where it is heading."""

    seat: Seat
    reputation: tuple[int, int]
    military: tuple[int, int]
    aggression: tuple[int, int]


@dataclass(frozen=True, slots=True)
class _Placed:
    """One marker on the screen, and its ghost."""

    seat: Seat
    here: QPointF
    there: QPointF
    radius: float

    @property
    def area(self) -> QRectF:
        reach = 1.3 * self.radius + 2
        return QRectF(self.here, self.there).normalized().adjusted(-reach, -reach, reach, reach)

    def paint(self, painter: QPainter) -> None:
        here, there, radius = self.here, self.there, self.radius
        if here != there:
            if here.x() == there.x():
                short = QPointF(0, radius if there.y() > here.y() else -radius)
                painter.setPen(QPen(QColor(self.seat.colour), 1.4, Qt.PenStyle.DotLine))
                painter.drawLine(here, there - short)
            stamp_marker(painter, self.seat, there, radius, ghost=True)
        stamp_marker(painter, self.seat, here, radius)


def _markers(power: Power, now: State, soon: State) -> Markers:
    return Markers(
        power.seat(),
        (now.reputation(power), reputation_after(soon, power)),
        (military_box(now.territories(power)), military_box(soon.territories(power))),
        (now.powers[power].aggression, soon.powers[power].aggression),
    )


def _in_words(markers: Markers) -> Text:
    box, heading = markers.reputation
    return say(
        "{power}: reputation {reputation}, military {military}, aggression {aggression}",
        power=markers.seat.name,
        reputation=str(box) if box == heading else f"{box} → {heading}",
        military=military_label(markers.military[0]),
        aggression=markers.aggression[0],
    )


class Consensus(QWidget):
    """Each power keeps its own lane, so that a marker is followed at a glance."""

    def __init__(self) -> None:
        super().__init__()
        self.markers: list[Markers] = []
        self._placed: list[_Placed] = []
        self._came_from: list[_Placed] = []
        self._slide = Slide(self, self._redraw_travellers)
        self._prints: dict[tuple[QSize, float], QPixmap] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr(say("Consensus table")))

    def set(self, state: State, previewed: State | None = None) -> None:
        markers = [_markers(power, state, previewed or state) for power in state.powers]
        if markers != self.markers:
            self.markers = markers
            self.setAccessibleDescription(tr(joined(map(_in_words, markers), ". ")))
            before, self._placed = self._showing(), list(self._place())
            self._came_from = before if len(before) == len(self._placed) else self._placed
            if any(a.here != b.here for a, b in zip(self._came_from, self._placed, strict=True)):
                self._slide.begin()
            self._redraw_travellers()
            if not before:
                self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._came_from = self._placed = list(self._place())

    def _showing(self) -> list[_Placed]:
        share = self._slide.share
        return [
            now
            if share == 1 or was == now
            else replace(now, here=was.here + (now.here - was.here) * share)
            for was, now in zip(self._came_from, self._placed, strict=True)
        ]

    def _redraw_travellers(self) -> None:
        for was, now in zip(self._came_from, self._placed, strict=True):
            if was != now:
                self.update(was.area.united(now.area).toAlignedRect())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(320), px(220))

    @property
    def _row(self) -> float:
        """Ten boxes, the headings, and the aggression track."""
        return self.height() / 12.4

    @property
    def _zoom(self) -> float:
        return max(1.0, min(1.5, self._row / px(25), self.width() / px(380)))

    def _cell(self, edges: tuple[float, float], box: int, boxes: int = 1) -> QRectF:
        left, right = (edge * self.width() for edge in edges)
        return QRectF(left, (TOP_BOX + 1 - box) * self._row, right - left, boxes * self._row)

    def _step(self, level: int) -> QRectF:
        """Wide gaps and a rim leave no doubt which box a marker is in."""
        left, gap = 0.2 * self.width(), px(7)
        pitch = (self.width() - left + gap) / (HIGHEST_AGGRESSION + 1)
        return QRectF(left + level * pitch, 11.25 * self._row, pitch - gap, 1.1 * self._row)

    def lane(self, scale: Scale, box: int, lane: int, lanes: int) -> QRectF:
        """Where one power's marker stands in a box."""
        if scale == "aggression":
            cell = self._step(box)
        else:
            cell = self._cell(_REPUTATION if scale == "reputation" else _MILITARY, box)
            cell.translate(0, -1 if box % 2 else 1)
        pitch = (cell.width() * (1 - _NUMBER) - px(4)) / lanes
        left = cell.left() + cell.width() * _NUMBER + lane * pitch
        return QRectF(left, cell.top(), pitch, cell.height())

    def marker_radius(self, lane: QRectF) -> float:
        return min(self._row * 0.36, lane.width() * 0.45)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._printed(density_of(painter)))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dirty = event.region()
            for marker in self._showing():
                if dirty.intersects(marker.area.toAlignedRect()):
                    marker.paint(painter)

    def _printed(self, density: float) -> QPixmap:
        """Everything but the markers."""
        fit = self.size(), density
        if fit not in self._prints:
            self._prints[fit] = drawing(*fit, self._print)
            if len(self._prints) > _SIZES_KEPT:
                del self._prints[next(iter(self._prints))]
        return self._prints[fit]

    def _print(self, painter: QPainter, _: QRectF) -> None:
        self._paint_headings(painter)
        for status in Status:
            self._paint_status(painter, status)
        self._paint_boxes(painter)

    def _write(
        self,
        painter: QPainter,
        area: QRectF,
        words: str,
        size: float,
        align: Align = Align.AlignCenter,
        *,
        strong: bool = False,
    ) -> None:
        font = theme.font(size * self._zoom, bold=strong)
        while font.pixelSize() > 8 and QFontMetrics(font).horizontalAdvance(words) > area.width():
            font.setPixelSize(font.pixelSize() - 1)
        painter.setFont(font)
        painter.setPen(theme.colours().ink if strong else theme.colours().muted)
        painter.drawText(area, align | Align.AlignVCenter, words)

    def _paint_headings(self, painter: QPainter) -> None:
        headings = {_REPUTATION: say("Reputation"), _GDP: say("GDP"), _MILITARY: say("Territories")}
        for edges, heading in headings.items():
            self._write(painter, self._cell(edges, TOP_BOX + 1), tr(heading), 12)
        step = self._step(0)
        name = QRectF(px(4), step.top(), step.left() - px(8), step.height())
        self._write(painter, name, tr(say("Aggression")), 12, Align.AlignLeft)

    def _paint_status(self, painter: QPainter, status: Status) -> None:
        colours, upper = theme.colours(), status.boxes[1]
        tints = {
            Status.ROGUE: (colours.danger, 0.13),
            Status.THREAT: (colours.warning, 0.10),
            Status.WATCHED: (colours.muted, 0.09),
            Status.EXEMPLARY: (colours.accent, 0.09),
            Status.CATALYST: (colours.accent, 0.18),
        }
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tinted(*tints[status]))
        painter.drawRoundedRect(self._cell((0, 1), upper, 2).adjusted(0, 1, 0, -1), px(6), px(6))
        self._write(painter, self._cell(_GDP, upper, 2), str(status.gdp), 19, strong=True)
        name = self._cell(_STATUS, upper, 2).adjusted(px(8), 0, -px(3), 0)
        hand = tr(say_n("{n} card", "{n} cards", status.hand_limit))
        painter.setFont(theme.font(11.5 * self._zoom, bold=True))
        flags = Align.AlignLeft | Align.AlignVCenter | Qt.TextFlag.TextWordWrap
        below, label = px(13 * self._zoom), tr(status.label)
        if painter.boundingRect(name, flags, label).height() + below > name.height():
            label = tr(_SHORT[status])  # on one line, which leaves room for the hand limit
        words = painter.boundingRect(name, flags, label)
        if words.height() + below <= name.height():
            words.translate(0, -below / 2)
            under = QRectF(name.left(), words.bottom(), name.width(), below)
            painter.save()
            self._write(painter, under, hand, 10, Align.AlignLeft)
            painter.restore()
        painter.drawText(words.adjusted(0, 0, 1, 0), flags, label)

    def _paint_boxes(self, painter: QPainter) -> None:
        for box in BOXES:
            self._paint_box(painter, self._cell(_REPUTATION, box), str(box), upper=box % 2 == 0)
            cell = self._cell(_MILITARY, box).adjusted(0, 0, -2, 0)
            self._paint_box(painter, cell, military_label(box), upper=box % 2 == 0)
        for level in range(HIGHEST_AGGRESSION + 1):
            step, colours = self._step(level).adjusted(0.5, 0, -0.5, 0), theme.colours()
            ink = colours.danger if level else colours.muted
            painter.setPen(QPen(theme.tinted(ink, 0.45 + 0.15 * level), 1))
            painter.setBrush(theme.tinted(ink, 0.05 * level))
            painter.drawRoundedRect(step, px(5), px(5))
            painter.drawLine(_number(step).topRight(), _number(step).bottomRight())
            self._write(painter, _number(step), str(level), 12, strong=True)

    def _paint_box(self, painter: QPainter, cell: QRectF, figure: str, *, upper: bool) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tinted(theme.colours().panel, 0.75))
        inner = cell.adjusted(1, 3 if upper else 0.5, -1, -0.5 if upper else -3)
        painter.drawRoundedRect(inner, px(4), px(4))
        self._write(painter, _number(inner), figure, 10.5)

    def _place(self) -> Iterator[_Placed]:
        for lane, markers in enumerate(self.markers):
            scales: dict[Scale, tuple[int, int]] = {
                "reputation": markers.reputation,
                "military": markers.military,
                "aggression": markers.aggression,
            }
            for scale, boxes in scales.items():
                here, there = (self.lane(scale, box, lane, len(self.markers)) for box in boxes)
                yield _Placed(markers.seat, here.center(), there.center(), self.marker_radius(here))


def _number(cell: QRectF) -> QRectF:
    return QRectF(cell.left() + 1, cell.top(), cell.width() * _NUMBER, cell.height())
