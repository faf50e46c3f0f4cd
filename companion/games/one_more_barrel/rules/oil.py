"""Producing and selling oil."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel.components import Colour, Stage
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Produce, Sell
from companion.games.one_more_barrel.rules import actions
from companion.games.one_more_barrel.state import Region, State


def wells(state: State, colour: Colour) -> list[Region]:
    return [region for region in state.held_by(colour) if state.can_produce(region)]


def production(state: State, colour: Colour) -> int:
    """In barrels, if every well is pumped."""
    return sum(state.output(region)[0] for region in wells(state, colour))


def produce(ledger: Ledger, move: Produce) -> None:
    actions.act(ledger, move.player)
    state = ledger.state
    pumped = [region for region in wells(state, move.player) if region.name not in move.skip]
    for region in pumped:
        ledger.stock(region.name, "oil", state.output(region)[0])
        ledger.stock(region.name, "logistics", -1)
    if not pumped:
        ledger.advice.append(say("No region produces: this action would do nothing."))


def may_sell(state: State) -> list[Colour]:
    """The player to act, and the one who has just acted."""
    next_up = state.to_act if state.stage is Stage.ACTIONS and not state.moves_left else None
    return [colour for colour in dict.fromkeys((next_up, state.last_actor)) if colour]


def sell(ledger: Ledger, move: Sell) -> None:
    state = ledger.state
    if not move.barrels:
        raise Impossible(say("Choose at least one barrel."))
    if move.player not in may_sell(state):
        ledger.object("out_of_turn", "selling", say("Oil is sold only on a player’s own turn."))
    ledger.shift(move.player, "oil", -move.barrels)
    ledger.earn(move.player, move.barrels * state.price)
    count_as_seller(ledger, move.player)


def count_as_seller(ledger: Ledger, colour: Colour) -> None:
    if colour not in ledger.state.sellers:
        ledger.set(sellers=ledger.state.sellers | {colour})
        ledger.note(say("Put a barrel beside the price track"), on_board=True)
