"""Ways to type or tick a value. Each takes its name first, for screen readers."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from companion.engine.text import Text, say
from ui.widgets.buttons import Action, Button, on_signal
from ui.widgets.language import caption, tr
from ui.widgets.layout import row
from ui.widgets.theme import px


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
        on_signal(self.valueChanged, on_change)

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
        on_signal(self.changed, on_change)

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
        on_signal(self.toggled, on_change)


def tick(name: Text, on: bool, on_change: Action | None = None) -> Toggle:
    """A bare box in a grid, whose headings say what it means."""
    box = Toggle(name, on, on_change)
    box.setText("")
    return box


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
        on_signal(self.textChanged, on_change)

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
