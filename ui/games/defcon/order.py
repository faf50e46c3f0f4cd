"""An order of initiative, given by clicking the powers from first to last."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from PySide6.QtCore import QSize

from companion.engine.text import say
from companion.games.defcon.components import Power
from ui.widgets.buttons import Action, Button
from ui.widgets.carrying import Carried
from ui.widgets.language import tr
from ui.widgets.layout import Flow
from ui.widgets.markers import seat_icon
from ui.widgets.theme import px


class OrderPicker(Carried):
    """Each click gives that power the next place. The buttons stay put; their numbers change."""

    def __init__(self, order: Sequence[Power], on_change: Action) -> None:
        super().__init__()
        self._on_change = on_change
        self.setAccessibleName(tr(say("Order of initiative")))
        self._buttons: dict[Power, Button] = {}
        for power in order:
            button = Button(power.label, partial(self._place, power), "chip")
            button.setCheckable(True)
            button.setIcon(seat_icon(power.seat()))
            button.setIconSize(QSize(px(16), px(16)))
            self._buttons[power] = button
        self.setLayout(Flow(*self._buttons.values()))
        self.set(order)

    def set(self, order: Sequence[Power]) -> None:
        """Without calling `on_change`."""
        self.value = tuple(order)
        self._placed: list[Power] = []
        self._show()

    def take_over(self, old: Self) -> None:
        self.set(old.value)

    def _place(self, power: Power) -> None:
        # Clicking a power again, or once all are placed, starts over.
        again = power in self._placed or len(self._placed) == len(self.value)
        self._placed = [power] if again else [*self._placed, power]
        self.value = (*self._placed, *(other for other in self.value if other not in self._placed))
        self._show()
        self._on_change()

    def _show(self) -> None:
        for power, button in self._buttons.items():
            button.setHidden(power not in self.value)
            button.setChecked(power in self._placed)
            if power in self.value:
                place = self.value.index(power) + 1
                name = say("{place}. {power}", place=place, power=power.label)
                button.set(name, say("Click the powers from first to last"))
