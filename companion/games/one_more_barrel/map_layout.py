"""Where each region is drawn on the schematic map."""

from functools import lru_cache
from math import ceil, exp
from random import Random

from companion.games.one_more_barrel.components import BORDER
from companion.games.one_more_barrel.rules import geography, rebels
from companion.games.one_more_barrel.state import State

Cell = tuple[int, int]  # from the left, and from the foot
_BORDER_PULL, _EAST_PULL = 100, 15  # where a line between neighbours pulls with 1
_SWAPS_A_REGION, _HEAT = 250, 30


def schematic(state: State, across: int) -> dict[str, Cell]:
    """A cell for each region: neighbours together, the border below, the east to the right."""
    away = geography.distances(state, BORDER)
    names = sorted(geography.regions(state), key=lambda name: away.get(name, len(away)))
    return _arranged(tuple(names), state.neighbours, frozenset(rebels.eastern(state)), across)


@lru_cache(maxsize=8)
def _arranged(
    names: tuple[str, ...], pairs: frozenset[frozenset[str]], east: frozenset[str], across: int
) -> dict[str, Cell]:
    """Anneals: swaps that lengthen the lines are taken ever less often, to get out of tangles."""
    cells = [(x, y) for y in range(ceil(len(names) / across)) for x in range(across)]
    if not names or not (pairs or east):
        return dict(zip(names, cells, strict=False))
    # Regions and cells go by their numbers, and a spare cell holds a region with no name.
    padded, everywhere = [*names, *[""] * (len(cells) - len(names))], range(len(cells))
    near = [[names.index(o) for p in pairs if n in p for o in p - {n, BORDER}] for n in padded]
    lines = [[_line(here, there) for there in cells] for here in cells]
    south = {name for name in names if frozenset((name, BORDER)) in pairs}
    pulls = [
        [_BORDER_PULL * y * (name in south) - _EAST_PULL * x * (name in east) for x, y in cells]
        for name in padded
    ]
    at = list(everywhere)

    chance, steps = Random(0), _SWAPS_A_REGION * min(len(names), 30)
    swaps = chance.choices(range(len(names)), k=steps), chance.choices(everywhere, k=steps)
    for step, (one, other) in enumerate(zip(*swaps, strict=True)):
        here, there = at[one], at[other]
        rise = pulls[one][there] - pulls[one][here] + pulls[other][here] - pulls[other][there]
        from_here, from_there = lines[here], lines[there]
        for third in near[one]:
            if third != other:  # the line between the two keeps its length
                rise += from_there[at[third]] - from_here[at[third]]
        for third in near[other]:
            if third != one:
                rise += from_here[at[third]] - from_there[at[third]]
        if rise <= 0 or chance.random() <= exp(-rise / (_HEAT * (1 - step / steps) ** 2)):
            at[one], at[other] = there, here
    return {name: cells[cell] for name, cell in zip(names, at, strict=False)}


def _line(here: Cell, there: Cell) -> int:
    length = (here[0] - there[0]) ** 2 + (here[1] - there[1]) ** 2
    return length * (1 if length < 9 else 3)  # a line under two tiles cannot be followed
