"""A row of small figures, any of which is one click away."""

import time
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.form_parts import Option
from ui.widgets import theme
from ui.widgets.forms.chips import InputDevice
from ui.widgets.forms.controls import Chips
from ui.widgets.keyboard import claim_keys
from ui.widgets.language import tr
from ui.widgets.pictures import stamp
from ui.widgets.theme import px

_NARROWEST, _WIDEST, _HEIGHT = 18, 34, 26
_SECOND_DIGIT = 1.0  # seconds, within which it makes one figure with the first
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Strip(InputDevice):
    def __init__(self) -> None:
        super().__init__()
        self._ids: list[str] = []
        self._words: tuple[str, ...] = ()
        self._legal: list[bool] = []
        self._chosen: Sequence[str] = ()
        self._zoom = 1.0
        self._digit = "", 0.0  # the last one typed, and when
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def light(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        ids = [option.id for option in options]
        legal = [option.legal for option in options]
        self.setAccessibleName(self.parentWidget().accessibleName())  # type: ignore[union-attr]
        if (ids, legal, chosen) == (self._ids, self._legal, self._chosen):
            return
        if ids != self._ids:
            self._ids, self._words = ids, tuple(tr(option.label) for option in options)
            self.updateGeometry()
        self._legal, self._chosen = legal, chosen
        self.setAccessibleDescription(", ".join(chosen))
        self.update()

    def grow(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self.updateGeometry()
            self.update()

    def spot(self, id: str) -> tuple[QWidget, QPoint]:
        return self, self._cells(self.width())[self._ids.index(id)].center()

    def _cells(self, width: int) -> list[QRect]:
        return _cells(self._words, width, self._zoom, theme.scale())

    def heightForWidth(self, width: int) -> int:
        return self._cells(width)[-1].bottom() + 1 if self._words else 0

    def sizeHint(self) -> QSize:
        return QSize(len(self._ids) * px(_NARROWEST + 2), px(_HEIGHT * self._zoom))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(5, len(self._ids)) * px(_NARROWEST), px(_HEIGHT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for id, cell in zip(self._ids, self._cells(self.width()), strict=True):
            if cell.contains(event.position().toPoint()):
                self.picked.emit(id)
                return

    def focusInEvent(self, event: QFocusEvent) -> None:
        claim_keys(self, self._claims)
        super().focusInEvent(event)

    def _claims(self, key: QKeyEvent) -> bool | None:
        """While it has the keyboard, a digit is its figure and not a power's key."""
        return key.text() in self._ids or None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        (first, when), self._digit = self._digit, ("", 0.0)
        follows = event.text().isdigit() and time.monotonic() - when < _SECOND_DIGIT
        if follows and first + event.text() in self._ids:
            self.picked.emit(first + event.text())
        elif event.text() in self._ids:
            self._digit = event.text(), time.monotonic()
            self.picked.emit(event.text())
        elif step := _STEPS.get(Qt.Key(event.key())):
            now = next((n for n, id in enumerate(self._ids) if id in self._chosen), 0)
            self.picked.emit(self._ids[max(0, min(len(self._ids) - 1, now + step))])
            if self.isVisible():  # an answer may send the keyboard on, but more steps follow
                self.setFocus()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, cells = theme.colours(), self._cells(self.width())
        focused, enabled, size = self.hasFocus(), self.isEnabled(), 13 * min(self._zoom, 1.3)
        with QPainter(self) as painter:
            for id, words, legal, cell in zip(
                self._ids, self._words, self._legal, cells, strict=True
            ):
                chosen = id in self._chosen
                ground = colours.wash if chosen else colours.raised if legal else colours.panel
                edge = colours.accent if chosen and focused else colours.line
                ink = colours.ink if legal and enabled else colours.faint
                # A count left at nothing is no news.
                if chosen and (id != "0" or not self._ids[-1].isdigit()):
                    ground, ink = colours.accent, colours.on_accent
                    edge = colours.ink if focused else edge
                stamp(painter, cell, _paint_cell, words, size, ground, edge, ink)


@lru_cache(maxsize=128)
def _cells(words: tuple[str, ...], width: int, zoom: float, _scale: float) -> list[QRect]:
    """Figures share the width that words leave, and wrap once they would be too narrow."""
    metrics, high = QFontMetrics(theme.font(13)), px(_HEIGHT * zoom)
    worded = [0 if w.isdigit() else metrics.horizontalAdvance(w) + px(18) for w in words]
    share = (width - sum(worded)) // max(1, worded.count(0))
    figure, cells, x, y = max(px(_NARROWEST), min(px(_WIDEST), share)), [], 0, 0
    for wide in (each or figure for each in worded):
        if x and x + wide > width:
            x, y = 0, y + high
        cells.append(QRect(x, y, wide, high))
        x += wide
    return cells


def _paint_cell(
    painter: QPainter, cell: QRectF, words: str, size: float, ground: str, edge: str, ink: str
) -> None:
    painter.setPen(QColor(edge))
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(cell.adjusted(0.5, 0.5, -1.5, -1.5), px(4), px(4))
    painter.setFont(theme.font(size))
    painter.setPen(QColor(ink))
    painter.drawText(cell.adjusted(0, 0, -1, -1), Qt.AlignmentFlag.AlignCenter, words)


class StripEditor(Chips):
    def device(self) -> InputDevice:
        return Strip()
