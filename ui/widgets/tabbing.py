"""Tab follows the layout. Left to itself, Qt puts whatever was built last at the very end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget


def tab_in_reading_order(root: QWidget, forward: bool) -> bool:
    """For `focusNextPrevChild`. True if it moved the focus itself; otherwise Qt should."""
    widgets = list(in_reading_order(root))
    stops = [widget for widget in widgets if _takes_tab(widget)]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
    focused = root.window().focusWidget()
    if focused not in widgets or focused in stops:
        return False
    # A form as a whole has the keyboard: go on from its place.
    place = widgets.index(focused)
    onward = widgets[place:] if forward else reversed(widgets[:place])
    if stop := next(filter(_takes_tab, onward), None):
        stop.setFocus(Qt.FocusReason.TabFocusReason)
    return stop is not None


def _takes_tab(widget: QWidget) -> bool:
    return widget.isEnabled() and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def in_reading_order(part: QWidget | QLayout | None, *, hidden: bool = False) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from in_reading_order(item.widget() or item.layout(), hidden=hidden)
    elif part is not None and (hidden or part.isVisible()):
        yield part
        for inner in _inside(part):
            yield from in_reading_order(inner, hidden=hidden)


def _inside(widget: QWidget) -> Sequence[QWidget | QLayout | None]:
    if isinstance(widget, QScrollArea):
        return [widget.widget()]
    if isinstance(widget, QSplitter):
        return [widget.widget(index) for index in range(widget.count())]
    return [widget.layout()]
