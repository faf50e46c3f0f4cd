"""From moves back to the forms that play them: for amending, and for entering a record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.engine import history
from companion.engine.deciding import END, LAPTOP, Filled, offered
from companion.engine.decisions import Recalled
from companion.engine.form_parts import Button
from companion.engine.forms import FormContext
from companion.engine.game import AnyGame
from companion.engine.moves import Move

LONGEST_GESTURE = 64


@dataclass(frozen=True, slots=True)
class Way:
    """A filled form, and its button that plays the first `count` of some moves."""

    filled: Filled
    button: Button
    count: int


def ways(
    game: AnyGame, state: object, moves: Sequence[Move], context: FormContext = LAPTOP
) -> Iterator[Way]:
    """Each of the game's suggestions that really leaves the table as those moves do."""
    moves = [move.model_copy(update={"overruled": False}) for move in moves[:LONGEST_GESTURE]]
    decisions = {each.address: each for each in offered(game, state, context.phone)}
    suggestions = list(game.recall(state, moves[0], moves[1:]))
    if not suggestions and END in decisions:
        suggestions.append(Recalled(END, None))
    for recalled in suggestions:
        if decision := decisions.get(recalled.address):
            filled = Filled(game, state, decision, recalled.answers, context)
            plain = {q.id: q.answer for q in filled.form.questions if q.answer is not None}
            for button in filled.form.buttons:
                if count := _stands_for(game, state, button.moves, moves):
                    yield Way(filled.answering(plain), button, count)


def _stands_for(game: AnyGame, state: object, ours: Sequence[Move], moves: Sequence[Move]) -> int:
    """A record may spell a move otherwise, or split a purchase in two, to the same effect."""
    if list(ours) == list(moves[: len(ours)]):
        return len(ours)
    wanted = history.preview(game, state, ours, advice=False)
    if wanted.impossible:
        return 0
    found, kinds = 0, {move.move for move in ours}
    for count, move in enumerate(moves, 1):
        seen = history.preview(game, state, [move], advice=False)
        if move.move not in kinds or seen.impossible:
            break
        state = seen.after
        if state == wanted.after and (not found or count == len(ours)):
            found = count
    return found
