"""The Reorganization phase: four troops may move, and then aggression is paid."""

from collections.abc import Iterator

from companion.engine.errors import Impossible, Objection
from companion.engine.text import Text, say, say_n
from companion.games.defcon.components import REDEPLOYMENTS, TERRITORY_TOKENS, Phase, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Redeploy
from companion.games.defcon.rules import supplies, turns
from companion.games.defcon.state import State


def moves_left(state: State, power: Power) -> int:
    return max(0, REDEPLOYMENTS - state.powers[power].redeployed)


def summary(state: State, power: Power) -> Text:
    return say_n(
        "Transit goes to barracks. Then move up to {n} troop among your land and barracks.",
        "Transit goes to barracks. Then move up to {n} troops among your land and barracks.",
        moves_left(state, power),
    )


def check_redeploy(state: State, move: Redeploy) -> Iterator[Objection]:
    power, forces = move.power, state.powers[move.power].forces
    yield from turns.in_turn(state, power, Phase.REORGANIZATION)
    if _moved(move) > moves_left(state, power):
        text = say(
            "Four troops may move in all, and {power} has {left} left to move.",
            power=power.label,
            left=moves_left(state, power),
        )
        yield Objection("redeployments", text, "reorganization")
    if move.to_board and not state.held(power):
        text = say("{power} has no territory to put troops on.", power=power.label)
        yield Objection("landless", text, "reorganization")
    if move.between and state.held(power) < 2:
        text = say("{power} has no other territory.", power=power.label)
        yield Objection("nowhere", text, "reorganization")
    if forces is None:
        return
    if move.to_board > forces.barracks:
        text = supplies.too_few_in_barracks(power, forces.barracks)
        yield Objection("not_in_barracks", text, "reorganization")
    yield from supplies.has_on_board(state, power, move.to_barracks + move.between)
    withdrawn = move.to_barracks - move.to_board
    if withdrawn > 0 and state.held(power) - (forces.board - withdrawn) > TERRITORY_TOKENS:
        text = say("That would leave more than five territories without troops.")
        yield Objection("territory_tokens", text, "empty_territory")


def redeploy(ledger: Ledger, move: Redeploy) -> None:
    if not _moved(move):
        raise Impossible(say("Say how many troops move."))
    net = move.to_board - move.to_barracks
    ledger.add_forces(move.power, board=net, barracks=-net)
    ledger.add(move.power, redeployed=_moved(move))


def _moved(move: Redeploy) -> int:
    return move.to_board + move.to_barracks + move.between
