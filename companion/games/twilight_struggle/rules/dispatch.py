"""The one place that hands a move to its rule."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from companion.engine.consequences import Consequence
from companion.engine.errors import Impossible, Objection
from companion.engine.text import say
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.moves import (
    Answer,
    AnyMove,
    Concede,
    Correct,
    Defuse,
    End,
    HeldScoring,
    Resolved,
)
from companion.games.twilight_struggle.rules import (
    answers,
    corrections,
    endings,
    missile_crisis,
    turn,
)
from companion.games.twilight_struggle.state import State


class Rule(NamedTuple):
    effect: Callable[[Ledger, Any], None]
    objections: Callable[[State, Any], Iterable[Objection]] | None = None


def _rule(move: AnyMove) -> Rule:
    match move:
        case Answer():
            return Rule(answers.answer, answers.objections)
        case Resolved():
            return Rule(answers.close_event)
        case Defuse():
            return Rule(missile_crisis.defuse, missile_crisis.objections)
        case HeldScoring():
            return Rule(endings.forfeit)
        case Concede():
            return Rule(endings.concede)
        case End():
            return Rule(endings.stop)
        case Correct():
            return Rule(corrections.correct, corrections.objections)


def apply(state: State, move: AnyMove) -> tuple[State, list[Consequence]]:
    if state.ending:
        raise Impossible(say("The game is over."))
    ledger = Ledger(state)
    _rule(move).effect(ledger, move)
    turn.settle(ledger)
    if result := endings.result(ledger.state):
        ledger.note(result.reason)
        if len(result.winners) == 1:
            ledger.note(say("Victory for {seat}", seat=result.winners[0].title))
    return ledger.state, ledger.consequences


def check(state: State, move: AnyMove) -> Iterable[Objection]:
    objections = _rule(move).objections
    return objections(state, move) if objections else ()


def actor(move: AnyMove) -> str | None:
    return move.side if isinstance(move, Answer | Defuse | Concede) else None
