"""Buttons and keys that never act twice for one intention."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer, SignalInstance
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from companion.engine.text import Text, say
from ui.widgets import theme
from ui.widgets.language import caption, current, tooltip, tr
from ui.widgets.layout import restyle
from ui.widgets.theme import px

Kind = Literal["plain", "primary", "danger", "quiet", "link", "chip", "step"]
Action = Callable[[], object]

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_LEFT = Qt.MouseButton.LeftButton
_last_click = (0.0, QPoint())


def shortcut(owner: QWidget, key: str, action: Action, *, repeats: bool = False) -> QShortcut:
    """Works while `owner` is shown and enabled. "Return" includes the keypad's Enter."""
    keys = QShortcut(owner)
    keys.setKeys([QKeySequence(name) for name in ([key, "Enter"] if key == "Return" else [key])])
    keys.setAutoRepeat(repeats)
    keys.activated.connect(action)
    return keys


def on_signal(signal: SignalInstance, action: Action | None) -> None:
    """An action takes none of the signal's arguments."""
    if action is not None:
        signal.connect(lambda *_: action())


def key_name(key: str) -> str:
    return _key_name(key, current())


@lru_cache(maxsize=64)
def _key_name(key: str, _language: str) -> str:
    # Keyboards say Enter, and Qt's French for Return reads as "go back".
    return QKeySequence(key.replace("Return", "Enter")).toString(
        QKeySequence.SequenceFormat.NativeText
    )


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


class Button(QPushButton):
    """Ignores the second half of a double click, which may land on the next player's button.

    `repeats` lifts that, for buttons that mean the same every time. `key` is its shortcut.
    """

    def __init__(
        self,
        text: Text,
        action: Action | None = None,
        kind: Kind = "plain",
        *,
        key: str | None = None,
        hint: Text | None = None,
        repeats: bool = False,
    ) -> None:
        super().__init__()
        self._repeats, self._checking, self._held = repeats, False, False
        self._explained: object = None
        self.setProperty("kind", kind)
        self.show_key(key)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click leaves the keyboard where it was.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.set(text, hint)
        on_signal(self.clicked, action)
        if key is not None:
            shortcut(self, key, self.click, repeats=repeats)

    def set(self, text: Text, hint: Text | None = None) -> None:
        self.setText(caption(text))
        self.explain(text, hint)

    def show_key(self, key: str | None) -> None:
        """In its corner and, from the next `set` on, in its tooltip."""
        self._key = key
        self._badge = "↵" if key == "Return" else key if key and len(key) == 1 else ""
        restyle(self, "keyed", bool(self._badge))

    def wrap(self, width: int) -> None:
        """Breaks a long caption into lines, which Qt's buttons never do by themselves."""
        self.ensurePolished()
        metrics, room, lines = self.fontMetrics(), px(width - 30), [""]
        if metrics.horizontalAdvance(self.text()) <= room:
            return
        for word in self.text().split(" "):
            longer = f"{lines[-1]} {word}".strip()
            if lines[-1] and metrics.horizontalAdvance(longer) > room:
                lines.append(word)
            else:
                lines[-1] = longer
        self.setText("\n".join(lines))

    def explain(self, name: Text, hint: Text | None) -> None:
        if (name, hint, self._key) == self._explained:
            return
        self._explained = name, hint, self._key
        self.setAccessibleName(tr(name))
        self.setAccessibleDescription(tr(hint) if hint else "")
        if self._key:
            hint = say("{action} ({key})", action=hint or name, key=key_name(self._key))
        self.setToolTip(tooltip(hint) if hint else "")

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
        self._held = event.button() == _LEFT and (self._repeats or first_click(event))
        self.setDown(self._held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and event.buttons() & _LEFT:
            self.setDown(self.hitButton(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = False
        if event.button() == _LEFT and self.isDown():
            self.setDown(False)
            self.click()
            if not self._repeats:
                click_handled()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not by overriding `event`, which would take every event of every button through Python.
        self.installEventFilter(self)
        super().focusInEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter presses the button that was tabbed to, not the form's main one."""
        if isinstance(event, QKeyEvent) and event.key() in ENTER and not self.isCheckable():
            if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.click()
            event.accept()
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._badge and self.text():
            with QPainter(self) as painter:
                self.paint_badge(painter)

    def paint_badge(self, painter: QPainter) -> None:
        colours = theme.colours()
        ink = colours.on_accent if self.property("kind") == "primary" else colours.muted
        painter.setFont(theme.font(11, bold=True))
        painter.setPen(ink if self.isEnabled() else colours.faint)
        corner = self.rect().adjusted(self.width() - px(24), 0, -px(6), 0)
        painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, self._badge)


class IconButton(Button):
    """Its text is its tooltip and its accessible name."""

    def __init__(
        self,
        icon: str,
        text: Text,
        action: Action | None = None,
        *,
        key: str | None = None,
        repeats: bool = False,
    ) -> None:
        super().__init__(text, action, "quiet", key=key, repeats=repeats)
        self.setProperty("keyed", False)
        self.setIcon(theme.icon(icon))
        self.setIconSize(QSize(px(20), px(20)))

    def set(self, text: Text, hint: Text | None = None) -> None:
        self.explain(text, hint or text)
