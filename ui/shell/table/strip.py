"""The rounds and the phases, as a row of steps with one lit."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.engine.overview import Track
from companion.engine.text import joined
from ui.widgets import theme
from ui.widgets.language import tooltip, tr
from ui.widgets.theme import px


class Strip(QWidget):
    """Short of room, the steps furthest from the lit one shrink to dots."""

    def __init__(self) -> None:
        super().__init__()
        self._track: Track | None = None
        self._font = theme.font(13, bold=True)
        self._label = ""
        self._steps: list[str] = []
        self._cells = {"": px(12)}
        self.setFixedHeight(px(32))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set(self, track: Track) -> None:
        if track == self._track:
            return
        self._track = track
        self._label = tr(track.label) if track.label else ""
        self._steps = [tr(step) for step in track.steps]
        lit = "" if track.current is None else self._steps[track.current]
        self.setAccessibleName(f"{self._label} {lit}".strip() or tr(joined(track.steps)))
        self.setToolTip(tooltip(joined(track.steps)))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._width(self._steps), px(32))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._width(self._fitted(0)), px(32))

    def _cell(self, words: str) -> int:
        if words not in self._cells:
            self._cells[words] = QFontMetrics(self._font).horizontalAdvance(words) + px(18)
        return self._cells[words]

    def _width(self, steps: list[str]) -> int:
        return sum(map(self._cell, steps)) + (self._cell(self._label) if self._label else 0) + px(6)

    def _fitted(self, width: int) -> list[str]:
        lit = (self._track.current if self._track else None) or 0
        steps = list(self._steps)
        for index in sorted(range(len(steps)), key=lambda n: (-abs(n - lit), n)):
            if index != lit and self._width(steps) > width:
                steps[index] = ""
        return steps

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, centre = theme.colours(), Qt.AlignmentFlag.AlignCenter
        lit = self._track.current if self._track else None
        steps = self._fitted(self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.panel))
            whole = QRectF(0.5, 0.5, self._width(steps) - 1, self.height() - 1)
            painter.drawRoundedRect(whole, px(8), px(8))
            cell = QRectF(px(3), px(3), 0, self.height() - 2 * px(3))
            if self._label:
                cell.setWidth(self._cell(self._label))
                painter.setPen(QColor(colours.ink))
                painter.drawText(cell, centre, self._label)
            for index, words in enumerate(steps):
                cell = QRectF(cell.right(), cell.y(), self._cell(words), cell.height())
                if index == lit:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(colours.accent))
                    painter.drawRoundedRect(cell, px(6), px(6))
                painter.setPen(QColor(colours.on_accent if index == lit else colours.muted))
                painter.drawText(cell, centre, words or "·")
