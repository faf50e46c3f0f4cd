"""An ally’s free move into an attack."""

from companion.engine.text import say
from companion.games.one_more_barrel.components import (
    Colour,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import March
from companion.games.one_more_barrel.state import State


def supporters(state: State) -> list[Colour]:
    """Who may still answer the latest action's call for support."""
    if not state.attacked:
        return []
    others = (c for c in state.order if c is not state.last_actor and c not in state.supporters)
    return [colour for colour in others if state.troops(colour)]


def lend_support(ledger: Ledger, move: March) -> None:
    state = ledger.state
    if move.player not in supporters(state):
        reason = say("Support is one free move for each ally, straight after another’s attack.")
        ledger.object("no_call", "support", reason)
    elif move.steps > 1:
        ledger.object("too_far", "support", say("Support gives only one move."))
    joins = move.troops and move.destination in state.attacked
    if not joins and not any(state.troops_at(move.player, name) for name in state.attacked):
        ledger.object("no_help", "support", say("An ally must bring troops into the conflict."))
    ledger.set(supporters=state.supporters | {move.player})
