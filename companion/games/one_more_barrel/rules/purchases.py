"""Buying units, before the game and as an action."""

from companion.engine.text import say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    AIR_COST,
    BORDER,
    LAND_COST,
    TROOP_LIMIT,
    Action,
    Colour,
    Stage,
    media_limit,
    pacifism_shift,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Buy, Muster
from companion.games.one_more_barrel.rules import actions
from companion.games.one_more_barrel.rules.movement import arrive


def muster_cost(troops: int, logistics: int) -> int:
    return (troops + logistics) * LAND_COST


def muster(ledger: Ledger, move: Muster) -> None:
    if ledger.expect(Stage.SETUP):
        if move.player in ledger.state.done:
            reason = say("The opening purchase is made only once.")
            ledger.object("second_muster", "setup", reason)
        ledger.finish(move.player)
    ledger.pay(move.player, muster_cost(move.troops, move.logistics), say("purchases"))
    arrive(ledger, move.player, BORDER, move.troops, move.logistics)
    _check_recruits(ledger, move.player, move.troops)


def buy(ledger: Ledger, move: Buy) -> None:
    size = actions.take(ledger, move.player, Action.PURCHASES, move.column)
    bought = [(p.troops + p.logistics, p.to) for p in move.purchases]
    actions.within(ledger, sum(count for count, _ in bought), size, "purchases")
    cost = sum(count * (LAND_COST if to == BORDER else AIR_COST) for count, to in bought)
    ledger.pay(move.player, cost, say("purchases"))
    for purchase in move.purchases:
        arrive(
            ledger, move.player, purchase.to, purchase.troops, purchase.logistics, purchase.friendly
        )
    _check_recruits(ledger, move.player, sum(purchase.troops for purchase in move.purchases))
    ledger.set(moves_left=box.figure(ledger.state.box, f"moves.{move.column}"))


def _check_recruits(ledger: Ledger, colour: Colour, recruits: int) -> None:
    state = ledger.state
    troops, media = state.troops(colour), state.player(colour).media
    if recruits and troops > TROOP_LIMIT:
        reason = say("A player may have 15 troops on the board at most.")
        ledger.object("too_many_troops", "purchases", reason)
    if recruits and (rise := pacifism_shift(troops, media)) > 0:
        ledger.advice.append(
            say(
                "{player}: {troops} against a media limit of {limit} adds {n} pacifism a turn.",
                player=state.name(colour),
                troops=components.troops(troops),
                limit=media_limit(media),
                n=rise,
            )
        )
