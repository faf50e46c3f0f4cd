"""Real dice are clicked or typed; otherwise the app rolls, and plays the roll at once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from companion.engine import dice
from companion.engine.errors import Refusal
from companion.engine.text import Text, say
from ui.games.one_more_barrel.form import Form
from ui.widgets.buttons import Button, shortcut
from ui.widgets.dice import Dice
from ui.widgets.labels import Label
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.theme import px


class DiceEntry(QWidget):
    """`button` rolls the dice that were not entered, then submits the form."""

    def __init__(self, form: Form, names: Sequence[Text], accept: Text) -> None:
        super().__init__()
        self._form, self._accept = form, accept
        self._groups = [QButtonGroup(self) for _ in names]
        self._next = 0
        self.button = Button(say("Roll"), self._submit, "primary", key="Return")
        lines = []
        for index, (name, group) in enumerate(zip(names, self._groups, strict=True)):
            faces = [self._face(name, index, face) for face in range(1, 7)]
            for face, button in enumerate(faces, 1):
                group.addButton(button, face)
            lines.append(row(Label(name, "caption"), STRETCH, *faces, gap=0))
        self.setLayout(column(*lines, gap=0))
        for face in range(1, 7):
            shortcut(self, str(face), partial(self._type, face))

    def _face(self, name: Text, index: int, face: int) -> Button:
        label = say("{label}: {value}", label=name, value=face)
        button = Button(label, partial(self._enter, index, face), "quiet", repeats=True)
        button.setText("")
        button.setCheckable(True)
        button.setFixedSize(px(39), px(39))
        pips = Dice([face], size=30)
        pips.setParent(button)
        pips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        pips.setGeometry(px(4), px(4), px(35), px(35))
        return button

    @property
    def faces(self) -> list[int]:
        faces = [group.checkedId() for group in self._groups]
        if min(faces) < 1:
            raise Refusal(say("Enter your own dice, or let the app roll."))
        return faces

    def clear(self) -> None:
        for group in self._groups:
            if (face := group.checkedButton()) is not None:
                group.setExclusive(False)
                face.setChecked(False)
                group.setExclusive(True)
        self._next = 0
        self.button.set(say("Roll"))

    def _type(self, face: int) -> None:
        self._enter(self._next, face)

    def _enter(self, index: int, face: int) -> None:
        self._groups[index].button(face).setChecked(True)
        self._next = (index + 1) % len(self._groups)
        if all(group.checkedId() > 0 for group in self._groups):
            self.button.set(self._accept)
        self._form.foresee()

    def _submit(self) -> None:
        for index, group in enumerate(self._groups):
            if group.checkedId() < 1:
                self._enter(index, dice.roll(1)[0])
        self._form.submit()
