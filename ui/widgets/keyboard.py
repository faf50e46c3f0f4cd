"""Every key passes here first: a held key counts once, and number keys need no Shift."""

import sys
from collections.abc import Callable
from weakref import WeakMethod

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

# The property of a Field that takes figures, and not words.
DIGITS = "digits"

# Whether a key is the widget's own, or a shortcut's. None leaves it to Qt.
Claims = Callable[[QKeyEvent], bool | None]

Key = Qt.Key
_CONTROL = Qt.KeyboardModifier.ControlModifier
_PRESSES = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_MAY_REPEAT = {
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown),
    *(Key.Key_Backspace, Key.Key_Delete, Key.Key_Tab, Key.Key_Backtab),
}
# What the digits' keys type without Shift in France, then where Belgium differs.
_AZERTY = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))
_MAC_DIGIT_KEYS = {18, 19, 20, 21, 23, 22, 26, 28, 25, 29}


class KeyFilter(QObject):
    """For a window's handle, which sees a key before any widget does."""

    pressed = Signal()  # a key, or a button of the mouse
    _released = (0, 0)  # the key, and when

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES:
            self.pressed.emit()
        if not isinstance(event, QKeyEvent):
            return False
        if self._repeats_unmarked(event):
            event.accept()  # which keeps it from the shortcuts too
            return True
        if event.type() == QEvent.Type.ShortcutOverride:
            return False
        if event.isAutoRepeat():
            return event.key() not in _MAY_REPEAT
        digit, focused = _digit(event), QApplication.focusWidget()
        if digit is None or focused is None or _takes_words(focused):
            return False
        plain = Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(focused, QKeyEvent(event.type(), ord(digit), plain, digit))
        return True

    def _repeats_unmarked(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, and Qt misses some."""
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        undoes = event.key() in (Key.Key_Z, Key.Key_Y) and event.modifiers() & _CONTROL
        may_repeat = undoes or event.key() in _MAY_REPEAT
        return all(stroke) and stroke == self._released and not may_repeat


class _Claims(QObject):
    def __init__(self, widget: QWidget, claims: Claims) -> None:
        super().__init__(widget)
        self._claims = WeakMethod(claims)  # or the widget would wait for the garbage collector
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            claims = self._claims()
            if claims and (claimed := claims(event)) is not None:
                event.setAccepted(claimed)
                return True
        return False


def claim_keys(widget: QWidget, claims: Claims) -> None:
    """For when it takes the keyboard. Overriding `event` would slow every widget of its kind."""
    if widget.findChild(_Claims) is None:
        _Claims(widget, claims)


def _digit(event: QKeyEvent) -> str | None:
    """Other layouts have ' and - too, but not in the digits' row."""
    if event.modifiers() != Qt.KeyboardModifier.NoModifier:
        return None
    if sys.platform == "darwin":
        code, in_row = event.nativeVirtualKey(), event.nativeVirtualKey() in _MAC_DIGIT_KEYS
    else:
        code = event.nativeScanCode()
        in_row = code in (range(2, 12) if sys.platform == "win32" else range(10, 20))
    # An on-screen keyboard gives no code, and its - is a minus sign.
    return _AZERTY.get(event.text()) if in_row or (not code and event.text() != "-") else None


def _takes_words(widget: QWidget) -> bool:
    from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QPlainTextEdit  # not at launch

    figures = widget.property(DIGITS) or isinstance(widget.parent(), QAbstractSpinBox)
    return isinstance(widget, QLineEdit | QPlainTextEdit) and not figures
