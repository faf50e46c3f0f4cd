"""Collecting oil, and storing what is left."""

from collections.abc import Mapping, Sequence

from companion.engine.text import say
from companion.games.one_more_barrel import versions
from companion.games.one_more_barrel.components import BARRELS_COLLECTED, Building, Colour, Stage
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Collect
from companion.games.one_more_barrel.rules import actions
from companion.games.one_more_barrel.state import State

Neighbours = Mapping[str, Sequence[str]]


def pipelines(state: State, colour: Colour) -> list[str]:
    return [r.name for r in state.held_by(colour) if Building.PIPELINE in r.buildings]


def known_neighbours(state: State, colour: Colour) -> dict[str, tuple[str, ...]]:
    return {name: tuple(state.next_to(name)) for name in pipelines(state, colour)}


def can_carry(state: State, colour: Colour, barrels: Sequence[str], near: Neighbours) -> bool:
    """Whether each barrel, named by its region, finds a way out: two anyhow, one a pipeline."""
    ways: list[set[str] | None] = [None] * BARRELS_COLLECTED
    ways += [{name, *near.get(name, ())} for name in pipelines(state, colour)]
    carrying: dict[int, str] = {}

    def route(region: str, tried: set[int]) -> bool:
        for way, reach in enumerate(ways):
            if way not in tried and (reach is None or region in reach):
                tried.add(way)
                if way not in carrying or route(carrying[way], tried):
                    carrying[way] = region
                    return True
        return False

    return all(route(region, set()) for region in barrels)


def best_collection(state: State, colour: Colour, near: Neighbours) -> dict[str, int]:
    """As many barrels as can be carried, first those that could not be stored."""
    held = state.held_by(colour)
    barrels = [(r.storage - level, r.name) for r in held for level in range(1, r.oil + 1)]
    chosen: list[str] = []
    for _, name in sorted(barrels):
        if can_carry(state, colour, [*chosen, name], near):
            chosen.append(name)
    return {name: chosen.count(name) for name in chosen}


def obvious_collection(state: State, colour: Colour) -> dict[str, int] | None:
    """What to collect when the player has nothing to choose or to say; otherwise None."""
    with_oil = [region for region in state.held_by(colour) if region.oil]
    best = best_collection(state, colour, {})
    if sum(best.values()) == sum(region.oil for region in with_oil):
        return best
    alone = len(with_oil) == 1 and set(pipelines(state, colour)) <= {with_oil[0].name}
    return best if alone else None


def hangs_on_the_map(state: State, colour: Colour) -> bool:
    """Whether a pipeline would carry more, if the player said which regions it touches."""
    everywhere = dict.fromkeys(pipelines(state, colour), tuple(state.regions))
    known, most = (
        sum(best_collection(state, colour, near).values())
        for near in (known_neighbours(state, colour), everywhere)
    )
    return known < most


def collect(ledger: Ledger, move: Collect) -> None:
    state, colour = ledger.state, move.player
    if ledger.expect(Stage.COLLECTION) and colour in state.done:
        ledger.object("collected_twice", "collection", say("Oil is collected once a turn."))
    barrels = [name for name, count in move.barrels.items() for _ in range(count)]
    for name in dict.fromkeys(barrels):
        actions.must_hold(ledger, colour, name, "collection")
    with_oil = [region.name for region in state.held_by(colour) if region.oil]
    forgotten = [] if versions.remembers_neighbours(state) else with_oil
    for name in pipelines(state, colour):
        ledger.learn_neighbours(name, move.neighbours.get(name, ()), forgotten)
    near = {
        name: (*known, *move.neighbours.get(name, ()))
        for name, known in known_neighbours(ledger.state, colour).items()
    }
    if not can_carry(state, colour, barrels, near):
        reason = say("A player collects 2 barrels, and 1 more at or next to each pipeline.")
        ledger.object("too_much_oil", "collection", reason)
    gather(ledger, colour, move.barrels)


def gather(ledger: Ledger, colour: Colour, barrels: Mapping[str, int]) -> None:
    for name, count in barrels.items():
        ledger.stock(name, "oil", -count)
    ledger.shift(colour, "oil", sum(barrels.values()))
    for region in ledger.state.held_by(colour):
        if region.oil > region.storage:
            ledger.stock(region.name, "oil", region.storage - region.oil, say("no room to store"))
    if ledger.state.stage is Stage.COLLECTION:
        ledger.finish(colour)
