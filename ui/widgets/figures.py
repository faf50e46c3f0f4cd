"""Large figures that open into their arithmetic."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from companion.engine.overview import Figure
from companion.engine.text import Text, say
from ui.widgets import theme
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import panel
from ui.widgets.pressing import PaintedButton
from ui.widgets.speech import Subject, announce
from ui.widgets.theme import px


def pop_up(anchor: QWidget, title: Text, lines: Sequence[Text]) -> None:
    """A note beside a widget, gone at the next click or Esc."""
    note = panel(Paragraph(title, "strong"), *map(Paragraph, lines), look="floating", gap=4)
    note.setParent(anchor, Qt.WindowType.Popup)
    note.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    note.setAccessibleName(tr(title))
    note.resize(px(340), note.heightForWidth(px(340)))
    corner, screen = anchor.mapToGlobal(QPoint(0, anchor.height())), anchor.window().geometry()
    x = min(corner.x(), screen.right() - note.width())
    fits = corner.y() + note.height() <= screen.bottom()
    note.move(x, corner.y() if fits else corner.y() - anchor.height() - note.height())
    note.show()
    announce(anchor, Subject.NOTICE, *lines)


class FigureView(PaintedButton):
    """A value over its label."""

    def __init__(self, figure: Figure, size: int = 20, zoom: float = 1.0) -> None:
        super().__init__()
        self._fonts = theme.font(size, bold=True), theme.font(11 * zoom)
        self._figure: Figure | None = None
        self._words, self._size = ("", ""), QSize()
        self.clicked.connect(self._open)
        self.set(figure)

    def set(self, figure: Figure) -> None:
        if figure == self._figure:
            return
        self._figure, before = figure, self._words
        self._words = tr(figure.value), tr(figure.label)
        self._title = say("{label}: {value}", label=figure.label, value=figure.value)
        self.setAccessibleName(tr(self._title))
        opens = bool(figure.arithmetic)
        self.set_tip(self._title, *figure.arithmetic)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if opens else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor)
        if self._words != before:
            self._measure()

    def _measure(self) -> None:
        metrics = [QFontMetrics(font) for font in self._fonts]
        width = max(m.horizontalAdvance(w) for m, w in zip(metrics, self._words, strict=True))
        size = QSize(width + px(6), sum(m.height() for m in metrics) - px(2))
        if size != self._size:
            self._size = size
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self._size

    def _open(self) -> None:
        if self._figure and self._figure.arithmetic:
            pop_up(self, self._title, self._figure.arithmetic)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, align = theme.colours(), Qt.AlignmentFlag
        area = self.rect().adjusted(0, 0, 0, self._size.height() - self.height())
        with QPainter(self) as painter:
            painter.setFont(self._fonts[0])
            painter.setPen(colours.accent if self.hasFocus() else colours.ink)
            painter.drawText(area, align.AlignLeft | align.AlignTop, self._words[0])
            painter.setFont(self._fonts[1])
            painter.setPen(colours.accent if self.hasFocus() else colours.muted)
            painter.drawText(area, align.AlignLeft | align.AlignBottom, self._words[1])
