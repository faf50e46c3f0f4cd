"""Choices that can be offered again with other items, since a new button is slow to make."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QWidget

from companion.engine.text import Text
from ui.widgets.buttons import Action, Button
from ui.widgets.inputs import Dropdown, Item
from ui.widgets.language import tr
from ui.widgets.layout import Flow, column, discard
from ui.widgets.markers import seat_icon
from ui.widgets.theme import px

T = TypeVar("T")


class Chips(QWidget, Generic[T]):
    """A few things side by side: any number of them on or, if `exclusive`, one."""

    def __init__(
        self,
        name: Text,
        items: Iterable[Item[T]],
        on: Iterable[T],
        on_change: Action | None = None,
        *,
        exclusive: bool = False,
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self._on_change, self._exclusive = on_change, exclusive
        self._items: list[Item[T]] = []
        self._chips: list[Button] = []  # those beyond the items wait, hidden
        self._group, self._flow = QButtonGroup(self), Flow()
        self.setLayout(self._flow)
        self.offer(items, on)

    @property
    def value(self) -> tuple[T, ...]:
        pairs = zip(self._items, self._chips, strict=False)
        return tuple(item.value for item, chip in pairs if chip.isChecked())

    def offer(self, items: Iterable[Item[T]], on: Iterable[T]) -> None:
        """Without a signal. Nothing stays on from before."""
        before, self._items, chosen = self._items, list(items), set(on)
        while len(self._chips) < len(self._items):
            self._add_chip(self._items[len(self._chips)].text)
        self._group.setExclusive(False)  # or the last one on could not be turned off
        for index, chip in enumerate(self._chips):
            item = self._items[index] if index < len(self._items) else None
            if item is not None and item not in before[index : index + 1]:
                chip.set(item.text, item.hint)
                chip.setIcon(seat_icon(item.seat) if item.seat else QIcon())
            chip.setChecked(item is not None and item.value in chosen)
            chip.setHidden(item is None)
        self._group.setExclusive(self._exclusive)

    def _add_chip(self, text: Text) -> None:
        chip = Button(text, self._on_change, "chip")
        chip.setCheckable(True)
        chip.setMaximumWidth(px(240))
        chip.setIconSize(QSize(px(16), px(16)))
        self._chips.append(chip)
        self._flow.addWidget(chip)
        if self._exclusive:
            self._group.addButton(chip)


class OneOf(QWidget, Generic[T]):
    """Chips while they fit on two lines, since they take one click; a list beyond that."""

    def __init__(
        self, name: Text, items: Sequence[Item[T]], chosen: T | None, on_change: Action
    ) -> None:
        super().__init__()
        self._name, self._on_change = name, on_change
        self._chips: Chips[T] = Chips(name, (), (), on_change, exclusive=True)
        self._list: Dropdown[T] | None = None
        self._layout = column(self._chips)
        self.setLayout(self._layout)
        self.offer(items, chosen)

    @property
    def value(self) -> T | None:
        return self._list.value if self._list else next(iter(self._chips.value), None)

    def offer(self, items: Sequence[Item[T]], chosen: T | None) -> None:
        """Without a signal. With nothing chosen, a list shows its first item."""
        if self._list is not None:
            discard(self._list)
            self._list = None
        if fit_as_chips(items):
            self._chips.offer(items, () if chosen is None else (chosen,))
        else:
            self._list = narrow(Dropdown(self._name, items, chosen, self._on_change))
            self._layout.addWidget(self._list)
        self._chips.setHidden(self._list is not None)


def fit_as_chips(items: Sequence[Item[T]]) -> bool:
    lengths = [len(tr(item.text)) for item in items]
    return sum(lengths) + 6 * len(lengths) <= 90 and max(lengths, default=0) < 30


def narrow(dropdown: Dropdown[T]) -> Dropdown[T]:
    """So that one long name does not widen the form."""
    dropdown.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    dropdown.setMinimumContentsLength(6)
    dropdown.setMaxVisibleItems(20)
    return dropdown
