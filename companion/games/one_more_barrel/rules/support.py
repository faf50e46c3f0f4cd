"""An ally’s free move into an attack."""

from companion.engine.text import say
from companion.games.one_more_barrel.components import Colour
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import March
from companion.games.one_more_barrel.state import State


def calls(state: State, ally: Colour) -> list[str]:
    """The latest action's attacks that this player may still support."""
    if ally is state.last_actor or not state.attacked or not state.troops(ally):
        return []
    return sorted(name for name in state.attacked if (ally, name) not in state.supported)


def supporters(state: State) -> list[Colour]:
    return [colour for colour in state.order if calls(state, colour)]


def call(ledger: Ledger, region: str) -> None:
    """Each attacking move is a new call for help."""
    state = ledger.state
    others = frozenset(pair for pair in state.supported if pair[1] != region)
    ledger.set(attacked=state.attacked | {region}, supported=others)


def lend_support(ledger: Ledger, move: March) -> None:
    state = ledger.state
    if not (open_calls := calls(state, move.player)):
        reason = say("Support is one free move for each ally, straight after another’s attack.")
        ledger.object("no_call", "support", reason)
        return
    if move.steps > 1:
        ledger.object("too_far", "support", say("Support gives only one move."))
    if move.troops and move.destination in open_calls:
        answered = [move.destination]
    else:
        answered = [name for name in open_calls if state.troops_at(move.player, name)]
    if not answered:
        ledger.object("no_help", "support", say("An ally must bring troops into the conflict."))
    ledger.set(supported=state.supported | {(move.player, (answered or open_calls)[0])})
