"""The map as far as it is known: from the owner's word, and from what play has shown."""

from functools import lru_cache
from itertools import product
from math import ceil
from random import Random

from companion.engine.text import folded
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import BORDER
from companion.games.one_more_barrel.rules import rebels
from companion.games.one_more_barrel.state import State

Cell = tuple[int, int]  # from the left, and from the foot
_PULL = 8  # of the border and of the east, where a line between neighbours pulls with 1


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
    """Swaps two cells for as long as that shortens the lines, from a few fixed shuffles."""
    cells = [(x, y) for y in range(ceil(len(names) / across)) for x in range(across)]
    near = {name: [o for p in pairs if name in p for o in p - {name}] for name in names}

    def strain(name: str | None, at: dict[str, Cell]) -> float:
        if name is None:
            return 0
        x, y = at[name]
        lines = sum((x - at[o][0]) ** 2 + (y - at[o][1]) ** 2 for o in near[name] if o != BORDER)
        return lines + _PULL * ((BORDER in near[name]) * y**2 + (name in east) * (across - 1 - x))

    def settled(seed: int) -> dict[str, Cell]:
        order = Random(seed).sample(names, len(names)) if seed else names
        at, moved = dict(zip(order, cells, strict=False)), bool(pairs or east)
        while moved:
            moved = False
            for name, cell in product(names, cells):
                other = next((each for each in names if at[each] == cell), None)
                swapped = at | {name: cell} | ({other: at[name]} if other else {})
                if sum(strain(n, swapped) - strain(n, at) for n in (name, other)) < 0:
                    at, moved = swapped, True
        return at

    return min(map(settled, range(4)), key=lambda at: sum(strain(name, at) for name in names))
