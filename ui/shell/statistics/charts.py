"""The statistics' painted parts. Each says in words, for screen readers, what it shows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.text import Text, joined, number, say
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.theme import px

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ShareBar(QWidget):
    """Amounts side by side, each in its colour."""

    def __init__(self, spoken: Text, *shares: tuple[float, str]) -> None:
        super().__init__()
        self._shares = shares
        self.setFixedHeight(px(7))
        self.setAccessibleName(tr(spoken))

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, left = sum(amount for amount, _ in self._shares) or 1, 0.0
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), self.height() / 2, self.height() / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            for amount, colour in self._shares:
                width = self.width() * amount / whole
                painter.fillRect(QRectF(left, 0, width, self.height()), QColor(colour))
                left += width


class Bar(NamedTuple):
    label: Text
    amount: float
    lit: bool = True


class BarChart(QWidget):
    """Shows the last bars that fit."""

    def __init__(self, name: Text, bars: Sequence[Bar]) -> None:
        super().__init__()
        self._bars = bars
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr(name))
        spoken = (say("{label}: {value}", label=b.label, value=number(b.amount)) for b in bars)
        self.setAccessibleDescription(tr(joined(spoken, "\n")))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(11))
            width_of = painter.fontMetrics().horizontalAdvance
            widest = max(width_of(tr(number(bar.amount))) for bar in self._bars)
            bars = self._bars[-max(1, self.width() // max(px(20), widest + px(6))) :]
            low, high = min(0, *(b.amount for b in bars)), max(1, *(b.amount for b in bars))
            plot = QRectF(self.rect()).adjusted(0, px(18), 0, -px(22))
            step = min(plot.width() / len(bars), px(72))
            label_width = max(width_of(tr(bar.label)) for bar in bars) + px(12)
            every = math.ceil(label_width / step)

            def y(amount: float) -> float:
                return plot.bottom() - plot.height() * (amount - low) / (high - low)

            painter.fillRect(QRectF(0, y(0), plot.width(), 1), QColor(colours.line))
            for index, bar in enumerate(bars):
                top, foot = sorted((y(bar.amount), y(0)))
                body = QRectF(step * (index + 0.16), top, step * 0.68, foot - top)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.accent if bar.lit else colours.faint))
                painter.drawRoundedRect(body, px(3), px(3))
                painter.setPen(colours.ink if bar.amount else colours.muted)
                above = QRectF(step * index, top - px(18), step, px(16))
                painter.drawText(above, _CENTRE, tr(number(bar.amount)))
                left = step * (index + 0.5) - label_width / 2
                if index % every == every // 2 and left + label_width - px(6) <= plot.width():
                    painter.setPen(colours.muted)
                    under = QRectF(max(-px(6), left), plot.bottom() + px(5), label_width, px(16))
                    painter.drawText(under, _CENTRE, tr(bar.label))


class Places(QWidget):
    """Where a player finished in each of the last plays that fit, the wins filled in."""

    def __init__(self, name: Text, places: Sequence[int]) -> None:
        super().__init__()
        self._places = places
        self.setFixedHeight(px(28))
        self.setAccessibleName(tr(name))
        self.setAccessibleDescription(tr(joined(places, ", ")))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, step = theme.colours(), px(31)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(13, bold=True))
            for index, place in enumerate(self._places[-max(1, self.width() // step) :]):
                disc = QRectF(index * step + 1, 1, px(26), px(26))
                painter.setPen(colours.accent if place == 1 else colours.line)
                painter.setBrush(QColor(colours.accent if place == 1 else colours.raised))
                painter.drawEllipse(disc)
                painter.setPen(colours.on_accent if place == 1 else colours.muted)
                painter.drawText(disc, _CENTRE, str(place))
