"""The words on a screen, and whether each is in view."""

import re
from dataclasses import dataclass

from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QTextBrowser,
    QWidget,
)

from ui.widgets.forms.chips import OptionChips


@dataclass
class Place:
    widget: QWidget
    line: QListWidgetItem | None = None

    def in_view(self):
        if self.line is None:
            return not self.widget.visibleRegion().isEmpty()
        open_part = self.widget.viewport().visibleRegion()
        return open_part.intersects(self.widget.visualItemRect(self.line))

    def reveal(self):
        if self.line is not None:
            self.widget.scrollToItem(self.line)
        scroll_to(self.widget, self.widget.rect().center())


def scroll_to(widget, point):
    parent = widget.parentWidget()
    while parent is not None:
        if isinstance(parent, QScrollArea):
            spot = widget.mapTo(parent.widget(), point)
            parent.ensureVisible(spot.x(), spot.y(), 0, 20)
        parent = parent.parentWidget()


def matches(top, words):
    """The places of each match: a line break in `words` may lead on to the next widget."""
    text, spans = "", []
    for shown, place in readable(top):
        spans.append((len(text), len(text) + len(shown), place))
        text += shown + "\n"
    return [
        [place for start, end, place in spans if start < found.end() and found.start() < end]
        for found in _whole(words).finditer(text)
    ]


def _whole(words):
    """Neither "Round 1" in "Round 12", nor "3" in "−3" or "3.5"."""
    before = r"(?<![\w−])(?<!\d[.,])" if words[:1].isdigit() else r"(?<!\w)"
    after = r"(?!\w|[.,]\d)" if words[-1:].isdigit() else r"(?!\w)"
    return re.compile(
        before * words[:1].isalnum() + re.escape(words) + after * words[-1:].isalnum()
    )


def is_painted(widget):
    if isinstance(widget, OptionChips):  # it paints only its chips, and each has its own words
        return False
    ours = [base for base in type(widget).__mro__ if not base.__module__.startswith("PySide6")]
    return any("paintEvent" in vars(base) for base in ours)


def readable(top):
    for widget in top.findChildren(QWidget):
        if not widget.isVisible() or widget.size().isEmpty():
            continue
        if isinstance(widget, QListWidget):
            lines = (widget.item(row) for row in range(widget.count()))
            yield from ((line.text(), Place(widget, line)) for line in lines if not line.isHidden())
        elif words := _words_of(widget):
            yield words, Place(widget)


def _words_of(widget):
    """A name for screen readers counts only where it stands for what is painted."""
    if isinstance(widget, QTextBrowser):
        return widget.toPlainText()
    if isinstance(widget, QLabel):
        return widget.text()
    if isinstance(widget, QLineEdit):
        return widget.text() or widget.placeholderText()
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QAbstractButton) and widget.text():
        return widget.text().replace("&&", "&")
    return (
        widget.accessibleName() if isinstance(widget, QAbstractButton) or is_painted(widget) else ""
    )
