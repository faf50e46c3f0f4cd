"""Deals between players, which cost no action and may be made at any time."""

from collections.abc import Iterable

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel.components import BORDER, Colour
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Give
from companion.games.one_more_barrel.rules import actions, pacifism
from companion.games.one_more_barrel.state import State


def in_order(state: State, gifts: Iterable[Give]) -> list[Give]:
    """The sides of one trade. Whoever owes a fine is paid first, and may then part with oil."""
    return sorted(gifts, key=lambda gift: bool(state.player(gift.player).owes))


def has_goods(state: State, colour: Colour) -> bool:
    """Whether all can see something that the player is free to give. A fine comes first."""
    player = state.players[colour]
    oil_or_land = bool(player.oil or state.held_by(colour))
    return bool(player.border_logistics) or (oil_or_land and not player.owes)


def give(ledger: Ledger, move: Give) -> None:
    before = ledger.state
    _transfer(ledger, move)
    if pacifism.shortfall(ledger.state, move.player) > pacifism.shortfall(before, move.player):
        reason = say("{player} needs that to pay the fine.", player=before.name(move.player))
        ledger.object("fine_dodged", "fines", reason)


def _transfer(ledger: Ledger, move: Give) -> None:
    ledger.state.must_include(move.player, move.to)
    if move.player is move.to:
        raise Impossible(say("A trade needs two different players."))
    if not (move.money or move.barrels or move.logistics or move.region):
        raise Impossible(say("Nothing changes hands."))
    if move.money:
        ledger.pay(move.player, move.money, say("trade"))
        ledger.earn(move.to, move.money)
    ledger.shift(move.player, "oil", -move.barrels)
    ledger.shift(move.to, "oil", move.barrels)
    if move.logistics:
        for colour, place in ((move.player, move.origin), (move.to, move.destination)):
            if place != BORDER:
                actions.must_hold(ledger, colour, place, "trades")
        ledger.supply(move.player, move.origin, -move.logistics)
        ledger.supply(move.to, move.destination, move.logistics)
    if move.region:
        if ledger.state.region(move.region).holder is None:
            raise Impossible(say("Nobody holds {region}.", region=move.region))
        actions.must_hold(ledger, move.player, move.region, "trades")
        ledger.hand_over(move.region, move.to)
