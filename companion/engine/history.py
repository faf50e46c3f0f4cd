"""Moves laid end to end, each with the table before and after it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Generic

from companion.engine.consequences import Consequence
from companion.engine.errors import Impossible, Objected, Objection
from companion.engine.game import AnyGame, Game, StateT
from companion.engine.moves import Move
from companion.engine.text import Text, say


@dataclass(frozen=True, slots=True)
class Played:
    move: Move
    at: datetime | None = None  # aware; a record written by hand has no times

    def overruled(self) -> "Played":
        return replace(self, move=self.move.model_copy(update={"overruled": True}))


@dataclass(frozen=True, slots=True)
class Entry(Generic[StateT]):
    played: Played
    before: StateT
    after: StateT
    consequences: tuple[Consequence, ...]

    @property
    def move(self) -> Move:
        return self.played.move


@dataclass(frozen=True, slots=True)
class Preview(Generic[StateT]):
    """What some moves would do: `apply`, with the result thrown away."""

    after: StateT
    consequences: tuple[Consequence, ...] = ()
    objections: tuple[Objection, ...] = ()
    advice: tuple[Text, ...] = ()
    impossible: Text | None = None

    @property
    def legal(self) -> bool:
        return not self.objections and self.impossible is None

    @property
    def against(self) -> list[Text]:
        return [self.impossible] if self.impossible else [each.text for each in self.objections]

    @property
    def beyond_advice(self) -> tuple[Consequence, ...]:
        """A warning that the log will keep is a consequence too, and a form says it once."""
        return tuple(fact for fact in self.consequences if fact.words not in self.advice)


def step(game: Game[Any, StateT, Any], state: StateT, played: Played) -> Entry[StateT]:
    after, consequences = game.apply(state, played.move)
    return Entry(played, state, after, tuple(consequences))


def unanswered(game: AnyGame, entry: Entry[Any]) -> tuple[Objection, ...]:
    """The objections to a move that the table has not overruled."""
    return () if entry.move.overruled else tuple(game.check(entry.before, entry.move))


def unfold(
    game: Game[Any, StateT, Any], state: StateT, moves: Iterable[Played], first: int = 1
) -> Iterator[Entry[StateT]]:
    """Applies without checking, so that a stricter rule strands no stored game."""
    for number, played in enumerate(moves, first):
        try:
            entry = step(game, state, played)
        except Impossible as error:
            raise Impossible(
                say(
                    "Move {number} ({move}) is impossible: {cause}",
                    number=number,
                    move=played.move.move,
                    cause=error.text,
                )
            ) from error
        yield entry
        state = entry.after


def refuse_if_objected(game: AnyGame, entry: Entry[Any], number: int) -> None:
    """Unless the table overruled it. Names the move and the first rule that it breaks."""
    if objections := unanswered(game, entry):
        first = objections[0]
        reason = say(
            "Move {number} ({move}) breaks the rule “{rule}”: {cause}",
            number=number,
            move=entry.move.move,
            rule=game.topic_title(first.rule),
            cause=first.text,
        )
        raise Objected(objections, reason)


def preview(
    game: Game[Any, StateT, Any], state: StateT, moves: Sequence[Move], *, advice: bool = True
) -> Preview[StateT]:
    seen = Preview(state)
    for move in moves:
        try:
            entry = step(game, seen.after, Played(move))
        except Impossible as error:
            return Preview(state, impossible=error.text)
        advised = game.advise(entry.before, move) if advice else ()
        seen = Preview(
            entry.after,
            seen.consequences + entry.consequences,
            tuple(dict.fromkeys(seen.objections + unanswered(game, entry))),
            tuple(dict.fromkeys((*seen.advice, *advised))),
        )
    return seen
