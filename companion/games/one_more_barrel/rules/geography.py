"""The map as far as it is known: from the owner's word, and from what play has shown."""

from functools import lru_cache
from math import ceil
from random import Random

from companion.engine.text import folded
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import BORDER
from companion.games.one_more_barrel.rules import rebels
from companion.games.one_more_barrel.state import State

Cell = tuple[int, int]  # from the left, and from the foot
_BORDER_PULL, _EAST_PULL = 100, 15  # where a line between neighbours pulls with 1
_SWAPS_A_REGION, _HEAT = 500, 30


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


def schematic(state: State, across: int) -> dict[str, Cell]:
    """A cell for each region: neighbours together, the border below, the east to the right."""
    away = distances(state, BORDER)
    names = sorted(regions(state), key=lambda name: away.get(name, len(away)))
    return _arranged(tuple(names), state.neighbours, frozenset(rebels.eastern(state)), across)


@lru_cache(maxsize=8)
def _arranged(
    names: tuple[str, ...], pairs: frozenset[frozenset[str]], east: frozenset[str], across: int
) -> dict[str, Cell]:
    """Anneals: swaps that lengthen the lines are taken ever less often, to get out of tangles."""
    cells = [(x, y) for y in range(ceil(len(names) / across)) for x in range(across)]
    at = dict(zip(names, cells, strict=False))
    if not names or not (pairs or east):
        return at
    holds = {cell: name for name, cell in at.items()}
    near = {n: [o for p in pairs if n in p for o in p - {n, BORDER}] for n in names}
    southern = {name for name in names if frozenset((name, BORDER)) in pairs}

    def strain(name: str | None) -> int:
        if name is None:
            return 0
        x, y = at[name]
        total = _BORDER_PULL * y * (name in southern) - _EAST_PULL * x * (name in east)
        for other in near[name]:
            a, b = at[other]
            length = (x - a) ** 2 + (y - b) ** 2
            total += length * (1 if length < 9 else 3)  # a line under two tiles cannot be followed
        return total

    chance, steps = Random(0), _SWAPS_A_REGION * min(len(names), 30)
    for step in range(steps):
        name, there = chance.choice(names), chance.choice(cells)
        here, other = at[name], holds.get(there)
        before = strain(name) + strain(other)
        at |= {name: there, other: here} if other else {name: there}
        heat = _HEAT * (1 - step / steps) ** 2
        if strain(name) + strain(other) - before > heat * chance.expovariate(1):
            at |= {other: there, name: here} if other else {name: here}
        else:
            del holds[here]
            holds |= {here: other, there: name} if other else {there: name}
    return at
