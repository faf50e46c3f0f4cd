"""Ways to choose among items. Each takes its name first, for screen readers."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QWidget,
)

from companion.engine.overview import Seat
from companion.engine.text import Text
from ui.widgets.buttons import Action, Button, on_signal
from ui.widgets.language import tr
from ui.widgets.layout import Flow
from ui.widgets.markers import seat_icon
from ui.widgets.theme import px

T = TypeVar("T")


@dataclass(frozen=True)
class Item(Generic[T]):
    """Something to choose."""

    value: T
    text: Text
    seat: Seat | None = None  # shows its marker
    hint: Text | None = None
    enabled: bool = True
    key: str | None = None
    also: tuple[str, ...] = ()  # other words that find it in a Picker: a card's number


def items(values: Iterable[T], text: Callable[[T], Text]) -> list[Item[T]]:
    return [Item(value, text(value)) for value in values]


class _ChipRow(QWidget, Generic[T]):
    """Keeps its buttons from one offer to the next, since a new button is slow to make."""

    changed = Signal()
    widest: ClassVar[int | None] = None  # of one chip

    def __init__(self, name: Text, on_change: Action | None, *, single: bool) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self._group = QButtonGroup(self) if single else None
        self._items: list[Item[T]] = []
        self._chips: list[Button] = []  # as laid out; those beyond the items wait, hidden
        self._kept: dict[str | int, Button] = {}  # by key, or by place for those with none
        self._flow = Flow()
        self.setLayout(self._flow)
        on_signal(self.changed, on_change)

    @property
    def values(self) -> tuple[T, ...]:
        pairs = zip(self._items, self._chips, strict=False)
        return tuple(item.value for item, chip in pairs if chip.isChecked())

    @property
    def value(self) -> T | None:
        return next(iter(self.values), None)

    def _show(self, items: Iterable[Item[T]]) -> None:
        if (items := list(items)) == self._items:
            return
        showing = dict(zip(self._chips, self._items, strict=False))
        wanted: list[Button] = []
        for place, item in enumerate(items):
            # Of two items with one key, the first has it.
            key = item.key if item.key and self._kept.get(item.key) not in wanted else None
            wanted.append(chip := self._chip(item.text, key, place))
            if showing.get(chip) != item:
                chip.set(item.text, item.hint)
                chip.setIcon(seat_icon(item.seat) if item.seat else QIcon())
                chip.setEnabled(item.enabled)
        self._items = items
        if wanted != self._chips[: len(wanted)]:
            order = list(dict.fromkeys([*wanted, *self._chips]))
            self._flow.reorder([self._chips.index(chip) for chip in order])
            self._chips = order
        for place, chip in enumerate(self._chips):
            if chip.isHidden() != (spare := place >= len(items)):
                chip.setHidden(spare)

    def _chip(self, text: Text, key: str | None, place: int) -> Button:
        if (slot := key or place) not in self._kept:
            self._kept[slot] = chip = Button(text, kind="chip", key=key)
            chip.setCheckable(True)
            chip.setIconSize(QSize(px(16), px(16)))
            chip.clicked.connect(self.changed)
            if self.widest is not None:
                chip.setMaximumWidth(px(self.widest))
            if self._group is not None:
                self._group.addButton(chip)
            self._chips.append(chip)
            self._flow.addWidget(chip)
        return self._kept[slot]

    def _switch(self, on: Collection[T | None]) -> None:
        if self._group is not None:
            self._group.setExclusive(False)  # or the last one could not be switched off
        for place, chip in enumerate(self._chips):
            chip.setChecked(place < len(self._items) and self._items[place].value in on)
        if self._group is not None:
            self._group.setExclusive(True)


class Choice(_ChipRow[T]):
    """A few items side by side, one of them chosen. Arrow keys move between them."""

    def __init__(
        self,
        name: Text,
        items: Iterable[Item[T]] = (),
        chosen: T | None = None,
        on_change: Action | None = None,
    ) -> None:
        super().__init__(name, on_change, single=True)
        self.offer(items, chosen)

    def offer(self, items: Iterable[Item[T]], chosen: T | None = None) -> None:
        """Without a signal. Nothing stays chosen from before."""
        self._show(items)
        self._switch([chosen])

    def set(self, value: T) -> None:
        """Without a signal. A value that is not on offer changes nothing."""
        if any(item.value == value for item in self._items):
            self._switch([value])


class Chips(_ChipRow[T]):
    """A few items side by side: any number of them on or, if `single`, one at the most."""

    def __init__(
        self,
        name: Text,
        items: Iterable[Item[T]] = (),
        on: Iterable[T] = (),
        on_change: Action | None = None,
        *,
        single: bool = False,
    ) -> None:
        super().__init__(name, on_change, single=single)
        self.offer(items, on)

    def offer(self, items: Iterable[Item[T]], on: Iterable[T] = ()) -> None:
        """Without a signal. Nothing stays on from before."""
        self._show(items)
        self._switch([*on])

    def set(self, on: Collection[T]) -> None:
        """Without a signal."""
        self._switch(on)


class Dropdown(QComboBox, Generic[T]):
    """For where a Choice would not fit."""

    def __init__(
        self,
        name: Text,
        items: Iterable[Item[T]] = (),
        chosen: T | None = None,
        on_change: Action | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._items: list[Item[T]] = []
        self.offer(items, chosen)
        on_signal(self.currentIndexChanged, on_change)

    @property
    def value(self) -> T:
        return self._items[self.currentIndex()].value

    def offer(self, items: Iterable[Item[T]], chosen: T | None) -> None:
        """Without a signal."""
        with QSignalBlocker(self):
            if (items := list(items)) != self._items:
                self._items = items
                self.clear()
                for item in items:
                    self.addItem(seat_icon(item.seat) if item.seat else QIcon(), tr(item.text))
            self.set(chosen)

    def set(self, value: T | None) -> None:
        for index, item in enumerate(self._items):
            if item.value == value:
                self.setCurrentIndex(index)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change its values


def narrow(dropdown: Dropdown[T]) -> Dropdown[T]:
    """So that one long entry does not widen the form."""
    dropdown.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    dropdown.setMinimumContentsLength(6)
    dropdown.setMaxVisibleItems(20)
    return dropdown
