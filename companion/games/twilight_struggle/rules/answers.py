"""Answering the open question, which holds the effect and the objections of its own kind."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.errors import Impossible, Objection
from companion.engine.text import say
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.moves import Answer, Resolved, Skip
from companion.games.twilight_struggle.rules.headlines import Headlines
from companion.games.twilight_struggle.rules.playing import PlayCard
from companion.games.twilight_struggle.rules.questions import Question, question
from companion.games.twilight_struggle.rules.triggers import Event
from companion.games.twilight_struggle.state import CloseEvent, State


def answer(ledger: Ledger, move: Answer) -> None:
    asked = answered(ledger.state, move)
    ledger.pop()
    if isinstance(move, Skip):
        asked.skip(ledger)
    else:
        asked.answer(ledger, move)


def objections(state: State, move: Answer) -> Iterator[Objection]:
    asked = answered(state, move)
    if isinstance(asked, PlayCard) and move.side != asked.side:
        yield Objection("out_of_turn", say("It is the other side’s action round."), "turn")
    elif not isinstance(move, Skip):
        yield from asked.objections(state, move)
    elif asked.skip_label(state) is None:
        words = say("This cannot be skipped: {question}.", question=asked.title(state))
        yield Objection("cannot_skip", words, asked.rule)


def close_event(ledger: Ledger, move: Resolved) -> None:
    if not ledger.state.resolving:
        raise Impossible(say("No event is under way."))
    dropped = []
    while not isinstance(ledger.state.stack[0], CloseEvent):
        dropped.append(ledger.pop())
    # A card that this event brought into play must still be put away.
    ledger.push(*(replace(step, by_hand=True) for step in dropped if isinstance(step, Event)))
    ledger.check_vp()  # a victory may have been waiting for points that were dropped


def either_side_answers(asked: Question) -> bool:
    """Headlines are entered in any order, and the table can overrule whose round it is."""
    return type(asked) is PlayCard or (isinstance(asked, Headlines) and not asked.first)


def answered(state: State, move: Answer) -> Question:
    """The open question, if the move answers it."""
    asked = question(state)
    if asked is None:
        raise Impossible(say("The game is over."))
    either = either_side_answers(asked)
    if not isinstance(move, (Skip, *asked.answers)) or not (either or move.side == asked.side):
        waiting = asked.told(asked.title(state))
        raise Impossible(
            say("The game is waiting for something else. {question}", question=waiting)
        )
    return asked
