"""Buttons, and the keys that press them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, SignalInstance
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QShortcut,
)
from PySide6.QtWidgets import QPushButton, QWidget

from companion.engine.text import Text, say
from ui.widgets import theme
from ui.widgets.language import caption, current, tooltip, tr
from ui.widgets.layout import restyle
from ui.widgets.pressing import Pressing
from ui.widgets.theme import px

Kind = Literal["plain", "primary", "danger", "quiet", "link", "chip", "step"]
Action = Callable[[], object]

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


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


def key_tooltip(name: Text, hint: Text | None, key: str | None) -> str:
    if key:
        hint = say("{action} ({key})", action=hint or name, key=key_name(key))
    return tooltip(hint) if hint else ""


def badge_of(key: str | None) -> str:
    """What stands for the key in a button's corner."""
    return "↵" if key == "Return" else key if key and len(key) == 1 else ""


def paint_badge(painter: QPainter, button: QRect, badge: str, ink: str) -> None:
    painter.setFont(theme.font(11, bold=True))
    painter.setPen(ink)
    corner = button.adjusted(button.width() - px(24), 0, -px(6), 0)
    painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, badge)


def wrapped(words: str, metrics: QFontMetrics, width: int) -> str:
    """For a button of that width at most. Qt's buttons never break a caption by themselves."""
    room, lines = px(width - 30), [""]
    if metrics.horizontalAdvance(words) <= room:
        return words
    for word in words.split(" "):
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and metrics.horizontalAdvance(longer) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return "\n".join(lines)


class Button(Pressing, QPushButton):
    """`key` is its shortcut."""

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
        self.repeats = repeats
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
        self._badge = badge_of(key)
        restyle(self, "keyed", bool(self._badge))

    def wrap(self, width: int) -> None:
        self.ensurePolished()
        self.setText(wrapped(self.text(), self.fontMetrics(), width))

    def explain(self, name: Text, hint: Text | None) -> None:
        if (name, hint, self._key) == self._explained:
            return
        self._explained = name, hint, self._key
        self.setAccessibleName(tr(name))
        self.setAccessibleDescription(tr(hint) if hint else "")
        self.setToolTip(key_tooltip(name, hint, self._key))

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
            colours = theme.colours()
            ink = colours.on_accent if self.property("kind") == "primary" else colours.muted
            with QPainter(self) as painter:
                ink = ink if self.isEnabled() else colours.faint
                paint_badge(painter, self.rect(), self._badge, ink)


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
