"""What every panel and form on the desk is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.moves import BoxFacts
from companion.games.one_more_barrel.state import State
from ui.widgets.box_facts import remember
from ui.widgets.buttons import Action, Button
from ui.widgets.inputs import Choice, Dropdown, Item
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Flow, Part, column, holder, restyle, row, scrolling
from ui.widgets.markers import seat_icon
from ui.widgets.preview import PreviewBox
from ui.widgets.table import Table
from ui.widgets.theme import px

T = TypeVar("T")

MOST = 99


def play(table: Table[State], *moves: Move, then: Action | None = None) -> None:
    """Plays a gesture, and remembers any box facts in it for later games."""

    def played() -> None:
        for move in moves:
            if isinstance(move, BoxFacts):
                remember(table.facts, move.facts)
        if then is not None:
            then()

    table.play(*moves, then=played)


class Form(QWidget):
    """Questions, then what the move would do, then buttons that never scroll away."""

    foresaw = Signal()
    left = Signal()
    opened = Signal(object)  # a Form, to go over this one
    warns_only = False  # for a form whose fields already say all that it does

    def __init__(self, table: Table[State], title: Text, player: Colour | None = None) -> None:
        super().__init__()
        self.table, self.state = table, table.state
        self.title, self.player = title, player
        self.preview = PreviewBox()
        self.foreseen: State | None = None
        self.first: QWidget | None = None  # takes the keyboard when the form opens
        self._lacking = Paragraph(role="small")
        self._ready = False

    def moves(self) -> Sequence[Move]:
        """What the form would play. Raises a Refusal that says what is still to fill in."""
        return ()

    def lay_out(self, *questions: Part, buttons: Iterable[Part], fixed: Part = None) -> None:
        body = scrolling(column(*questions, self.preview, STRETCH))
        self.setLayout(column((body, 1), self._lacking, fixed, row(*buttons, gap=6), gap=6))
        self._ready = True
        self.foresee()

    def confirm(self, text: Text) -> Button:
        return Button(text, self.submit, "primary", key="Return")

    def cancel(self) -> Button:
        return Button(say("Cancel"), self.left.emit, "quiet", key="Esc")

    def foresee(self) -> None:
        if not self._ready:
            return
        moves, lacking = self._attempt()
        self._lacking.set(lacking)
        restyle(self._lacking, "role", "small")
        self._lacking.setHidden(lacking is None)
        seen = self.table.preview(*moves) if moves else None
        self.preview.set(replace(seen, consequences=()) if seen and self.warns_only else seen)
        self.foreseen = seen.after if seen else None
        self.foresaw.emit()

    def submit(self) -> None:
        try:
            moves = self.moves()
        except Refusal as refusal:
            self._lacking.set(refusal.text)
            restyle(self._lacking, "role", "danger")
        else:
            play(self.table, *moves)

    def playing(self, move: Move) -> Action:
        return lambda: play(self.table, move)

    def opening(self, build: Callable[[], "Form"]) -> Action:
        return lambda: self.opened.emit(build())

    def people(self, colours: Iterable[Colour]) -> list[Item[Colour]]:
        return [Item(c, self.state.name(c), self.state.seat(c)) for c in colours]

    def _attempt(self) -> tuple[Sequence[Move], Text | None]:
        try:
            return self.moves(), None
        except Refusal as refusal:
            return (), refusal.text


class Chips(QWidget, Generic[T]):
    """A few things side by side, any number of them on."""

    def __init__(
        self, name: Text, items: Iterable[Item[T]], on: Iterable[T], on_change: Action | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr(name))
        self._chips: dict[T, Button] = {}
        chosen = set(on)
        for item in items:
            chip = self._chips[item.value] = Button(item.text, on_change, "chip")
            chip.setCheckable(True)
            chip.setChecked(item.value in chosen)
            chip.setMaximumWidth(px(240))
            if item.seat is not None:
                chip.setIcon(seat_icon(item.seat))
                chip.setIconSize(QSize(px(16), px(16)))
        self.setLayout(Flow(*self._chips.values()))

    @property
    def value(self) -> tuple[T, ...]:
        return tuple(value for value, chip in self._chips.items() if chip.isChecked())


OneOf = Choice[T] | Dropdown[T]


def one_of(name: Text, items: Sequence[Item[T]], chosen: T | None, on_change: Action) -> OneOf[T]:
    """Chips while they fit on two lines, since they take one click; a list beyond that."""
    if sum(len(tr(item.text)) + 6 for item in items) <= 90 and all(
        len(tr(item.text)) < 30 for item in items
    ):
        return Choice(name, items, chosen, on_change)
    return narrow(Dropdown(name, items, chosen, on_change))


def narrow(dropdown: Dropdown[T]) -> Dropdown[T]:
    """So that one long name does not widen the form."""
    dropdown.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    dropdown.setMinimumContentsLength(6)
    dropdown.setMaxVisibleItems(20)
    return dropdown


def asked(question: Text, *answer: Part) -> QWidget:
    """A caption on the left, level with the first line of its answer."""
    caption = Paragraph(question, "caption")
    caption.setFixedWidth(px(72))
    caption.setMinimumHeight(px(32))
    line = row(caption, (column(*answer, gap=6), 1))
    line.setAlignment(caption, Qt.AlignmentFlag.AlignTop)
    return holder(line)


def counted(name: Text, field: QWidget) -> QWidget:
    """A field under its name."""
    return holder(column(Label(name, "caption"), field, gap=2))
