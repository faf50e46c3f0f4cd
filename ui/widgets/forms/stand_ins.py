"""Unseen buttons over what a device paints, one for each lit option, for a screen reader.

They are real widgets, because Qt may outlive an accessible interface that is written in Python.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from companion.engine.form_parts import Option
from companion.engine.text import joined, say, verbatim
from ui.widgets import theme
from ui.widgets.language import tr

Key = Qt.Key
_STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
_SIDE = 26


class StandIn(QAbstractButton):
    stepped = Signal(int)
    taken_back = Signal()

    def __init__(self, device: QWidget) -> None:
        super().__init__(device)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self.stepped.emit(step)
        elif event.key() in (Key.Key_Delete, Key.Key_Backspace):
            self.taken_back.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(QPen(QColor(theme.colours().ink), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 4, 4)


class StandIns(QObject):
    """Together they are one Tab stop: arrows move, Space picks and Delete takes a pick back."""

    picked = Signal(str)
    taken_back = Signal(str)

    def __init__(self, device: QWidget, spot: Callable[[str], tuple[QWidget, QPoint]]) -> None:
        super().__init__(device)
        self._device, self._spot, self._policy = device, spot, device.focusPolicy()
        self._buttons: dict[str, StandIn] = {}
        self._lit: dict[str, Option[object]] = {}
        self._chosen: Sequence[str] = ()
        # A device may draw itself only after it is lit.
        self._drawn = QTimer(self, singleShot=True, interval=0)
        self._drawn.timeout.connect(self._place)
        device.installEventFilter(self)

    def set(self, options: Sequence[Option[object]], chosen: Sequence[str]) -> None:
        self._lit = {each.id: each for each in sorted(options, key=lambda each: not each.legal)}
        self._chosen = chosen
        while_lit = Qt.FocusPolicy.TabFocus if options else Qt.FocusPolicy.NoFocus
        self._device.setFocusPolicy(self._policy or while_lit)
        for id, option in self._lit.items():
            button = self._buttons.get(id) or self._add(id)
            marks = option.tag, say("chosen") if id in chosen else None
            button.setAccessibleName(tr(joined(filter(None, (option.label, *marks)), ", ")))
            button.show()
        for id in self._buttons.keys() - self._lit.keys():
            button = self._buttons.pop(id)
            if button.hasFocus():
                self._enter()
            button.hide()
            button.deleteLater()
        self._drawn.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._enter()
        elif event.type() == QEvent.Type.Resize:
            self._drawn.start()
        return False

    def _add(self, id: str) -> StandIn:
        self._buttons[id] = button = StandIn(self._device)
        button.setObjectName(id)
        button.clicked.connect(lambda: self.picked.emit(id))
        button.taken_back.connect(partial(self.taken_back.emit, id))
        button.stepped.connect(partial(self._step, id))
        return button

    def _enter(self) -> None:
        if ids := [id for id in (*self._chosen[-1:], *self._lit) if id in self._lit]:
            self._buttons[ids[0]].setFocus()

    def _step(self, id: str, step: int) -> None:
        ids = list(self._lit)
        self._buttons[ids[(ids.index(id) + step) % len(ids)]].setFocus()

    def _place(self) -> None:
        for id, option in self._lit.items():
            button, under = self._buttons[id], self._device
            area = QRect(0, 0, theme.px(_SIDE), theme.px(_SIDE))
            with suppress(LookupError, StopIteration):  # on another page of the device
                under, point = self._spot(id)
                area.moveCenter(under.mapTo(self._device, point))
            button.setGeometry(area.intersected(self._device.rect()))
            button.raise_()
            shown = "" if under is self._device else under.accessibleDescription()
            told = option.verdict, option.hint
            facts = dict.fromkeys(filter(None, (*(tr(text) for text in told if text), shown)))
            button.setAccessibleDescription(tr(joined(map(verbatim, facts), ". ")))
