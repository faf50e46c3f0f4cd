"""Developments: buildings, influence and contracts."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.errors import Impossible
from companion.engine.text import say, say_n
from companion.games.one_more_barrel import box, components, versions
from companion.games.one_more_barrel.components import (
    BUILDING_COST,
    BUILDING_LIMIT,
    INFLUENCE_COST,
    Action,
    Building,
    Colour,
    surcharge,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Develop, Development
from companion.games.one_more_barrel.rules.actions import must_hold, take, within
from companion.games.one_more_barrel.state import State

LOGISTICS_COST = {"influence": INFLUENCE_COST} | {b.value: n for b, n in BUILDING_COST.items()}


def family(development: Development) -> str:
    """All buildings count as one kind."""
    return "building" if development.kind in list(Building) else development.kind


def repeat_surcharge(state: State, colour: Colour, developments: Sequence[Development]) -> int:
    """What these cost in dollars, after those that the player has already made this turn."""
    made = Counter(state.player(colour).developed if versions.counts_repeats_by_turn(state) else ())
    more = Counter(map(family, developments))
    return sum(surcharge(made[kind] + more[kind]) - surcharge(made[kind]) for kind in more)


def affordable(state: State, colour: Colour, made: Sequence[Development]) -> list[Development]:
    """What the logistics in the player's regions still pay for, after those `made`."""
    found = [Development(kind="contract")]
    for region in state.held_by(colour):
        spent = sum(LOGISTICS_COST[each.kind] for each in made if each.region == region.name)
        kinds = (kind for kind, cost in LOGISTICS_COST.items() if cost <= region.logistics - spent)
        found += [Development.model_validate({"kind": k, "region": region.name}) for k in kinds]
    return found


def develop(ledger: Ledger, move: Develop) -> None:
    size = take(ledger, move.player, Action.DEVELOPMENTS, move.column)
    within(ledger, len(move.developments), size, "developments")
    cost = repeat_surcharge(ledger.state, move.player, move.developments)
    ledger.pay(move.player, cost, say("repeated developments"))
    made = ledger.state.players[move.player].developed
    ledger.set_player(move.player, developed=(*made, *map(family, move.developments)))
    for development in move.developments:
        if development.kind == "contract":
            _contract(ledger, move.player)
            continue
        if development.region is None:
            raise Impossible(say("Say in which region."))
        must_hold(ledger, move.player, development.region, "developments")
        if development.kind == "influence":
            ledger.stock(development.region, "logistics", -INFLUENCE_COST)
            ledger.shift(move.player, "influence", 1)
        else:
            _build(ledger, development.region, Building(development.kind))
    if (spare := size - len(move.developments)) > 0:
        unused = say_n(
            "{n} development is left unused.", "{n} developments are left unused.", spare
        )
        ledger.advice.append(unused)


def _contract(ledger: Ledger, colour: Colour) -> None:
    state = ledger.state
    if not state.held_by(colour):
        ledger.object("no_region", "contracts", say("Contracts need at least one region held."))
    if state.players[colour].contracts < box.last_space(state.box, "contracts"):
        ledger.shift(colour, "contracts", 1)
    else:
        ledger.object("track_ends", "contracts", say("The contracts track ends here."))


def must_fit(ledger: Ledger, buildings: Sequence[Building], standing: int = 0) -> None:
    """Objects to a region's buildings, of which the first few may be `standing` already."""
    if len(buildings) > BUILDING_LIMIT:
        ledger.object("region_full", "buildings", say("A region takes 3 buildings at most."))
    for building in buildings[standing:]:
        if buildings.count(building) > 1 and building is not Building.TANK:
            what = components.BUILDINGS[building]
            reason = say("{building}: only one in a region.", building=what)
            ledger.object("second_building", "buildings", reason)


def _build(ledger: Ledger, name: str, building: Building) -> None:
    standing, what = ledger.state.region(name).buildings, components.BUILDINGS[building]
    must_fit(ledger, (*standing, building), len(standing))
    ledger.stock(name, "logistics", -BUILDING_COST[building])
    ledger.set_region(name, buildings=(*standing, building))
    ledger.note(say("{region}: {building} built", region=name, building=what), on_board=True)
