"""The map as far as it is known: from the owner's word, and from what play has shown."""

from companion.engine.text import folded
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import BORDER
from companion.games.one_more_barrel.rules import rebels
from companion.games.one_more_barrel.state import State


def regions(state: State) -> list[str]:
    """Every region that has been named, with or without its numbers."""
    names = {*box.region_names(state.box), *state.regions, *rebels.eastern(state)}
    names |= {player.rebel_region for player in state.players.values()}
    return sorted(names.union(*state.neighbours) - {"", BORDER}, key=lambda n: (folded(n), n))


def touching(state: State, place: str) -> set[str]:
    return {other for pair in state.neighbours if place in pair for other in pair} - {place}


def distances(state: State, origin: str) -> dict[str, int]:
    """The moves to each place that known neighbours lead to."""
    found, edge, steps = dict[str, int](), {origin}, 0
    while edge:
        found |= dict.fromkeys(edge, steps)
        edge = {other for name in edge for other in touching(state, name)} - found.keys()
        steps += 1
    return found


def likely_steps(state: State, origin: str, destination: str) -> int:
    """By the shortest known way. A way that is not known may be shorter."""
    return max(1, min(state.moves_left, distances(state, origin).get(destination, 1)))
