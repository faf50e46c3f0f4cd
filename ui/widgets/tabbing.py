"""Tab follows the layout. Left to itself, Qt puts whatever was built last at the very end."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget


class Placing(QWidget):
    """A widget that may place its children by itself, with no layout to give their order."""

    def in_order(self) -> Sequence[QWidget | QLayout | None]:
        return [self.layout()]


def tab_in_reading_order(root: QWidget, forward: bool) -> bool:
    """For `focusNextPrevChild`. True if it moved the focus itself; otherwise Qt should.

    Qt's own chain also stops at each form that has a focus proxy, and loops back into it.
    """
    widgets = list(in_reading_order(root))
    for child in root.children():
        # What floats over the screen, such as a notice, comes last.
        if isinstance(child, QWidget) and not child.isWindow() and child not in widgets:
            widgets += in_reading_order(child)
    focused: QWidget | None = root.window().focusWidget()
    while focused is not None and focused not in widgets:
        focused = focused.parentWidget()
    place = 0 if focused is None else widgets.index(focused)
    onward = widgets[place + 1 :] + widgets[:place]
    if stop := next(filter(_takes_tab, onward if forward else reversed(onward)), None):
        reasons = Qt.FocusReason
        stop.setFocus(reasons.TabFocusReason if forward else reasons.BacktabFocusReason)
    return stop is not None


def first_tab_stop(part: QWidget | None) -> QWidget | None:
    return next(filter(_takes_tab, in_reading_order(part)), None)


def _takes_tab(widget: QWidget) -> bool:
    return widget.isEnabled() and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def in_reading_order(part: QWidget | QLayout | None, *, hidden: bool = False) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in _laid_out(part):
            yield from in_reading_order(item, hidden=hidden)
    elif part is not None and (hidden or part.isVisible()):
        yield part
        for inner in _inside(part):
            yield from in_reading_order(inner, hidden=hidden)


def _laid_out(layout: QLayout) -> list[QWidget | QLayout]:
    """Never by `itemAt`: PySide keeps its wrapper after Qt frees the item, and later crashes."""
    owner = layout.parentWidget()
    parts: list[QWidget | QLayout] = [c for c in layout.children() if isinstance(c, QLayout)]
    parts += [c for c in owner.children() if isinstance(c, QWidget)] if owner else []
    places = {layout.indexOf(part): part for part in parts}
    return [places[index] for index in sorted(places) if index >= 0]


def _inside(widget: QWidget) -> Sequence[QWidget | QLayout | None]:
    if isinstance(widget, QScrollArea):
        return [widget.widget()]
    if isinstance(widget, QSplitter):
        return [widget.widget(index) for index in range(widget.count())]
    if isinstance(widget, Placing):
        return widget.in_order()
    return [widget.layout()]
