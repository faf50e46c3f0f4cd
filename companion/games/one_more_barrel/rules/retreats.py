"""Falling back from a conflict."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Retreat
from companion.games.one_more_barrel.rules.movement import arrive, spend_moves
from companion.games.one_more_barrel.state import State


def fronts(state: State, colour: Colour) -> list[str]:
    """The conflicts that the player could fall back from."""
    return [r.name for r in state.regions.values() if r.in_conflict and r.troops_of(colour)]


def refuges(state: State) -> list[str]:
    return [region.name for region in state.regions.values() if region.holder]


def retreat(ledger: Ledger, move: Retreat) -> None:
    state = ledger.state
    region = state.region(move.origin)
    leaving = {c: count for c, count in region.troops if c is move.player or c in move.allies}
    loser = move.loser or next(iter(leaving), move.player)
    if not region.in_conflict or not {move.player, *move.allies} <= leaving.keys():
        raise Impossible(say("Only troops in a conflict can retreat."))
    if loser not in leaving:
        raise Impossible(say("The troop is lost by one of those who retreat."))
    if move.origin == move.destination:
        raise Impossible(say("Choose two different places."))
    spend_moves(ledger, move.player, 1)
    if move.destination not in refuges(state):
        ledger.object("no_refuge", "retreat", say("A retreat must end in a region a player holds."))
    ledger.note(say("{player} loses 1 troop unit in the retreat", player=state.name(loser)))
    for colour, count in leaving.items():
        ledger.pull_out(colour, move.origin, count)
        arrive(ledger, colour, move.destination, count - (colour is loser), 0, friendly=True)
        ledger.shift(colour, "pacifism", 1, say("retreat"))
