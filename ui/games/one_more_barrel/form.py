"""What every panel and form on the desk is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from companion.engine.errors import Refusal
from companion.engine.moves import Move
from companion.engine.text import Text, say, verbatim
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.moves import BoxFacts
from companion.games.one_more_barrel.state import State
from ui.widgets import captions
from ui.widgets.box_facts import remember
from ui.widgets.buttons import Action, Button
from ui.widgets.choices import Item
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Part, column, restyle, row, scrolling
from ui.widgets.preview import PreviewBox
from ui.widgets.table import Table

MOST = 99
UNTITLED = verbatim("")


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
        self._body: QScrollArea | None = None
        self._ready = False

    def moves(self) -> Sequence[Move]:
        """What the form would play. Raises a Refusal that says what is still to fill in."""
        return ()

    def arrange(self, *questions: Part, buttons: Iterable[Part], fixed: Part = None) -> None:
        self._body = scrolling(column(*questions, self.preview, STRETCH))
        self.setLayout(column((self._body, 1), self._lacking, fixed, row(*buttons, gap=6), gap=6))

    def lay_out(self, *questions: Part, buttons: Iterable[Part], fixed: Part = None) -> None:
        """For a form that is used once, and whose fields are already filled."""
        self.arrange(*questions, buttons=buttons, fixed=fixed)
        self._begin()

    def _begin(self) -> None:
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


class Panel(Form):
    """A form that the desk keeps, and fills again whenever it is due.

    `__init__` arranges empty fields. `fill` sets every one, so no answer outlives its move.
    """

    def __init__(self, table: Table[State], title: Text = UNTITLED) -> None:
        super().__init__(table, title)

    @property
    def actor(self) -> Colour:
        assert self.player is not None
        return self.player

    def refill(self, player: Colour | None) -> Self:
        self.state, self.player, self._ready = self.table.state, player, False
        self.fill()
        if self._body is not None:
            self._body.verticalScrollBar().setValue(0)
            self._begin()
        return self

    def fill(self) -> None:
        raise NotImplementedError

    def play_as_actor(self, kind: Callable[..., Move], **fields: int) -> None:
        play(self.table, kind(player=self.actor, **fields))


def asked(question: Text, *answer: Part) -> QWidget:
    """With the short captions that this desk has room for."""
    return captions.asked(question, *answer, width=72)
