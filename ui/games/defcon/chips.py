"""A row of things to switch on, whose offer changes at every turn."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Generic, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QWidget

from companion.engine.text import Text
from ui.widgets.buttons import Action, Button
from ui.widgets.inputs import Item
from ui.widgets.language import tr
from ui.widgets.layout import Flow
from ui.widgets.markers import seat_icon
from ui.widgets.theme import px

T = TypeVar("T")

_icon = cache(seat_icon)


class Chips(QWidget, Generic[T]):
    """Unlike a Choice it keeps its buttons from one offer to the next, which keeps turns quick."""

    def __init__(
        self, name: Text, on_change: Action, items: Sequence[Item[T]] = (), *, single: bool = False
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self._group = QButtonGroup(self)
        self._group.setExclusive(single)
        self._group.idClicked.connect(lambda _: on_change())
        self._flow = Flow()
        self.setLayout(self._flow)
        self._kept: dict[str | int, Button] = {}  # by key, or by place for those with none
        self._shown: list[tuple[Item[T], Button]] = []
        self.offer(items)

    @property
    def values(self) -> tuple[T, ...]:
        return tuple(item.value for item, chip in self._shown if chip.isChecked())

    @property
    def value(self) -> T | None:
        return next(iter(self.values), None)

    def offer(self, items: Sequence[Item[T]], on: Collection[T] = ()) -> None:
        """Without a signal."""
        if list(items) != [item for item, _ in self._shown]:
            while self._flow.count():
                self._flow.takeAt(0)
            self._shown = [(item, self._chip(place, item)) for place, item in enumerate(items)]
            for chip in self._kept.values():
                chip.setVisible(any(chip is shown for _, shown in self._shown))
            self._flow.invalidate()
        self.set(on)

    def set(self, on: Collection[T]) -> None:
        """Without a signal."""
        wanted = [chip for item, chip in self._shown if item.value in on]
        single = self._group.exclusive()
        self._group.setExclusive(False)  # or the last one could not be switched off
        for chip in self._kept.values():
            chip.setChecked(chip in wanted)
        self._group.setExclusive(single)

    def _chip(self, place: int, item: Item[T]) -> Button:
        chip = self._kept.get(item.key or place)
        if chip is None:
            self._kept[item.key or place] = chip = Button(item.text, kind="chip", key=item.key)
            chip.setCheckable(True)
            chip.setIconSize(QSize(px(16), px(16)))
            self._group.addButton(chip)
        chip.set(item.text, item.hint)
        chip.setIcon(_icon(item.seat) if item.seat else QIcon())
        self._flow.addWidget(chip)
        return chip
