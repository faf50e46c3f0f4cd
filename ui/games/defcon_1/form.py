"""What every form on the desk is made of."""

from collections.abc import Iterable
from typing import Any, ClassVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from companion.engine.consequences import seen_by
from companion.engine.errors import Refusal
from companion.engine.history import Preview
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say
from companion.games.defcon_1.box import fact_title
from companion.games.defcon_1.components.pieces import SHORT, UNITS, Bloc, Unit, holder_name, seat
from companion.games.defcon_1.describe import ACTIONS, by_subject
from companion.games.defcon_1.moves import Area
from companion.games.defcon_1.rules import dispatch
from companion.games.defcon_1.rules.corrections import unrest_name
from companion.games.defcon_1.state import State
from ui.games.defcon_1.asking import question
from ui.widgets import captions
from ui.widgets.buttons import Button, shortcut
from ui.widgets.choices import Item
from ui.widgets.inputs import Stepper
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Part, Slot, column, holder, panel, row, scrolling
from ui.widgets.table import Table
from ui.widgets.theme import px

MOST = 100  # the largest count that a move can hold
_FROM_THE_BOX = say("Enter it from the box")


class Outlook(QWidget):
    """What a move would do. It takes a line a bloc, to stay beside the button."""

    def __init__(self) -> None:
        super().__init__()
        self._lines = [Paragraph(role=role) for role in ("accent", "danger", "body", "warning")]
        self.setLayout(column(*self._lines, gap=1))
        self.setStyleSheet(f"QLabel {{ font-size: {px(13)}px; }}")

    def set(self, seen: Preview[State] | None, note: Text | None) -> None:
        parts: list[list[Text]] = [[note] if note else [], [], [], []]
        if seen is not None:
            parts[1] = [seen.impossible] if seen.impossible else [o.text for o in seen.objections]
            parts[2:] = by_subject(seen_by(None, seen.consequences)), [*seen.advice]
        for line, texts in zip(self._lines, parts, strict=True):
            line.set(joined(texts, "\n" if line is self._lines[2] else " "))
            line.setVisible(bool(texts))


