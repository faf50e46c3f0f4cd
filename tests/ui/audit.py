"""Finds what a screenshot or a screen reader would show to be wrong."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from tests.ui import sight
from ui.widgets import language
from ui.widgets.labels import Elided

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit)
SLACK = 2  # pixels


def faults(top):
    found = []
    for widget in top.findChildren(QWidget):
        if widget.isVisible() and widget.window() is top:
            name = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
            kind = type(widget).__name__
            found += [f"{fault}: {kind} {name[:60]!r}" for fault in _faults_of(widget)]
    return found


def wording_faults(top):
    """What players type is theirs, and is left alone."""
    shown = {
        words for words, place in sight.readable(top) if not isinstance(place.widget, QLineEdit)
    }
    shown |= {widget.accessibleName() for widget in top.findChildren(QWidget) if widget.isVisible()}
    spoken = language.current()
    from tests import wording  # with pytest and Babel, which a measure of memory must not count

    return [fault for words in sorted(shown) for fault in wording.shown_faults(words, spoken)]


def _faults_of(widget):
    parent = widget.parentWidget()
    if isinstance(parent, QAbstractSpinBox | QComboBox):
        return
    painted = sight.is_painted(widget)
    control = isinstance(widget, CONTROLS)
    if (control or painted) and not isinstance(widget, QLabel) and not widget.accessibleName():
        yield "unnamed"
    area = parent.parentWidget()
    if isinstance(area, QScrollArea) and widget is area.widget():
        if widget.width() > parent.width() + SLACK and not area.horizontalScrollBar().isVisible():
            yield "too wide for its scroll area"
    elif not parent.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(widget.geometry()):
        seen = control or painted or _has_words(widget) or widget.layout()
        yield from ["sticks out"] if seen and not widget.size().isEmpty() else []
    if isinstance(widget, QAbstractButton) or _has_words(widget):
        yield from _squeezed(widget)


def _has_words(widget):
    return isinstance(widget, QLabel) and bool(widget.text())


def _caption_width(widget):
    if isinstance(widget, Elided) or (isinstance(widget, QLabel) and widget.wordWrap()):
        return 0
    return widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text()).width()


def _squeezed(widget):
    wanted = widget.sizeHint().boundedTo(widget.maximumSize())
    if _caption_width(widget) > widget.width() + SLACK:  # even if its width was fixed on purpose
        yield "clipped caption"
    if isinstance(widget, QLabel) and widget.wordWrap():
        if widget.heightForWidth(widget.width()) > widget.height() + SLACK:
            yield "cut short"
    elif wanted.height() > widget.height() + SLACK:
        yield "too low"
    elif wanted.width() > widget.width() + SLACK and not isinstance(widget, Elided):
        yield "too narrow"


def picture(window):
    image = window.grab()
    if popup := QApplication.activePopupWidget():
        corner = window.mapFromGlobal(popup.mapToGlobal(QPoint()))
        with QPainter(image) as painter:
            painter.drawPixmap(QRect(corner, popup.size()), popup.grab())
    return image
