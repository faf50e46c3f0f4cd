"""Offering a game's decisions, filling their forms and pressing their buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from companion.engine import dice, history
from companion.engine.decisions import Decision, When
from companion.engine.form_parts import Answers, Button
from companion.engine.forms import Form, FormContext
from companion.engine.game import AnyGame
from companion.engine.history import Preview
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move
from companion.engine.text import Text, say

END = "end_the_game"
LAPTOP = FormContext()


@remembering_the_last  # the window and the phones both ask after each move
def everybodys(game: AnyGame, state: object) -> Sequence[Decision]:
    return tuple(game.decisions(state))


def offered(game: AnyGame, state: object, phone: str | None = None) -> list[Decision]:
    """The most pressing first. A phone gets its own seat's and the table's."""
    found = sorted(everybodys(game, state), key=lambda decision: decision.when)
    if phone is not None:
        return [d for d in found if d.seat in (phone, None) and d.only != "laptop"]
    if game.result(state) is None:
        title = say("End the game now")

        def end(form: Form) -> None:
            form.button("end", title, game.end_now(state), main=True)

        found.append(Decision(END, None, title, end, When.OUT_OF_TURN))
    return [decision for decision in found if decision.only != "phone"]


def _against(game: AnyGame, state: object, moves: Sequence[Move]) -> list[Text]:
    return history.preview(game, state, moves, advice=False).against


@dataclass(frozen=True)
class Filled:
    """A decision with some answers, and all that follows from them."""

    game: AnyGame
    state: object
    decision: Decision
    answers: Answers
    context: FormContext = LAPTOP

    @cached_property
    def form(self) -> Form:
        # Not `self.against`: with that cycle, every form would wait for the garbage collector.
        form = Form(self.answers, partial(_against, self.game, self.state), self.context)
        self.decision.fill(form)
        form.offer_to_roll()
        return form

    @cached_property
    def preview(self) -> Preview[Any] | None:
        moves = self.form.previewed
        if moves is None and (leading := self.form.leading):
            moves = leading.moves
        return history.preview(self.game, self.state, moves) if moves else None

    @property
    def is_a_search(self) -> bool:
        """Whether it is only opened to find something by its name."""
        first = self.form.questions[:1]
        return self.decision.when is When.OPTIONAL and any(each.look == "list" for each in first)

    def against(self, moves: Sequence[Move]) -> list[Text]:
        return _against(self.game, self.state, moves)

    def answering(self, answers: Answers) -> "Filled":
        return replace(self, answers={**self.answers, **answers})

    def button(self, id: str) -> Button | None:
        return next((button for button in self.form.buttons if button.id == id), None)

    @property
    def automatic(self) -> Button | None:
        """The button that the input which led here presses as well."""
        ready = (button for button in self.form.buttons if button.at_once and button.moves)
        return next((button for button in ready if not self.against(button.moves)), None)

    def throw(self) -> tuple["Filled", Button | None]:
        """Rolls the missing dice. The button plays them, unless the roll calls for more answers."""
        missing = [q.id for q in self.form.questions if q.kind == "dice" and q.waiting]
        thrown = self.answering(dict(zip(missing, dice.roll(len(missing)), strict=True)))
        leading = thrown.form.leading
        return thrown, leading if leading and leading.moves else None
