"""Each seat's score, round by round."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.story import Story
from companion.engine.text import joined, number, say
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import paint_marker
from ui.widgets.theme import Theme, px

_ALIGN = Qt.AlignmentFlag


class ScoreChart(QWidget):
    def __init__(self, story: Story) -> None:
        super().__init__()
        self._story = story
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr(story.title))
        lines = []
        for seat in story.seats:
            known = (each.scores[seat.id] for each in story.checkpoints if seat.id in each.scores)
            scores = (number(round(score, 1)) for score in known)
            lines.append(say("{label}: {value}", label=seat.called, value=joined(scores, " → ")))
        if story.leaders:
            leaders = joined((seat.called if seat else "–" for seat in story.leaders[1:]), " → ")
            lines.append(say("{label}: {value}", label=say("In the lead"), value=leaders))
        self.setAccessibleDescription(tr(joined(lines, "\n")))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(135))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_chart(painter, QRectF(self.rect()), self._story, theme.colours())


def paint_chart(painter: QPainter, area: QRectF, story: Story, colours: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    points = story.checkpoints
    lines = {seat: [float(each.scores.get(seat.id, 0)) for each in points] for seat in story.seats}
    ticks = _ticks(
        [score for line in lines.values() for score in line] or [0],
        5 if area.height() > px(170) else 3,
    )
    small, strong = QFontMetricsF(theme.font(12)), QFontMetricsF(theme.font(13, bold=True))
    left = max(small.horizontalAdvance(tr(number(tick))) for tick in ticks) + px(16)
    longest = max((strong.horizontalAdvance(tr(seat.called)) for seat in lines), default=0)
    longest = max(longest, small.horizontalAdvance(tr(say("In the lead"))) - px(16))
    names = min(longest + 2, area.width() / 3)
    plot = area.adjusted(left, px(34 if story.leaders else 12), -names - px(36), -px(28))

    def x(index: int) -> float:
        return plot.left() + plot.width() * index / (len(points) - 1)

    def y(score: float) -> float:
        return plot.bottom() - plot.height() * (score - ticks[0]) / (ticks[-1] - ticks[0])

    painter.setFont(theme.font(12))
    for tick in ticks:
        painter.setPen(colours.line)
        painter.drawLine(QPointF(plot.left(), y(tick)), QPointF(plot.right(), y(tick)))
        painter.setPen(colours.muted)
        beside = QRectF(area.left(), y(tick) - px(10), left - px(14), px(20))
        painter.drawText(beside, _ALIGN.AlignRight | _ALIGN.AlignVCenter, tr(number(tick)))
    every = math.ceil(len(points) * px(38) / plot.width())
    for index, point in enumerate(points):
        if index == len(points) - 1 or (index % every == 0 and index + every < len(points)):
            under = QRectF(x(index) - px(40), plot.bottom() + px(9), px(80), px(18))
            painter.drawText(under, _ALIGN.AlignCenter, tr(point.label))

    if story.leaders:
        band = QRectF(plot.right() + px(20), area.top(), names + px(16), px(20))
        painter.drawText(band, _ALIGN.AlignVCenter, tr(say("In the lead")))
    for index, leader in enumerate(story.leaders[1:], 1):
        span = QRectF(x(index - 1), area.top() + px(1), x(index) - x(index - 1) - px(2), px(18))
        painter.fillRect(span, theme.tinted(leader.colour if leader else colours.line, 0.3))
        if leader:
            paint_marker(painter, leader, span.center(), px(5.5))

    for lane, (seat, line) in reversed(list(enumerate(lines.items()))):
        # Equal scores are common: a small offset keeps every marker in sight.
        aside = (lane - (len(lines) - 1) / 2) * px(5)
        shared = [sum(each[n] == own for each in lines.values()) > 1 for n, own in enumerate(line)]
        path = [QPointF(x(n) + aside, y(own) + shared[n] * aside / 2) for n, own in enumerate(line)]
        painter.setPen(QPen(QColor(seat.colour), px(2.6)))
        painter.drawPolyline(QPolygonF(path))
        for corner in path:
            paint_marker(painter, seat, corner, px(6))

    painter.setFont(theme.font(13, bold=True))
    painter.setPen(colours.ink)
    order = sorted(lines, key=lambda seat: -lines[seat][-1])
    heights = _spread([y(lines[seat][-1]) for seat in order], px(18), plot.bottom())
    for seat, height in zip(order, heights, strict=True):
        paint_marker(painter, seat, QPointF(plot.right() + px(26), height), px(5))
        name = strong.elidedText(tr(seat.called), Qt.TextElideMode.ElideRight, names)
        beside = QRectF(plot.right() + px(36), height - px(10), names, px(20))
        painter.drawText(beside, _ALIGN.AlignVCenter, name)


def _ticks(scores: list[float], most: int) -> list[int]:
    """Round figures that enclose the scores, about `most` steps apart."""
    low, high = min(scores), max(scores)
    rough = max(1.0, (high - low) / most)
    unit = 10 ** math.floor(math.log10(rough))
    step = int(next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough))
    first, last = math.floor(low / step), math.ceil(high / step)
    return [n * step for n in range(first, max(last, first + 1) + 1)]


def _spread(heights: list[float], gap: float, floor: float) -> list[float]:
    """Moves labels apart, top to bottom, without letting any sink below the floor."""
    placed: list[float] = []
    for index, height in enumerate(heights):
        lowest = floor - gap * (len(heights) - 1 - index)
        placed.append(min(lowest, max(height, placed[-1] + gap) if placed else height))
    return placed
