"""DEFCON 1's own controls for a form."""

from PySide6.QtWidgets import QAbstractButton

from ui.widgets.forms.controls import Steps, Surroundings
from ui.widgets.theme import px


class SlimSteps(Steps):
    """Four of these fit on a line of the income sheet."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        for button in self.stepper.findChildren(QAbstractButton):
            button.setFixedWidth(px(21))
        self.stepper.number.setFixedWidth(px(26))
        self.stepper.setFixedWidth(px(74))
