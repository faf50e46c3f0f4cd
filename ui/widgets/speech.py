"""What a screen reader is told beyond the control that has the keyboard."""

from enum import IntEnum
from functools import partial

from PySide6 import QtGui  # naming QAccessible here would build its many enums during the launch
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text
from ui.widgets.language import tr


class Subject(IntEnum):
    """In the order in which they are told."""

    MOVE = 1
    TURN = 2
    NOTICE = 3
    FORM = 4
    OBJECTION = 5
    MATCH = 6


_waiting: list[tuple[Subject, str]] = []


def listening() -> bool:
    return QtGui.QAccessible.isActive()


def announce(source: QWidget, subject: Subject, *texts: Text) -> None:
    """All that one input leads to is one announcement, since a second may cut the first short."""
    if listening() and texts:
        if subject >= Subject.FORM:  # only the form as it ends up is news
            _waiting[:] = [each for each in _waiting if each[0] != subject]
        _waiting.extend((subject, tr(text)) for text in texts)
        QTimer.singleShot(0, source.window(), partial(_speak, source.window()))


def _speak(window: QWidget) -> None:
    told: list[str] = []
    for subject, words in sorted(_waiting, key=lambda each: each[0]):
        if words and (subject is Subject.MOVE or not any(words in each for each in told)):
            told.append(words if words[-1] in ".!?…" else f"{words}.")
    _waiting.clear()
    if told:
        event = QtGui.QAccessibleAnnouncementEvent(window, " ".join(told))
        QtGui.QAccessible.updateAccessibility(event)
