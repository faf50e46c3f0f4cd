"""Phase 1: technologies, factories and the space race."""

from companion.engine.consequences import Changed
from companion.engine.errors import Impossible
from companion.engine.text import Text, say
from companion.games.defcon_1.box import LONGEST_SPACE_TRACK, Cost, Program, name_of, stated
from companion.games.defcon_1.components.pieces import BLOCS, SHORT, Bloc
from companion.games.defcon_1.components.technologies import Technology
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Develop, OpenFactory, SatelliteUse, SpaceRace
from companion.games.defcon_1.rules import areas
from companion.games.defcon_1.state import State

FACTORY_COST = 2

# In the order in which their tiles are turned over.
TECSAT: dict[SatelliteUse, Text] = {
    "recon": say("Recon satellite"),
    "communication": say("Communication satellite"),
    "spy": say("Spy satellite"),
}


def on_tree(state: State, bloc: Bloc, key: str) -> Technology:
    technology = state.tree(bloc).get(key)
    if technology is None:
        name = name_of(state.box, key)
        raise Impossible(say("{bloc}: {name} is not on its tree.", bloc=BLOCS[bloc], name=name))
    if state.has(bloc, key):
        raise Impossible(say("{name} is already developed.", name=technology.name))
    return technology


def lacking(state: State, bloc: Bloc, cost: Cost) -> list[str]:
    return [key for key in (cost.requires, cost.also_requires) if key and not state.has(bloc, key)]


def next_price(state: State, bloc: Bloc, key: str, cost: Cost) -> int:
    """A second step costs double in the turn of the first."""
    started = state.blocs[bloc].started.get(key)
    if started is None:
        return cost.first
    return cost.second * (2 if started == state.turn else 1)


def cost_of(ledger: Ledger, bloc: Bloc, key: str) -> Cost:
    """Light tracking asks for no cost: a technology without one is developed in one step."""
    fact = f"costs.{bloc}.{key}"
    if ledger.state.light and ledger.state.box.fact(fact) is None:
        return Cost(**{"first": 0, **stated(fact)})
    cost: Cost = ledger.fact(fact)
    return cost


def within_reach(ledger: Ledger, bloc: Bloc, key: str) -> Cost:
    cost = cost_of(ledger, bloc, key)
    for required in lacking(ledger.state, bloc, cost):
        ledger.needs(bloc, required)
    if cost.from_space and key not in ledger.state.blocs[bloc].tiles:
        ledger.object("no_tile", "space", say("The space race has not yet given that tile."))
    return cost


def develop(ledger: Ledger, move: Develop) -> None:
    state, bloc, key = ledger.state, move.bloc, move.technology
    technology, started = on_tree(state, bloc, key), state.blocs[bloc].started
    ledger.during(bloc, "research")
    cost = within_reach(ledger, bloc, key)
    price = next_price(state, bloc, key, cost)
    if move.both_steps and key not in started:
        price += 2 * cost.second
    ledger.pay(bloc, "research", price, "research")
    if move.both_steps or key in started or not cost.second:
        complete(ledger, bloc, key)
    else:
        ledger.change(bloc, started={**started, key: state.turn})
        ledger.tell(bloc, say("{name}, first step", name=technology.name))
    if cost.second and (started.get(key) == state.turn or move.both_steps):
        ledger.advice.append(say("Next turn the second step would cost only {n}.", n=cost.second))


def complete(ledger: Ledger, bloc: Bloc, key: str) -> None:
    technology, board = on_tree(ledger.state, bloc, key), ledger.state.blocs[bloc]
    started = {other: turn for other, turn in board.started.items() if other != key}
    ledger.change(bloc, developed=board.developed | {key}, started=started)
    ledger.tell(bloc, say("{name} developed", name=technology.name))
    for track, amount in technology.bonus.items():
        if track != "missions" or ledger.state.setup.missions:
            ledger.gain(bloc, track, amount)


def open_factory(ledger: Ledger, move: OpenFactory) -> None:
    ledger.during(move.bloc, "research")
    if move.area and move.area.name in ledger.state.ruined:
        ledger.object("ruined", "strikes", say("A nuclear strike destroyed that area's factory."))
    ledger.pay(move.bloc, "research", FACTORY_COST, "research")
    areas.open_factory(ledger, move.bloc, move.area)


def space_is_over(state: State) -> bool:
    here = state.box.space.get(str(state.space))
    return state.space >= LONGEST_SPACE_TRACK or (here is not None and here.last)


def space_race(ledger: Ledger, move: SpaceRace) -> None:
    if space_is_over(ledger.state):
        raise Impossible(say("The space marker is on the last box."))
    ledger.during(move.bloc, "research")
    ledger.needs(move.bloc, "icbm")
    if move.boxes > 1:
        ledger.needs(move.bloc, "nasa")
    ledger.pay(move.bloc, "research", 1, "space")
    advance(ledger, move.bloc, move.boxes)


def advance(ledger: Ledger, bloc: Bloc, boxes: int) -> None:
    """Boxes passed give their tiles and satellites; only the one reached gives influence."""
    start, reached = ledger.state.space, None
    for _ in range(boxes):
        if not space_is_over(ledger.state):
            reached = ledger.fact(f"space.{ledger.state.space + 1}")
            ledger.set(space=ledger.state.space + 1)
            _hand_out(ledger, reached)
    if reached is not None:
        moved = Changed(say("Space race"), say("marker"), start, ledger.state.space, on_board=True)
        ledger.consequences.append(moved)
        for each in ledger.state.playing:
            if each in (bloc, reached.owner):
                ledger.gain(each, "influence", 1)


def _hand_out(ledger: Ledger, program: Program) -> None:
    state = ledger.state
    if program.technology and program.owner and program.owner in state.blocs:
        ledger.change(program.owner, tiles=state.blocs[program.owner].tiles | {program.technology})
        name = name_of(state.box, program.technology)
        ledger.note(say("{bloc}: takes the {name} tile", bloc=SHORT[program.owner], name=name))
    if program.satellite:
        for bloc in state.playing:
            if state.has(bloc, "icbm"):
                ledger.add(bloc, "satellite", 1)
        if state.tecsat < len(TECSAT):
            ledger.set(tecsat=state.tecsat + 1)
            tile = list(TECSAT.values())[state.tecsat]
            ledger.note(say("Turn over the TECSAT tile: {name}", name=tile))
