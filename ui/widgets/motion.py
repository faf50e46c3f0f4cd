"""Short motion that shows what changed. It never delays an input, and can be turned off."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from ui.widgets import theme

MILLISECONDS = 380


class Slide(QVariantAnimation):
    """How far, from 0 to 1, a widget has come from what it showed to what it shows."""

    def __init__(self, owner: QWidget, redraw: Callable[[], object] | None = None) -> None:
        super().__init__(owner)
        self._owner = owner
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(lambda _: (redraw or owner.update)())

    def begin(self) -> None:
        self.stop()
        if theme.has_motion() and self._owner.isVisible():
            self.start()

    @property
    def share(self) -> float:
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0
