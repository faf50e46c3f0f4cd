"""A numbered track, as on the board, where one click puts a player's marker."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from companion.engine.overview import Seat
from companion.engine.text import Text
from ui.widgets import theme
from ui.widgets.buttons import Action
from ui.widgets.inputs import Number
from ui.widgets.theme import px


class Track(Number):
    """Takes digits and arrows too, which also reach past the `last` space that is drawn.

    `heat` says how red a space is, from 0 to 1.
    """

    def __init__(
        self,
        name: Text,
        seat: Seat,
        last: int,
        most: int,
        on_change: Action,
        heat: Callable[[int], float] = lambda _: 0,
    ) -> None:
        super().__init__(name, 0, most, 0, on_change)
        self._seat, self._last, self._heat = seat, last, heat
        self.lineEdit().hide()
        self.setMinimumSize(px(14) * (last + 1), px(28))
        self.setMaximumSize(px(60) * (last + 1), px(28))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.valueChanged.connect(self._repaint)
        self.doubted.connect(self._repaint)

    def space(self, value: int) -> QRectF:
        width = self.width() / (self._last + 1)
        return QRectF(value * width, 0, width, self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.forget()
            self.setValue(min(self._last, int(event.position().x() / self.space(0).width())))
            self.selectAll()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, centre = theme.colours(), Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for value in range(self._last + 1):
                here = value == min(self.value(), self._last) and not self.problem
                heat, space = self._heat(value), self.space(value).adjusted(0.5, 2, -0.5, -2)
                ground = theme.tinted(colours.danger, 0.3 * heat) if heat else colours.ground
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(self._seat.colour if here else ground))
                painter.drawRoundedRect(space, px(4), px(4))
                painter.setFont(theme.font(13 if here else 10.5, bold=here))
                painter.setPen(QColor("black" if here else colours.muted))
                painter.drawText(space, centre, str(self.value() if here else value))
            whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            if self.problem or self.hasFocus():
                painter.setPen(QPen(QColor(colours.danger if self.problem else colours.accent), 1))
                painter.setBrush(QColor(colours.ground) if self.problem else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(whole, px(5), px(5))
            if self.problem:
                painter.setFont(theme.font(16, bold=True))
                painter.drawText(whole, centre, self.text())

    def _repaint(self) -> None:
        self.update()
