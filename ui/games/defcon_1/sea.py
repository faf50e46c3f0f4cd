"""Asking whether a sea yields oil."""

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.games.defcon_1.moves import Sea
from companion.games.defcon_1.rules.areas import pirates_about
from companion.games.defcon_1.state import State
from ui.widgets.buttons import Action
from ui.widgets.inputs import Toggle
from ui.widgets.layout import Flow

PIRATES = say("The pirates are in it")


class SeaField(QWidget):
    """The pirates are asked about only in a game that has them."""

    def __init__(self, question: Text, state: State, on_change: Action) -> None:
        super().__init__()
        self._on_change, self._piracy = on_change, pirates_about(state)
        self._oil = Toggle(question, False, self._follow)
        self._pirates = Toggle(PIRATES, False, on_change)
        self.setLayout(Flow(self._oil, self._pirates))
        self._pirates.hide()

    def _follow(self) -> None:
        self._pirates.setVisible(self._piracy and self._oil.isChecked())
        self._on_change()

    def blank(self, state: State) -> None:
        self._piracy = pirates_about(state)
        self.set(False)

    def set(self, sea: Sea) -> None:
        self._piracy |= sea == "pirates"
        self._pirates.setChecked(sea == "pirates")
        self._oil.setChecked(bool(sea))

    @property
    def value(self) -> Sea:
        return self._oil.isChecked() and ("pirates" if self._pirates.isChecked() else True)
