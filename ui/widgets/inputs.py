"""Ways to give a value. Each takes its name first, for screen readers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from companion.engine.overview import Seat
from companion.engine.text import Text, say
from ui.widgets.buttons import Action, Button
from ui.widgets.language import caption, tr
from ui.widgets.layout import Flow, row
from ui.widgets.markers import seat_icon
from ui.widgets.theme import px

T = TypeVar("T")


@dataclass(frozen=True)
class Item(Generic[T]):
    """Something to choose."""

    value: T
    text: Text
    seat: Seat | None = None  # shows its marker
    hint: Text | None = None
    enabled: bool = True
    key: str | None = None
    code: str | None = None  # typed whole, it finds the item in a Picker: a card's number


def _on_change(signal: SignalInstance, action: Action | None) -> None:
    if action is not None:
        signal.connect(lambda *_: action())


class Choice(QWidget, Generic[T]):
    """A few items side by side, one of them chosen. Arrow keys move between them."""

    changed = Signal()

    def __init__(
        self,
        name: Text,
        items: Iterable[Item[T]],
        chosen: T | None = None,
        on_change: Action | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self._items = list(items)
        self._group = QButtonGroup(self)
        layout = Flow()
        for index, item in enumerate(self._items):
            chip = Button(item.text, kind="chip", hint=item.hint, key=item.key)
            chip.setCheckable(True)
            chip.setEnabled(item.enabled)
            chip.setChecked(item.value == chosen)
            if item.seat is not None:
                chip.setIcon(seat_icon(item.seat))
                chip.setIconSize(QSize(px(16), px(16)))
            self._group.addButton(chip, index)
            layout.addWidget(chip)
        self.setLayout(layout)
        self._group.idClicked.connect(self.changed)
        _on_change(self.changed, on_change)

    @property
    def value(self) -> T | None:
        index = self._group.checkedId()
        return None if index < 0 else self._items[index].value

    def set(self, value: T) -> None:
        """Without a signal."""
        for index, item in enumerate(self._items):
            if item.value == value:
                self._group.button(index).setChecked(True)


class Dropdown(QComboBox, Generic[T]):
    """For where a Choice would not fit."""

    def __init__(
        self,
        name: Text,
        items: Iterable[Item[T]],
        chosen: T | None = None,
        on_change: Action | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._items = list(items)
        for index, item in enumerate(self._items):
            self.addItem(tr(item.text))
            if item.seat is not None:
                self.setItemIcon(index, seat_icon(item.seat))
            if item.value == chosen:
                self.setCurrentIndex(index)
        _on_change(self.currentIndexChanged, on_change)

    @property
    def value(self) -> T:
        return self._items[self.currentIndex()].value

    def set(self, value: T) -> None:
        for index, item in enumerate(self._items):
            if item.value == value:
                self.setCurrentIndex(index)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change its values


class Number(QSpinBox):
    """A whole number to type over. Letters and Enter go on to the form's shortcuts."""

    def __init__(
        self, name: Text, least: int, most: int, value: int = 0, on_change: Action | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self.setRange(least, most)
        self.setValue(value)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedSize(px(18 + 11 * max(2, len(str(most)), len(str(least)))), px(32))
        _on_change(self.valueChanged, on_change)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # the click itself would clear it

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            typed = event.text()
            if typed.isalpha() or event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y):
                event.ignore()
                return False
        return super().event(event)


class Stepper(QWidget):
    """A Number between − and +."""

    changed = Signal()

    def __init__(
        self, name: Text, least: int, most: int, value: int = 0, on_change: Action | None = None
    ) -> None:
        super().__init__()
        self.number = Number(name, least, most, value, self._moved)
        self._less = self._step("−", say("Less: {name}", name=name), self.number.stepDown)
        self._more = self._step("+", say("More: {name}", name=name), self.number.stepUp)
        self.setLayout(row(self._less, self.number, self._more, gap=3))
        self.setFixedSize(self.sizeHint())
        self.setFocusProxy(self.number)
        self._moved()
        _on_change(self.changed, on_change)

    @property
    def value(self) -> int:
        return self.number.value()

    def set(self, value: int) -> None:
        self.number.setValue(value)

    def limit(self, least: int, most: int) -> None:
        self.number.setRange(least, most)
        self._enable()

    def _step(self, sign: str, name: Text, step: Action) -> Button:
        button = Button(name, step, "step", repeats=True)
        button.setText(sign)
        button.setFixedSize(px(30), px(32))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _enable(self) -> None:
        self._less.setEnabled(self.value > self.number.minimum())
        self._more.setEnabled(self.value < self.number.maximum())

    def _moved(self) -> None:
        if not self.number.hasFocus():
            self.number.lineEdit().deselect()
        self._enable()
        self.changed.emit()


class Toggle(QCheckBox):
    def __init__(self, text: Text, on: bool = False, on_change: Action | None = None) -> None:
        super().__init__(caption(text))
        self.setAccessibleName(tr(text))
        self.setChecked(on)
        _on_change(self.toggled, on_change)


class Field(QLineEdit):
    """A line of text. Its name is also its placeholder, unless one is given."""

    def __init__(
        self,
        name: Text,
        value: str = "",
        on_change: Action | None = None,
        *,
        placeholder: Text | None = None,
        longest: int = 80,
    ) -> None:
        super().__init__(value)
        self.setAccessibleName(tr(name))
        self.setPlaceholderText(tr(placeholder or name))
        self.setMaxLength(longest)
        _on_change(self.textChanged, on_change)

    def event(self, event: QEvent) -> bool:
        # With no typing to take back, these keys are the game's.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            untouched = not (self.isUndoAvailable() and self.text())
            if control and untouched and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y):
                event.ignore()
                return False
        return super().event(event)

    @property
    def value(self) -> str:
        # The length limit can cut an emoji in half.
        return self.text().encode(errors="ignore").decode().strip()


def items(values: Iterable[T], text: Callable[[T], Text]) -> list[Item[T]]:
    return [Item(value, text(value)) for value in values]