class Form(QWidget):
    """Questions, then what the move would do and a button, neither of which scrolls away.

    When the move needs a box fact, the button asks for it, and the form waits underneath.
    """

    kind: ClassVar[str] = ""
    kept: ClassVar[bool] = True  # one serves every bloc, so `blank` must reset every answer
    foresaw = Signal()

    def __init__(self, table: Table[State], bloc: Bloc) -> None:
        super().__init__()
        self.table, self.bloc = table, bloc
        self.foreseen: State | None = None
        self.first: QWidget | None = None  # takes the keyboard when the form is asked for
        self._missing: str | None = None
        self._ready = False
        self._outlook = Outlook()
        self._button = Button(_FROM_THE_BOX, self.confirm, "primary", key="Return")
        self._question = Slot()

    @property
    def state(self) -> State:
        return self.table.state

    def built(self) -> Move | None:
        """None until the form is filled in. A Refusal says what is wrong with it."""
        raise NotImplementedError

    def verb(self) -> Text:
        return ACTIONS[self.kind]

    def blank(self) -> None:
        """Sets every question, and its opening answer, for this bloc and the table as it is."""

    def renew(self, bloc: Bloc) -> None:
        self.bloc, self._ready = bloc, False
        self.blank()
        self.body.verticalScrollBar().setValue(0)
        self._ready = True
        self._drop_question()
        self.changed()

    def fill(self, move: Any) -> None:
        """Sets the answers that would build `move`, which is of this form's kind."""

    def recall(self, move: Move) -> None:
        """Starts from a logged move that is being amended."""
        self._ready = False
        self.fill(move)
        self._ready = True
        self.changed()

    def explains(self) -> bool:
        """Whether to spell out the move's consequences."""
        return True

    def adapt(self) -> None:
        """Shows the questions that the answers so far call for."""

    def lay_out(self, *questions: Part, beside: QWidget | None = None) -> None:
        self.body = scrolling(column(*questions, STRETCH, gap=6))
        both = row((beside, 5) if beside else None, (self.body, 5), gap=10)
        foot = row((self._outlook, 1), self._button)
        foot.setAlignment(self._button, Qt.AlignmentFlag.AlignBottom)
        self._foot = panel(foot, look="inset", margin=7)
        self._page = holder(column((both, 1), self._foot, gap=6))
        self.setLayout(column((self._page, 1), (self._question, 1)))
        self._question.hide()
        self.renew(self.bloc)

    def changed(self) -> None:
        if not self._ready:
            return
        self._ready = False  # `adapt` may move the fields that call this
        self.adapt()
        self._ready = True
        move, note = None, None
        try:
            move = self.built()
        except Refusal as refusal:
            note = refusal.text
        seen = self.table.preview(move) if move else None
        self._missing = None
        if move and seen and seen.impossible:
            self._missing = dispatch.missing_fact(self.state, move)
        if self._missing:
            title = fact_title(self.state.box, self._missing)
            seen, note = None, say("Enter this from the box first: {fact}.", fact=title)
        self._outlook.set(seen if self.explains() else None, note)
        self._button.set(_FROM_THE_BOX if self._missing else self.verb())
        self._button.setEnabled(move is not None and not (seen and seen.impossible))
        # A new height climbs one layout a pass, and meanwhile a scroll bar can cover the questions.
        self._outlook.updateGeometry()
        self._foot.updateGeometry()
        self.foreseen = seen.after if seen else None
        self.foresaw.emit()

    def confirm(self) -> None:
        if self._missing:
            asking = question(self.table, self._missing, self.resume)
            shortcut(asking, "Esc", self.resume)
            self._page.hide()
            self._question.show()
            self._question.put(asking, asking)
        elif move := self.built():
            self.table.play(move)

    def resume(self) -> None:
        """After a box fact has been entered, or the question dropped."""
        self._drop_question()
        self.changed()

    def _drop_question(self) -> None:
        if self._question.content is not None:
            self._question.put(None)
            self._question.hide()
            self._page.show()
            self.setFocus()


def asked(label: Text, answer: QWidget | QLayout) -> QWidget:
    """As slim as this desk's fields."""
    rest: Part = STRETCH if isinstance(answer, Stepper) else None
    return captions.beside(label, (answer, 1), rest, width=76, height=30, gap=4)


def counted(name: Text, field: QWidget) -> QWidget:
    return captions.counted(name, field, wraps=True)


def grid_of(cells: list[QWidget], across: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(px(8))
    for place, cell in enumerate(cells):
        grid.addWidget(cell, *divmod(place, across))
    for place in range(across):
        grid.setColumnStretch(place, 1)
    return grid


def bloc_items(blocs: Iterable[Bloc]) -> list[Item[Bloc]]:
    return [Item(bloc, SHORT[bloc], seat(bloc)) for bloc in blocs]


def holder_items(blocs: Iterable[Bloc], nobody: Text | None = None) -> list[Item[Bloc | None]]:
    found: list[Item[Bloc | None]] = [Item(None, nobody or holder_name(None))]
    return found + [Item(bloc, SHORT[bloc], seat(bloc)) for bloc in blocs]


def others(state: State, bloc: Bloc) -> list[Bloc]:
    """In an order that never changes, so that each stays where the hand expects it."""
    return [other for other in state.blocs if other != bloc]


def unstable_items(state: State, blocs: Iterable[Bloc]) -> list[Item[Area | None]]:
    return [
        Item(Area(holder=bloc, yields=marker.yields), unrest_name(marker), seat(bloc))
        for bloc in blocs
        for marker in dict.fromkeys(state.blocs[bloc].unstable)
    ]


def unit_items(units: Iterable[Unit], nothing: Text | None = None) -> list[Item[Unit | None]]:
    found: list[Item[Unit | None]] = [Item(None, nothing)] if nothing else []
    return found + [Item(unit, UNITS[unit]) for unit in units]
