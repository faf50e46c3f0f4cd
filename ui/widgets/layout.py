"""Short ways to lay widgets out."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, Literal

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ui.widgets.theme import px

STRETCH: Final = "stretch"

# None is skipped, so that a part can be conditional; (part, n) takes n shares of spare room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | Literal["stretch"] | None
Look = Literal["panel", "lit", "inset", "wash", "floating", "alert"]

_LAYOUT_REQUEST = QEvent.Type.LayoutRequest
_DEEPEST = 16  # layouts within layouts
_NEITHER_WAY = Qt.Orientation(0)


def row(*parts: Part, gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, QWidget):
            layout.addWidget(item, share)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        elif item == STRETCH:
            layout.addStretch(1)
    return layout


def holder(layout: QLayout, parent: QWidget | None = None) -> QWidget:
    """Qt styles a whole tree again for each new parent, so a large one is best born in place."""
    widget = QWidget(parent)
    widget.setLayout(layout)
    return widget


def panel(*parts: Part, look: Look = "panel", gap: int = 8, margin: int = 12) -> QFrame:
    """A column on a rounded ground."""
    frame = QFrame()
    frame.setProperty("role", look)
    frame.setLayout(column(*parts, gap=gap, margin=margin))
    return frame


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Changes a property that the style sheet selects on."""
    if (before := widget.property(name)) != value:
        widget.setProperty(name, value)
        if (before or value) and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


@contextmanager
def rearranging(layout: QLayout) -> Iterator[None]:
    """Left to itself, Qt lays out the whole window again for each widget that is shown."""
    before = layout.geometry()
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        if (owner := layout.parentWidget()) and owner.contentsRect() != before:
            layout.invalidate()  # it has missed a change of size


def show_together(parent: QWidget, children: Sequence[QWidget]) -> None:
    """For each widget that it shows in a visible parent, Qt waits to hear where the pointer is."""
    batch = (
        len(children) > 2
        and parent.isVisible()
        and not parent.isAncestorOf(parent.window().focusWidget())  # hiding it would move that
    )
    if batch:
        parent.hide()
    for child in children:
        child.show()
    if batch:
        parent.show()


def finish_layouts() -> None:
    """A new size climbs through nested layouts one event at a time."""
    for _ in range(_DEEPEST):
        QApplication.sendPostedEvents(None, _LAYOUT_REQUEST)


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    """Scrolls up and down when it must, and never sideways."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(inner := QWidget())  # while it is empty, or Qt would style it all now
    inner.setObjectName("content")
    inner.setLayout(content if isinstance(content, QLayout) else column(content))
    inner.setAutoFillBackground(False)
    _show_the_bar_in_time(area)
    return area


def _show_the_bar_in_time(area: QScrollArea) -> None:
    """Left to itself, Qt paints first, then adds or drops the scroll bar, and paints again."""
    bar = area.verticalScrollBar()

    def follow(_least: int, most: int) -> None:
        if bar.isVisibleTo(area) != (most > 0):
            QApplication.postEvent(area, QEvent(_LAYOUT_REQUEST))

    bar.rangeChanged.connect(follow)


def reveal(area: QScrollArea, widget: QWidget, margin: int = 20) -> None:
    """Qt's own `ensureWidgetVisible` leaves a field half hidden if its cursor shows."""
    finish_layouts()
    top, height = widget.mapTo(area.viewport(), QPoint()).y(), widget.height()
    if top < 0 or top + height > area.viewport().height():
        middle = area.verticalScrollBar().value() + top + height // 2
        area.ensureVisible(0, middle, 0, height // 2 + px(margin))


def centred(content: QWidget | QLayout, width: int, parent: QWidget | None = None) -> QBoxLayout:
    """Keeps a page readable on a wide screen. `parent` is as for `holder`."""
    inner = holder(content, parent) if isinstance(content, QLayout) else content
    inner.setMaximumWidth(px(width))
    return row(STRETCH, (inner, 1000), STRETCH, gap=0)


def discard(widget: QWidget) -> None:
    """Safe even from the widget's own click handler."""
    widget.hide()
    widget.deleteLater()


class Slot(QWidget):
    """A place whose content is built anew: the way that forms open in place."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.content: QWidget | None = None
        self._layout = column()
        self.setLayout(self._layout)

    def put(self, content: QWidget | QLayout | None, focus: QWidget | None = None) -> None:
        """`focus` takes the keyboard; otherwise Tab carries on from this place."""
        focused = QApplication.focusWidget()
        if self.content is not None:
            if focused is not None and self.isAncestorOf(focused):
                self.setFocus()
            self._layout.removeWidget(self.content)
            discard(self.content)
        self.content = holder(content, self) if isinstance(content, QLayout) else content
        if self.content is not None:
            self._layout.addWidget(self.content)
            if self.content.isHidden():  # shown too soon, it would be styled for each new parent
                self.content.show()
        if focus is not None:
            focus.setFocus(Qt.FocusReason.OtherFocusReason)


class Flow(QLayout):
    """A row that wraps, so that a longer language still fits."""

    def __init__(self, *widgets: QWidget | None, gap: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = px(gap)
        self._sizes: tuple[list[QLayoutItem], list[tuple[int, int]]] | None = None
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            if widget is not None:
                self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def reorder(self, places: Iterable[int]) -> None:
        """`places` lists every present place, in the order wanted."""
        self._items = [self._items[place] for place in places]
        self.invalidate()

    def invalidate(self) -> None:
        self._sizes = None
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._sizes = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return _NEITHER_WAY

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._places(width)[1]

    def sizeHint(self) -> QSize:
        width = unwrapped_width(self._measured()[1], self._gap)
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._measured()[0]:
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        left, top, (items, sizes) = rect.x(), rect.y(), self._measured()
        for item, (x, y), size in zip(items, self._places(rect.width())[0], sizes, strict=True):
            item.setGeometry(QRect(left + x, top + y, *size))

    def _measured(self) -> tuple[list[QLayoutItem], list[tuple[int, int]]]:
        """Those in sight, and their sizes: several widths are tried after each change."""
        if self._sizes is None:
            items = [item for item in self._items if not item.isEmpty()]
            hints = (item.sizeHint() for item in items)
            self._sizes = items, [(hint.width(), hint.height()) for hint in hints]
        return self._sizes

    def _places(self, width: int) -> tuple[list[tuple[int, int]], int]:
        return wrap(self._measured()[1], width, self._gap)


def unwrapped_width(sizes: Iterable[tuple[int, int]], gap: int, indent: int = 0) -> int:
    return max(0, indent + sum(wide + gap for wide, _ in sizes) - gap)


def wrap(
    sizes: Iterable[tuple[int, int]], width: int, gap: int, indent: int = 0
) -> tuple[list[tuple[int, int]], int]:
    """The corner of each thing in a row that wraps, and the height that they take."""
    corners, x, y, tallest = [], indent, 0, 0
    for wide, high in sizes:
        if x and x + wide > width:
            x, y, tallest = 0, y + tallest + gap, 0
        corners.append((x, y))
        x, tallest = x + wide + gap, high if high > tallest else tallest
    return corners, y + tallest


def flow(*widgets: QWidget | None, gap: int = 6) -> QWidget:
    return holder(Flow(*widgets, gap=gap))
