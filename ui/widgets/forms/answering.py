"""The decision that is open on the laptop: what choosing, answering and pressing do to it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from companion.engine.deciding import Filled
from companion.engine.form_parts import Button, Question
from companion.engine.forms import FormContext
from companion.engine.moves import Move
from ui.widgets.table import Table


class Answering(QObject):
    changed = Signal(bool)  # whether the keyboard may move on

    def __init__(self, table: Table[Any]) -> None:
        super().__init__()
        self._table = table
        self.context = FormContext(remembered=table.facts.get, practice=table.practice is not None)
        self._played = False
        self._amended: tuple[object, str] = None, ""  # a rewrite, and its last question answered
        self._presses = 0  # that have played something
        self.held_back: Callable[[], bool] = lambda: False
        self.filled: Filled | None = None

    @property
    def questions(self) -> list[Question]:
        return self.filled.form.questions if self.filled else []

    @property
    def opening(self) -> object:
        """Stays equal until another decision opens, or this one is played and opens anew."""
        return self.filled and self.filled.decision.address, self._presses

    @property
    def in_typing_order(self) -> list[Question]:
        """Those that wait come first. An amended move has none, so its answers take turns."""
        questions, (rewrite, last) = self.questions, self._amended
        ids = [question.id for question in questions]
        if self._table.amending and rewrite is self._table.rewrite and last in ids:
            after = ids.index(last) + 1
            questions = questions[after:] + questions[:after]
        return sorted(questions, key=lambda question: not question.waiting)

    @property
    def can_go_back(self) -> bool:
        entering = self._table.entering
        begun = self.filled is not None and entering.begun(self.filled.decision)
        return self._table.position is None and (begun or entering.chosen is not None)

    def refresh(self) -> None:
        before, played, self._played = self.filled, self._played, False
        self._fill()
        addresses = {each and each.decision.address for each in (before, self.filled)}
        self._show(moving_on=played or len(addresses) > 1)

    def choose(self, address: str) -> None:
        entering = self._table.entering
        if self.filled and self.filled.is_a_search:  # or the next name typed there would be keys
            entering.drop(self.filled.decision.address)
        before, entering.chosen = entering.chosen, address
        if not self._press_by_itself():
            self._show(moving_on=True)
        elif entering.chosen == address:  # it could not be saved
            entering.chosen = before
            self.refresh()

    def answer(self, id: str, value: object, *, typing: bool = False) -> None:
        """What is being typed may be half of a number, so it presses nothing."""
        if self.filled is None:
            return
        self._table.entering.answer(self.filled.decision, {id: value})
        self._amended = self._table.rewrite, id
        if typing:
            self._fill()
        if typing or not self._press_by_itself():
            self._show(moving_on=not typing)

    def pick(self, question: Question, option: str) -> None:
        """A click on an option, in the form or on the board."""
        ids = [each.id for each in question.chosen]
        if question.kind == "pick":
            self.answer(question.id, "" if question.optional and option in ids else option)
        elif question.kind == "several" and option in ids:
            self.take_back(question, option)
        else:
            self.answer(question.id, [*ids, option])

    def take_back(self, question: Question, option: str | None = None) -> None:
        """The last pick of that option, or of any."""
        ids = [each.id for each in question.chosen]
        if places := [place for place, id in enumerate(ids) if option in (None, id)]:
            del ids[places[-1]]
            self.answer(question.id, "" if question.kind == "pick" else ids, typing=True)
            self.changed.emit(True)

    def go_back(self) -> None:
        if self.filled is not None:
            self._table.entering.drop(self.filled.decision.address)
        self._fill()
        self._show(moving_on=True)

    def press(self, id: str) -> None:
        button = self.filled.button(id) if self.filled else None
        if self.filled is None or button is None or not button.ready or self.held_back():
            return
        if button.throws:
            thrown, button = self.filled.throw()
            self._table.entering.answer(thrown.decision, thrown.answers)
            self.filled = thrown
        if button is None or not self._play(self.filled, button):
            self._show(moving_on=True)

    def _play(self, filled: Filled, button: Button) -> bool:
        table, moves = self._table, button.roll() if button.roll else button.moves
        if table.amending:
            table.replace_with(moves, button.id)
            self._show(moving_on=False, rolled=moves if button.roll else None)
            return True
        return table.play(*moves, first=partial(self._drop, filled, button))

    def _drop(self, filled: Filled, button: Button) -> None:
        self._played = True
        self._presses += 1
        self._table.entering.played(filled.decision, filled.form, button.next_answers)

    def _press_by_itself(self) -> bool:
        filled = self._fill()
        button = filled.automatic if filled and not self._table.amending else None
        if filled is None or button is None or self.held_back():
            return False
        if not self._play(filled, button):
            self._show(moving_on=True)
        return True

    def _fill(self) -> Filled | None:
        table = self._table
        decision = table.entering.opened(table.decisions)
        self.filled = None
        if decision is not None:
            answers = table.entering.answers(decision)
            self.filled = Filled(table.game, table.state, decision, answers, self.context)
        return self.filled

    def _show(self, *, moving_on: bool, rolled: Sequence[Move] | None = None) -> None:
        """While a move is amended, the form as it stands is always its replacement."""
        if (rewrite := self._table.rewrite) and self._table.amending and rolled is None:
            filled = self.filled
            button = filled and (filled.button(rewrite.button) or filled.form.leading)
            if filled and button and not button.moves:
                button = filled.form.leading
            self._table.replace_with(button.moves if button else (), button.id if button else "")
        self.changed.emit(moving_on)
