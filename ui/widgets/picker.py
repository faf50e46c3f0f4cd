"""A list that narrows as you type."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QEvent,
    QObject,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QWidget,
)

from companion.engine.text import Text, folded, initials, say
from companion.engine.translation import bare_spellings, spellings
from ui.widgets.buttons import ENTER
from ui.widgets.choices import Item
from ui.widgets.inputs import Field
from ui.widgets.language import tr
from ui.widgets.layout import column
from ui.widgets.lists import Line, Lines
from ui.widgets.pressing import click_handled, first_click
from ui.widgets.speech import Subject, announce

T = TypeVar("T")

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Picker(QWidget, Generic[T]):
    """Type part of a name, in any language; Enter or a click picks.

    Items that are not `enabled` are dimmed but can be picked, since the table may overrule.
    """

    def __init__(
        self, name: Text, items: Iterable[Item[T]], on_pick: Callable[[T], object]
    ) -> None:
        super().__init__()
        self._on_pick = on_pick
        self._named: Text | None = None
        self.search = Field(name, on_change=self._narrow)
        self.search.installEventFilter(self)
        self.list = Lines(name)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.itemClicked.connect(self._pick)
        self.list.itemClicked.connect(click_handled)
        self.list.viewport().installEventFilter(self)
        self.setLayout(column(self.search, (self.list, 1), gap=4))
        self.setFocusProxy(self.search)
        self.offer(items)

    def offer(self, items: Iterable[Item[T]]) -> None:
        self.items = list(items)
        self._narrow()

    def _narrow(self) -> None:
        typed = self.search.value
        self.shown = matching(typed, self.items) if folded(typed) else self.items
        lines = [
            Line(tr(item.text), tr(item.hint) if item.hint else "", item.seat, not item.enabled)
            for item in self.shown
        ]
        self.list.set(lines or [Line(tr(say("Nothing matches.")), dim=True)])
        # Until something is typed, Enter would pick what nobody chose.
        self.list.setCurrentRow(0 if typed and lines else -1)
        self._name_the_line()

    def _name_the_line(self) -> None:
        """The keyboard stays in the search, so a screen reader would not follow the list."""
        row, before = self.list.currentRow(), self._named
        nothing = say("Nothing matches.") if self.search.value else None
        self._named = self.shown[row].text if 0 <= row < len(self.shown) else nothing
        if self._named and self._named != before:
            announce(self, Subject.MATCH, self._named)

    def _pick(self) -> None:
        if 0 <= (index := self.list.currentRow()) < len(self.shown):
            self._on_pick(self.shown[index].value)
        else:
            self.search.selectAll()  # the next try replaces it

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A double click must neither pick twice nor press a button of the next form.
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            return watched is not self.search and not first_click(event)
        if not isinstance(event, QKeyEvent):
            return False
        pressed = event.type() == QEvent.Type.KeyPress
        if event.key() in ENTER and (self.search.value or self.list.currentRow() >= 0):
            if pressed and not event.isAutoRepeat():
                self._pick()
            event.accept()
            return True
        if pressed and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
            self._name_the_line()
            return True
        return False


_NO_FIT = 5
# Each fit, legal or not, likeliest first. Only its whole name puts an illegal item ahead of a fair
# match that is legal.
_RANKS = (
    *((0, True), (1, True), (0, False), (2, True), (3, True), (1, False)),
    *((4, True), (2, False), (3, False), (4, False)),
)


def matching(typed: str, items: Iterable[Item[T]]) -> list[Item[T]]:
    """The likeliest first."""
    typed = folded(typed)
    fits = [(fit, item) for item in items if (fit := _fit(typed, item)) < _NO_FIT]
    fits.sort(key=lambda pair: _RANKS.index((pair[0], pair[1].enabled)))
    return [item for _, item in fits]


def finds(typed: str, item: Item[T]) -> bool:
    """Whether a Picker would list it; `typed` is folded."""
    return _fit(typed, item) < _NO_FIT


def _fit(typed: str, item: Item[T]) -> int:
    """Lower is better: the whole name, its start, a word's start, its initials, anywhere."""
    others = {folded(word) for word in item.also}
    spelt = spellings if " " in typed else bare_spellings
    names = spelt(item.text) | {word for word in others if not word.isdigit()}
    tests = (
        typed in names or typed in others,
        any(each.startswith(typed) for each in names),
        any(f" {typed}" in each for each in names),
        any(typed in each if len(typed) > 2 else typed == each for each in map(initials, names)),
        any(typed in each or typed in each.replace(" ", "") for each in names),
    )
    return tests.index(True) if any(tests) else _NO_FIT
