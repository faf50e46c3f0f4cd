"""Applying a move, and what the rules say against it."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.consequences import Consequence
from companion.engine.errors import Impossible, Objection
from companion.engine.text import Text, say
from companion.games.twilight_struggle import endings, turn
from companion.games.twilight_struggle.board import COUNTRIES
from companion.games.twilight_struggle.corrections import correct
from companion.games.twilight_struggle.moves import (
    Answer,
    AnyMove,
    Concede,
    Correct,
    Defuse,
    End,
    HeldScoring,
    Resolved,
    Skip,
)
from companion.games.twilight_struggle.playing import Headlines, PlayCard
from companion.games.twilight_struggle.questions import Question, question
from companion.games.twilight_struggle.sides import SIDE_NAMES, other
from companion.games.twilight_struggle.state import CloseEvent, State
from companion.games.twilight_struggle.table import Table
from companion.games.twilight_struggle.triggers import Event


def apply(state: State, move: AnyMove) -> tuple[State, list[Consequence]]:
    if state.ending:
        raise Impossible(say("The game is over."))
    table = Table(state)
    match move:
        case Answer():
            asked = _asked(state, move)
            table.pop()
            if isinstance(move, Skip):
                asked.skip(table)
            else:
                asked.answer(table, move)
        case Resolved():
            _close_event(table)
        case Defuse():
            if not state.effect("cuban_missile_crisis"):
                raise Impossible(say("There is no missile crisis to end."))
            table.add(move.side, move.country, -endings.CRISIS_PRICE)
            table.cancel("cuban_missile_crisis")
        case HeldScoring():
            table.end(other(move.side), "held_scoring")
        case Concede():
            table.end(other(move.side), "conceded")
        case End():
            endings.score_finally(table, "cut_short")
        case Correct():
            correct(table, move)
    turn.settle(table)
    if result := endings.result(table.state):
        table.note(result.reason)
    return table.state, table.consequences


def check(state: State, move: AnyMove) -> Iterator[Objection]:
    if isinstance(move, Defuse) and Defuse(side=move.side, country=move.country) not in (
        endings.defusals(state)
    ):
        words = say(
            "The threatened side ends the crisis with 2 influence: the USSR from Cuba, the US "
            "from West Germany or Turkey."
        )
        yield Objection("crisis_exit", words, "cuban_missile_crisis")
    if not isinstance(move, Answer):
        return
    asked = _asked(state, move)
    if isinstance(asked, PlayCard) and move.side != asked.side:
        yield Objection("out_of_turn", say("It is the other side’s action round."), "turn")
    elif not isinstance(move, Skip):
        yield from asked.objections(state, move)
    elif asked.skip_label(state) is None:
        words = say("This cannot be skipped: {question}.", question=asked.title(state))
        yield Objection("cannot_skip", words, asked.rule)


def describe(state: State, move: AnyMove) -> Text:
    match move:
        case Skip():
            asked = _asked(state, move)
            return asked.logged(state, asked.skip_label(state) or say("Skipped"))
        case Answer():
            return _asked(state, move).describe(state, move)
        case Resolved():
            card = state.card(state.resolving).name if state.resolving else ""
            return say("Event resolved on the board: {card}", card=card)
        case Defuse():
            side, country = SIDE_NAMES[move.side], COUNTRIES[move.country].name
            return say("{side}: end the missile crisis from {country}", side=side, country=country)
        case HeldScoring():
            return say("{side}: a scoring card was held", side=SIDE_NAMES[move.side])
        case Concede():
            return say("{side}: concedes the game", side=SIDE_NAMES[move.side])
        case End():
            return say("The game is stopped and scored")
        case Correct():
            return say("Matched to the board")


def _close_event(table: Table) -> None:
    if not table.state.resolving:
        raise Impossible(say("No event is under way."))
    dropped = []
    while not isinstance(table.state.stack[0], CloseEvent):
        dropped.append(table.pop())
    # A card that this event brought into play must still be put away.
    table.push(*(replace(step, by_hand=True) for step in dropped if isinstance(step, Event)))


def _asked(state: State, move: Answer) -> Question:
    """The open question, if the move answers it."""
    asked = question(state)
    if asked is None:
        raise Impossible(say("The game is over."))
    either = type(asked) is PlayCard or (isinstance(asked, Headlines) and not asked.first)
    if not isinstance(move, (Skip, *asked.answers)) or not (either or move.side == asked.side):
        waiting = asked.told(asked.title(state))
        raise Impossible(
            say("The game is waiting for something else. {question}", question=waiting)
        )
    return asked
