"""A game's own board on the scoreboard: laid out unseen, and painted at the screen's size."""

from typing import Any

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QApplication, QWidget

from ui.widgets.screens import Television
from ui.widgets.theme import px


class Projector:
    def __init__(self, board: Television[Any]) -> None:
        self.board = board
        self._shown: object = None
        board.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        board.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        board.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        board.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        board.setFixedSize(px(board.laid_out_at.width()), px(board.laid_out_at.height()))
        board.show()

    def set(self, state: object) -> None:
        if state is not self._shown:
            self._shown = state
            self.board.set(state)
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def forget(self) -> None:
        """The next state is drawn even if it is the same."""
        self._shown = None

    def paint(self, painter: QPainter, area: QRectF) -> None:
        size = self.board.size()
        scale = min(area.width() / size.width(), area.height() / size.height())
        painter.save()
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-size.width() / 2, -size.height() / 2)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setBrush(Qt.BrushStyle.NoBrush)  # the board's widgets inherit it
        self.board.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        painter.restore()
