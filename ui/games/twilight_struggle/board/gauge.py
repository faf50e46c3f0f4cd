"""A small painted panel that opens into its details."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from companion.engine.text import Text, joined
from ui.games.twilight_struggle.board.lettering import write
from ui.widgets import theme
from ui.widgets.figures import pop_up
from ui.widgets.language import tr
from ui.widgets.pictures import Kept
from ui.widgets.pressing import PaintedButton
from ui.widgets.theme import px


class Gauge(PaintedButton):
    def __init__(self, caption: Text, height: int) -> None:
        super().__init__()
        self.caption = caption
        self._title: Text = caption
        self._details: Sequence[Text] = ()
        self._kept = Kept()
        self.setAccessibleName(tr(caption))
        self.set_tip(caption)
        self.setFixedHeight(px(height))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.open)

    def sizeHint(self) -> QSize:
        return QSize(40, self.height())

    def tell(self, title: Text, details: Sequence[Text]) -> None:
        """The same in words, for screen readers and whoever points or clicks."""
        if (title, details) != (self._title, self._details):
            self._title, self._details = title, details
            self.setAccessibleName(tr(title))
            self.setAccessibleDescription(tr(joined(details)))
            self.redraw()
            self.set_tip(title, *details)

    def redraw(self) -> None:
        self._kept = Kept()
        self.update()

    def open(self) -> None:
        pop_up(self, self._title, self._details)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._kept.paint(painter, self.size(), (self.hasFocus(), self.isChecked()), self._draw)

    def _draw(self, painter: QPainter) -> None:
        look = theme.colours()
        edge = look.ink if self.hasFocus() else look.accent if self.isChecked() else look.line
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        inside = box.adjusted(px(6), px(2), -px(6), -px(4))
        painter.setPen(QPen(QColor(edge), 1))
        painter.setBrush(QColor(look.wash if self.isChecked() else look.panel))
        painter.drawRoundedRect(box, px(7), px(7))
        top = QRectF(inside.x(), inside.y(), inside.width(), px(14))
        left = Qt.AlignmentFlag.AlignLeft
        write(painter, top, tr(self.caption), theme.font(10.5, bold=True), look.muted, left)
        painter.setPen(Qt.PenStyle.NoPen)
        self.paint(painter, inside.adjusted(0, top.height(), 0, 0))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


def cells(area: QRectF, count: int, gap: float = 2) -> list[QRectF]:
    """The area cut into equal boxes, left to right."""
    pitch = (area.width() + gap) / count
    return [
        QRectF(area.x() + n * pitch, area.y(), pitch - gap, area.height()) for n in range(count)
    ]


def block(painter: QPainter, box: QRectF, colour: QColor | str, corner: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, corner, corner)
