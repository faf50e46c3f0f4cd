"""Falling back from a conflict."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel.components import (
    BORDER,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Retreat
from companion.games.one_more_barrel.rules.movement import arrive, spend_moves


def retreat(ledger: Ledger, move: Retreat) -> None:
    state = ledger.state
    region = state.region(move.origin)
    leaving = {c: count for c, count in region.troops if c is move.player or c in move.allies}
    loser = move.loser or next(iter(leaving), move.player)
    if not region.in_conflict or not {move.player, loser, *move.allies} <= leaving.keys():
        raise Impossible(say("Only troops in a conflict can retreat."))
    if move.origin == move.destination:
        raise Impossible(say("Choose two different places."))
    spend_moves(ledger, move.player, 1)
    if move.destination == BORDER or state.region(move.destination).holder is None:
        ledger.object("no_refuge", "retreat", say("A retreat must end in a region a player holds."))
    ledger.note(say("{player} loses 1 troop unit in the retreat", player=state.name(loser)))
    for colour, count in leaving.items():
        ledger.pull_out(colour, move.origin, count)
        arrive(ledger, colour, move.destination, count - (colour is loser), 0, friendly=True)
        ledger.shift(colour, "pacifism", 1, say("retreat"))
