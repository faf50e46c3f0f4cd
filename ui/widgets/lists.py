"""Lists whose lines have a headline and a detail."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent, QStaticText
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from companion.engine.overview import Seat
from companion.engine.text import Text
from ui.widgets import theme
from ui.widgets.language import tr
from ui.widgets.markers import stamp_marker
from ui.widgets.theme import px

Index = QModelIndex | QPersistentModelIndex

_SIZE = Qt.ItemDataRole.SizeHintRole
_SELECTED, _POINTED = QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_MouseOver
_WRAP = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Line:
    headline: str
    detail: str = ""
    seat: Seat | None = field(default=None, hash=False)  # slow to hash
    dim: bool = False
    flagged: bool = False


@lru_cache(maxsize=1024)
def _heights(headline: str, detail: str, width: int, _scale: int) -> tuple[int, int]:
    room = QRect(0, 0, width, 1 << 16)
    head = QFontMetrics(theme.font(13, bold=True)).boundingRect(room, _WRAP, headline)
    rest = QFontMetrics(theme.font(12)).boundingRect(room, _WRAP, detail)
    return head.height(), rest.height() if detail else 0


@lru_cache(maxsize=64)
def _laid_out(words: str, width: int, _bold: bool) -> QStaticText:
    """Qt then shapes them once, though each new move shifts every line of the log."""
    text = QStaticText(words.replace("\n", "\N{LINE SEPARATOR}"))
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.setTextWidth(width)
    return text


class Lines(QListWidget):
    moved = Signal()  # a key has chosen another line

    def __init__(self, name: Text) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._sized_for = 0
        self.setAccessibleName(tr(name))
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would load every class of widget
        self.setItemDelegate(_LinePainter(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(px(16))
        self.setMouseTracking(True)

    def set(self, lines: Iterable[Line]) -> None:
        """Keeps the rows that stay, since most moves change only one or two."""
        lines = list(lines)
        if lines == self.lines:
            return
        self.setCurrentRow(-1)
        wanted = set(lines)
        for row, line in enumerate([*lines, None]):
            while row < len(self.lines) and (line is None or self.lines[row] not in wanted):
                del self.lines[row]
                self.model().removeRow(row)
            if line is not None and self.lines[row : row + 1] != [line]:
                self.lines.insert(row, line)
                self.insertItem(row, f"{line.headline}\n{line.detail}".strip())
                self._size(row)
        self.doItemsLayout()  # left for later, it would have the list painted twice
        self.scrollToTop()

    def room_for(self, line: Line) -> tuple[int, int]:
        """The indent and the width of a line's words."""
        indent = px(26 if line.seat else 8)
        # Room for the scroll bar is always kept, or its coming would change the heights.
        return indent, max(px(60), self.width() - indent - px(16))

    def _size(self, row: int) -> None:
        if self.uniformItemSizes():  # its own painter says how large they are
            return
        if not self._sized_for:  # it has yet to learn its width
            return
        line = self.lines[row]
        heights = _heights(line.headline, line.detail, self.room_for(line)[1], px(100))
        self.model().setData(
            self.model().index(row, 0), QSize(px(60), sum(heights) + px(12)), _SIZE
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() != self._sized_for:
            self._sized_for = self.width()
            for row in range(len(self.lines)):
                self._size(row)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentRow()
        super().keyPressEvent(event)
        if self.currentRow() != before:
            self.moved.emit()


class _LinePainter(QStyledItemDelegate):
    def __init__(self, view: Lines) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._view.lines[index.row()]
        indent, width = self._view.room_for(line)
        colours, area = theme.colours(), option.rect
        selected = option.state & _SELECTED
        if selected or option.state & _POINTED:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tinted(colours.wash if selected else colours.raised, 1))
            painter.drawRoundedRect(area, px(6), px(6))
            painter.restore()
        left, top = area.x() + indent, area.y() + px(6)
        if line.seat:
            stamp_marker(painter, line.seat, QPointF(area.x() + px(13), top + px(8)), px(6))
        painter.setFont(theme.font(13, bold=True))
        ink = colours.muted if line.dim else colours.ink
        painter.setPen(colours.warning if line.flagged else ink)
        painter.drawStaticText(left, top, _laid_out(line.headline, width, True))
        if line.detail:
            top += _heights(line.headline, line.detail, width, px(100))[0]
            painter.setFont(theme.font(12))
            painter.setPen(colours.muted)
            painter.drawStaticText(left, top, _laid_out(line.detail, width, False))
