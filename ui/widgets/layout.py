"""Short ways to lay widgets out."""

from collections.abc import Iterable
from typing import Final, Literal

from PySide6.QtCore import QPoint, QRect, QSize, Qt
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


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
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
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    """Scrolls up and down when it must, and never sideways."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    inner = holder(content if isinstance(content, QLayout) else column(content))
    inner.setObjectName("content")
    area.setWidget(inner)
    inner.setAutoFillBackground(False)
    return area


def centred(content: QWidget | QLayout, width: int) -> QBoxLayout:
    """Keeps a page readable on a wide screen."""
    inner = holder(content) if isinstance(content, QLayout) else content
    inner.setMaximumWidth(px(width))
    return row(STRETCH, (inner, 1000), STRETCH, gap=0)


def discard(widget: QWidget) -> None:
    """Safe even from the widget's own click handler."""
    widget.hide()
    widget.deleteLater()


class Slot(QWidget):
    """A place whose content is built anew: the way that forms open in place."""

    def __init__(self) -> None:
        super().__init__()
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
        self.content = holder(content) if isinstance(content, QLayout) else content
        if self.content is not None:
            self._layout.addWidget(self.content)
            self.content.show()
        if focus is not None:
            focus.setFocus(Qt.FocusReason.OtherFocusReason)


class Flow(QLayout):
    """A row that wraps, so that a longer language still fits."""

    def __init__(self, *widgets: QWidget | None, gap: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = px(gap)
        self._placed: dict[int, list[tuple[QLayoutItem, QRect]]] = {}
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
        self._placed = {}
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._placed = {}
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        places = [place for _, place in self._places(1 << 20)]
        width = max((place.right() + 1 for place in places), default=0)
        return QSize(width, max((place.height() for place in places), default=0))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        if width not in self._placed:
            self._placed[width] = self._arranged(width)
        return self._placed[width]

    def _arranged(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, x, y, tallest = [], 0, 0, 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint()
            if x and x + size.width() > width:
                x, y, tallest = 0, y + tallest + self._gap, 0
            places.append((item, QRect(QPoint(x, y), size)))
            x, tallest = x + size.width() + self._gap, max(tallest, size.height())
        return places


def flow(*widgets: QWidget | None, gap: int = 6) -> QWidget:
    return holder(Flow(*widgets, gap=gap))
