"""Inputs whose options change from one bloc to the next, so that a form need not be rebuilt."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QIcon

from companion.engine.text import Text
from ui.widgets.buttons import Action, Button
from ui.widgets.inputs import Choice, Dropdown, Item
from ui.widgets.language import tr
from ui.widgets.markers import seat_icon
from ui.widgets.theme import px

T = TypeVar("T")


class Chips(Choice[T]):
    def __init__(self, name: Text, on_change: Action) -> None:
        super().__init__(name, (), None, on_change)
        self._chips: list[Button] = []

    def offer(self, items: Iterable[Item[T]], chosen: T | None = None) -> None:
        """Without a signal. Nothing stays chosen unless it is `chosen`."""
        was, self._items = self._items, list(items)
        for place, item in enumerate(self._items):
            if place == len(self._chips):
                self._add(item)
            if was[place : place + 1] != [item]:
                self._chips[place].set(item.text)
                self._chips[place].setIcon(seat_icon(item.seat) if item.seat else QIcon())
        self._group.setExclusive(False)  # or the last answer could not be unchecked
        for place, chip in enumerate(self._chips):
            offered = place < len(self._items)
            chip.setChecked(offered and self._items[place].value == chosen)
            chip.setVisible(offered)
        self._group.setExclusive(True)

    def _add(self, item: Item[T]) -> None:
        chip, layout = Button(item.text, kind="chip"), self.layout()
        assert layout is not None
        chip.setCheckable(True)
        chip.setIconSize(QSize(px(16), px(16)))
        self._group.addButton(chip, len(self._chips))
        self._chips.append(chip)
        layout.addWidget(chip)


class Menu(Dropdown[T]):
    def __init__(self, name: Text, on_change: Action) -> None:
        super().__init__(name, (), None, on_change)
        self.setMinimumWidth(px(120))  # its longest entry must not decide the width of the desk

    def offer(self, items: Iterable[Item[T]], chosen: T) -> None:
        """Without a signal."""
        with QSignalBlocker(self):
            if (items := list(items)) != self._items:
                self._items = items
                self.clear()
                self.addItems([tr(item.text) for item in items])
            self.set(chosen)
