"""Where a move comes out otherwise under an older version of the rules.

A game keeps the version that it began with, so that it opens as it was left.
"""

from companion.games.one_more_barrel.state import State

NEWEST = 2


def counts_repeats_by_turn(state: State) -> bool:
    """Version 1 priced repeated developments within each action."""
    return state.rules >= 2


def remembers_neighbours(state: State) -> bool:
    """Version 1 counted only the neighbours that a move named, and forgot the others."""
    return state.rules >= 2
