"""Ways to type or tick a value. Each takes its name first, for screen readers."""

import re

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QShortcut,
    QValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QSpinBox,
    QToolTip,
    QWidget,
)

from companion.engine.text import Text, say
from ui.widgets.buttons import ENTER, Action, Button, on_signal
from ui.widgets.faces import Cut, Face, paint_face, state_of
from ui.widgets.keyboard import claim_keys
from ui.widgets.language import caption, tooltip, tr
from ui.widgets.layout import restyle, row
from ui.widgets.pictures import stamp
from ui.widgets.pressing import PaintedButton
from ui.widgets.speech import Subject, announce
from ui.widgets.theme import px

_UNDOING = (Qt.Key.Key_Z, Qt.Key.Key_Y)
_WHOLE = re.compile(r"[+-]?[0-9]+")


class Number(QSpinBox):
    """A whole number to type over. Letters and Enter go on to the form's shortcuts.

    What it cannot take stays in sight, in red, with the reason. Until that is mended it keeps
    the value that it had before, and neither Enter nor the screen's main button acts.
    """

    doubted = Signal()  # `problem` has changed

    def __init__(
        self, name: Text, least: int, most: int, value: int = 0, on_change: Action | None = None
    ) -> None:
        self._refused = ""
        self._before = value
        self._name = name
        super().__init__()
        self.setAccessibleName(tr(name))
        self.setRange(least, most)
        self.setValue(value)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedSize(px(18 + 11 * max(2, len(str(most)), len(str(least)))), px(32))
        self.lineEdit().textEdited.connect(self._typed)
        on_signal(self.valueChanged, on_change)

    @property
    def problem(self) -> Text | None:
        """Why what was typed is not taken."""
        if not (found := self._refused):
            return None
        least, most = self.minimum() + bool(self.specialValueText()), self.maximum()
        cause = (
            say("{found} is outside {least} to {most}", found=found, least=least, most=most)
            if _WHOLE.fullmatch(found)
            else say("{found} is not a whole number", found=found)
        )
        return say("{label}: {value}", label=self._name, value=cause)

    def rename(self, name: Text) -> None:
        """For a field that goes on to another question."""
        if name != self._name:
            self._name = name
            self.forget()
            self.setAccessibleName(tr(name))

    def forget(self) -> None:
        """Shows the value again, in place of what was refused."""
        if self._refused:
            self._refuse("")
            super().setValue(self.value())

    def setValue(self, value: int) -> None:
        # A form that echoes the value back must not wipe what is being typed.
        if value != self.value():
            self.forget()
            super().setValue(value)
            self._before = self.value()

    def setRange(self, least: int, most: int) -> None:
        if (least, most) != (self.minimum(), self.maximum()):
            super().setRange(least, most)
            if self._takes(self._refused):
                typed = int(self._refused)
                self.forget()
                self.setValue(typed)

    def stepBy(self, steps: int) -> None:
        self.forget()
        super().stepBy(steps)
        self._before = self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        states = QValidator.State
        if self._takes(text.strip()) or (text and text == self.specialValueText()):
            return states.Acceptable, text, position
        return states.Invalid if len(text) > 12 else states.Intermediate, text, position

    def valueFromText(self, text: str) -> int:
        return int(text) if self._takes(text.strip()) else self.minimum()

    def textFromValue(self, value: int) -> str:
        return self._refused or str(value)

    def fixup(self, text: str) -> str:
        return text  # Qt would drop the comma of 1,5

    def _takes(self, text: str) -> bool:
        return bool(_WHOLE.fullmatch(text)) and self.minimum() <= int(text) <= self.maximum()

    def _typed(self, text: str) -> None:
        text = text.strip()
        taken = self._takes(text) or text in ("", self.specialValueText())
        self._refuse("" if taken else text)
        if not taken:
            if self.value() != self._before:
                super().setValue(self._before)  # 18 must not leave its 1 behind
            # A sign, or the first digit of a larger number, is no mistake yet.
            if text not in "+-" and not (text.isdecimal() and int(text) < self.minimum()):
                self._explain(self.problem)

    def _refuse(self, text: str) -> None:
        if text == self._refused:
            return
        self._refused = text
        restyle(self, "unmatched", bool(text))
        self.setAccessibleDescription(tr(self.problem) if self.problem else "")
        self.setToolTip(tooltip(self.problem) if self.problem else "")
        if text:
            for button in self.window().findChildren(Button):
                if button.property("kind") in ("primary", "danger"):
                    for part in (button, *button.findChildren(QShortcut)):
                        part.installEventFilter(self)
        else:
            QToolTip.hideText()
        self.doubted.emit()

    def _explain(self, problem: Text | None) -> None:
        if problem:
            QToolTip.showText(self.mapToGlobal(self.rect().center()), tooltip(problem), self)
            announce(self, Subject.OBJECTION, problem)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Holds back a main button, which would act on a value that nobody meant."""
        if not (self._refused and self.isEnabled()):
            return False
        kinds = QEvent.Type
        acts = event.type() in (kinds.MouseButtonPress, kinds.MouseButtonDblClick, kinds.Shortcut)
        # Qt takes a tooltip away when the button comes up, so the reason is given again.
        acts |= event.type() == kinds.MouseButtonRelease
        if isinstance(event, QKeyEvent) and event.type() == kinds.KeyPress:
            acts = event.key() in (*ENTER, Qt.Key.Key_Space)
        if acts:
            self.setFocus()
            self._explain(self.problem)
        return acts

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._refused and event.key() in ENTER:
            self._explain(self.problem)
        elif event.text().isalpha() and not self._refused:
            # Most likely a shortcut that is not on offer now, so it does not hold the form up.
            self._explain(say("“{found}” is not a number", found=event.text()))
        else:
            if (
                event.text()
                and event.text().isprintable()
                and self.text() == self.specialValueText()
            ):
                self.selectAll()  # the sign for "not known" is never part of a number
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.forget()
        super().hideEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        claim_keys(self, self._claims)
        super().focusInEvent(event)
        self._before = self.value()
        self.selectAll()
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # the click itself would clear it

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _claims(self, key: QKeyEvent) -> bool | None:
        if self._refused and key.key() in ENTER:
            return True
        return False if key.text().isalpha() or key.key() in _UNDOING else None


class _Step(PaintedButton):
    def __init__(self, sign: str, step: Action) -> None:
        super().__init__()
        self._face = Face(sign, "", None, Cut(letters=17, sides=0, bold=True))
        self.setText(sign)
        self.setFixedSize(px(30), px(32))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        on_signal(self.clicked, step)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            stamp(painter, self.rect(), paint_face, self._face, state_of(self))


class Stepper(QWidget):
    """A Number between − and +."""

    changed = Signal()

    def __init__(
        self, name: Text, least: int, most: int, value: int = 0, on_change: Action | None = None
    ) -> None:
        super().__init__()
        self.number = Number(name, least, most, value, self._moved)
        self._less = _Step("−", self.number.stepDown)
        self._more = _Step("+", self.number.stepUp)
        for step in (self._less, self._more):
            step.clicked.connect(self._unmark)
        self._called: Text | None = None
        self.rename(name)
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

    def rename(self, name: Text) -> None:
        if name != self._called:
            self._called = name
            self.number.rename(name)
            self._less.setAccessibleName(tr(say("Less: {name}", name=name)))
            self._more.setAccessibleName(tr(say("More: {name}", name=name)))

    def _enable(self) -> None:
        self._less.setEnabled(self.value > self.number.minimum())
        self._more.setEnabled(self.value < self.number.maximum())

    def _unmark(self) -> None:
        """A step selects the figure, which would look like the place where the keys go."""
        if not self.number.hasFocus():
            self.number.lineEdit().deselect()

    def _moved(self) -> None:
        self._unmark()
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

    def focusInEvent(self, event: QFocusEvent) -> None:
        claim_keys(self, self._claims)
        super().focusInEvent(event)

    def _claims(self, key: QKeyEvent) -> bool | None:
        """With no typing to take back, undo and redo are the game's."""
        control = key.modifiers() & Qt.KeyboardModifier.ControlModifier
        untouched = not (self.isUndoAvailable() and self.text())
        return False if control and untouched and key.key() in _UNDOING else None

    @property
    def value(self) -> str:
        # The length limit can cut an emoji in half.
        return self.text().encode(errors="ignore").decode().strip()
