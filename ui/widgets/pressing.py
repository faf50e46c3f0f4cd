"""How every button takes a click: once for one intention, and without stopping to repaint."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QEnterEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from companion.engine.text import Value, joined
from ui.widgets.language import tooltip
from ui.widgets.speech import listening

if TYPE_CHECKING:
    _AButton = QAbstractButton
else:  # a class may have only one of Qt's as its base
    _AButton = object

_LEFT = Qt.MouseButton.LeftButton
_last_click = (0.0, QPoint())


def first_click(press: QMouseEvent) -> bool:
    """False for the second half of a double click, whatever has come under the pointer since."""
    global _last_click
    when, where = _last_click
    now, here = time.monotonic(), press.globalPosition().toPoint()
    soon = now - when < QApplication.doubleClickInterval() / 1000
    if soon and (here - where).manhattanLength() <= QApplication.startDragDistance():
        return False
    _last_click = (now, here)
    return True


def click_handled() -> None:
    """The interval counts from after the action, so that a slow save cannot use it up."""
    global _last_click
    _last_click = (time.monotonic(), _last_click[1])


class Pressing(_AButton):
    """Ignores the second half of a double click, which may land on the next player's button.

    `repeats` lifts that, for buttons that mean the same every time.
    """

    repeats = False
    _held = _checking = False

    def setChecked(self, checked: bool) -> None:
        if checked != self.isChecked():
            self._checking = True
            super().setChecked(checked)
            self._checking = False

    def nextCheckState(self) -> None:
        if self.isCheckable():
            self.setChecked(not self.isChecked())

    def checkStateSet(self) -> None:
        """A screen reader ticks a chip without clicking it, which would answer nothing."""
        if self.isCheckable() and not self._checking:
            QTimer.singleShot(0, self, lambda: self.clicked.emit())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Qt's own handlers stop to repaint the window, on the press and again on the release.
        self._held = event.button() == _LEFT and (self.repeats or first_click(event))
        self.setDown(self._held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and event.buttons() & _LEFT:
            self.setDown(self.hitButton(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = False
        if event.button() == _LEFT and self.isDown():
            self.setDown(False)
            self.click()
            if not self.repeats:
                click_handled()


class PaintedButton(Pressing, QAbstractButton):
    """Has no look of its own: it paints itself, or its parent paints it."""

    repeats = True  # most are picked several times over, or only open a note
    _tip: Sequence[Value] = ()

    def set_tip(self, *lines: Value) -> None:
        """Put into words only for whoever points at it or listens: most are never read."""
        self._tip = lines
        if self.underMouse() or listening():
            self._word_the_tip()

    def _word_the_tip(self) -> None:
        self.setToolTip(tooltip(joined(self._tip, "\n")))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._word_the_tip()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt insists that a button has one."""
