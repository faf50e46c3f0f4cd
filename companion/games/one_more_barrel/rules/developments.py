"""Developments: buildings, influence and contracts."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.errors import Impossible
from companion.engine.text import say, say_n
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    BUILDING_COST,
    BUILDING_LIMIT,
    Action,
    Building,
    Colour,
    surcharge,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import (
    Develop,
    Development,
)
from companion.games.one_more_barrel.rules.actions import must_hold, take, within


def repeat_surcharge(developments: Sequence[Development]) -> int:
    """All buildings count as one kind."""
    kinds = Counter("building" if d.kind in list(Building) else d.kind for d in developments)
    return sum(surcharge(times) for times in kinds.values())


def develop(ledger: Ledger, move: Develop) -> None:
    size = take(ledger, move.player, Action.DEVELOPMENTS, move.column)
    within(ledger, len(move.developments), size, "developments")
    ledger.pay(move.player, repeat_surcharge(move.developments), say("repeated developments"))
    for development in move.developments:
        if development.kind == "contract":
            _contract(ledger, move.player)
            continue
        if development.region is None:
            raise Impossible(say("Say in which region."))
        must_hold(ledger, move.player, development.region, "developments")
        if development.kind == "influence":
            ledger.stock(development.region, "logistics", -1)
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


def _build(ledger: Ledger, name: str, building: Building) -> None:
    standing, what = ledger.state.region(name).buildings, components.BUILDINGS[building]
    if len(standing) >= BUILDING_LIMIT:
        ledger.object("region_full", "buildings", say("A region takes 3 buildings at most."))
    if building in standing and building is not Building.TANK:
        reason = say("{building}: only one in a region.", building=what)
        ledger.object("second_building", "buildings", reason)
    ledger.stock(name, "logistics", -BUILDING_COST[building])
    ledger.set_region(name, buildings=(*standing, building))
    ledger.note(say("{region}: {building} built", region=name, building=what), on_board=True)
