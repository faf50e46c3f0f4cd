"""Changing the past: what a missed, amended or removed move does to those after it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from companion.engine.errors import Impossible, Objection
from companion.engine.game import Game, StateT
from companion.engine.history import Entry, Played, step, unanswered
from companion.engine.text import say


@dataclass(frozen=True, slots=True)
class Amendment(Generic[StateT]):
    """A change that has been worked out and awaits the table's word."""

    revision: int
    position: int
    removed: tuple[Entry[StateT], ...]
    added: tuple[Entry[StateT], ...]
    # Each later move as it was and as it would be.
    replayed: tuple[tuple[Entry[StateT], Entry[StateT]], ...]
    # Moves that would draw an objection; accepting the amendment overrules it.
    objected: tuple[tuple[Entry[StateT], tuple[Objection, ...]], ...]
    after: StateT  # the table once it is accepted

    @property
    def entries(self) -> list[Entry[StateT]]:
        return [*self.added, *(new for _, new in self.replayed)]


def work_out(
    game: Game[Any, StateT, Any],
    state: StateT,
    old: Sequence[Entry[StateT]],
    *,
    revision: int,
    position: int,
    remove: int,
    add: Sequence[Played],
) -> Amendment[StateT]:
    """`state` is the table at `position`, and `old` the entries from there on."""
    later = old[remove:]
    pending: list[tuple[Played, Entry[StateT] | None]] = [(played, None) for played in add]
    pending += [(was.played, was) for was in later]
    entries, objected = [], []
    for played, was in pending:
        try:
            entry = step(game, state, played)
        except Impossible as error:
            if was is None:
                raise
            raise Impossible(
                say(
                    "“{move}” would become impossible: {cause}",
                    move=game.describe(was.before, was.move),
                    cause=error.text,
                )
            ) from error
        if objections := unanswered(game, entry):
            entry = replace(entry, played=played.overruled())
            objected.append((entry, objections))
        entries.append(entry)
        state = entry.after
    return Amendment(
        revision,
        position,
        tuple(old[:remove]),
        tuple(entries[: len(add)]),
        tuple(zip(later, entries[len(add) :], strict=True)),
        tuple(objected),
        state,
    )
