"""Choosing among players and regions, whose names and number the table decides."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text
from ui.widgets.buttons import Action
from ui.widgets.choices import Chips, Dropdown, Item, narrow
from ui.widgets.language import tr
from ui.widgets.layout import column, discard

T = TypeVar("T")


class NameChips(Chips[T]):
    """For names that players type, which can be of any length."""

    widest = 240


class OneOf(QWidget, Generic[T]):
    """Chips while they fit on two lines, since they take one click; a list beyond that."""

    def __init__(
        self, name: Text, items: Sequence[Item[T]], chosen: T | None, on_change: Action
    ) -> None:
        super().__init__()
        self._name, self._on_change = name, on_change
        self._chips: Chips[T] = NameChips(name, on_change=on_change, single=True)
        self._list: Dropdown[T] | None = None
        self._layout = column(self._chips)
        self.setLayout(self._layout)
        self.offer(items, chosen)

    @property
    def value(self) -> T | None:
        return self._list.value if self._list else self._chips.value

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
