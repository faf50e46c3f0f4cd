"""All that may be decided now."""

from collections.abc import Iterator

from companion.engine.decisions import Decision
from companion.games.defcon.components import Phase
from companion.games.defcon.decisions import (
    cards,
    conflict,
    rounds,
    shopping,
    table,
)
from companion.games.defcon.state import State


def decisions(state: State) -> Iterator[Decision]:
    yield from table.decisions(state)
    if state.over:
        return
    if state.phase is Phase.INVESTMENT:
        yield from shopping.decisions(state)
    if state.phase is Phase.CONFLICT:
        yield from conflict.decisions(state)
    yield from rounds.decisions(state)
    yield from cards.decisions(state)
