"""Buying units and moving them: invasions, support and retreats."""

from companion.engine.errors import Impossible
from companion.engine.text import say, say_n
from companion.games.one_more_barrel import actions, box, words
from companion.games.one_more_barrel.components import (
    AIR_COST,
    BORDER,
    LAND_COST,
    TROOP_LIMIT,
    Action,
    Colour,
    Phase,
    Stage,
    media_limit,
    pacifism_shift,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Buy, Halt, March, Muster, Retreat, Withdraw
from companion.games.one_more_barrel.state import State


def supporters(state: State) -> list[Colour]:
    """Who may still answer the latest action's call for support."""
    if not state.attacked:
        return []
    others = (c for c in state.order if c is not state.last_actor and c not in state.supporters)
    return [colour for colour in others if state.troops(colour)]


def muster_cost(troops: int, logistics: int) -> int:
    return (troops + logistics) * LAND_COST


def usual_column(state: State, colour: Colour, origin: str, *, support: bool) -> tuple[int, int]:
    """The troops and logistics that a player most likely takes along from there."""
    troops, logistics = state.troops_at(colour, origin), state.logistics_at(colour, origin)
    own = origin == BORDER or state.regions[origin].holder is colour
    # A region held is left one guard, and its logistics.
    guard = own and origin != BORDER and troops > 1
    # An ally's logistics would go to whoever takes the region.
    along = not support and (origin == BORDER or (own and not troops))
    return troops - guard, logistics if along else 0


def muster(ledger: Ledger, move: Muster) -> None:
    if ledger.expect(Stage.SETUP):
        if move.player in ledger.state.done:
            reason = say("The opening purchase is made only once.")
            ledger.object("second_muster", "setup", reason)
        ledger.finish(move.player)
    ledger.pay(move.player, muster_cost(move.troops, move.logistics), say("purchases"))
    _arrive(ledger, move.player, BORDER, move.troops, move.logistics)
    _weigh_army(ledger, move.player, move.troops)


def buy(ledger: Ledger, move: Buy) -> None:
    size = actions.take(ledger, move.player, Action.PURCHASES, move.column)
    bought = [(p.troops + p.logistics, p.to) for p in move.purchases]
    actions.within(ledger, sum(count for count, _ in bought), size, "purchases")
    cost = sum(count * (LAND_COST if to == BORDER else AIR_COST) for count, to in bought)
    ledger.pay(move.player, cost, say("purchases"))
    for purchase in move.purchases:
        _arrive(ledger, move.player, purchase.to, purchase.troops, purchase.logistics)
    _weigh_army(ledger, move.player, sum(purchase.troops for purchase in move.purchases))
    ledger.set(moves_left=box.figure(ledger.state.box, f"moves.{move.column}"))


def _weigh_army(ledger: Ledger, colour: Colour, recruits: int) -> None:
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
                troops=words.troops(troops),
                limit=media_limit(media),
                n=rise,
            )
        )


def _spend_moves(ledger: Ledger, colour: Colour, steps: int) -> None:
    state = ledger.state
    state.player(colour)
    left = state.moves_left if state.last_actor is colour else 0
    if not left:
        reason = say("Units move only after a space of purchases and moves is taken.")
        ledger.object("no_moves", "moves", reason)
        return
    if steps > left:
        reason = say_n("Only {n} move is left.", "Only {n} moves are left.", left)
        ledger.object("too_far", "moves", reason)
    ledger.set(moves_left=max(0, left - steps))


def _lend_support(ledger: Ledger, move: March) -> None:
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


def march(ledger: Ledger, move: March) -> None:
    if move.origin == move.destination:
        raise Impossible(say("Choose two different places."))
    if not move.troops and not move.logistics:
        raise Impossible(say("Choose at least one unit."))
    if move.support:
        _lend_support(ledger, move)
    else:
        _spend_moves(ledger, move.player, move.steps)
    if not move.steps:
        ledger.object("free_move", "moves", say("Reaching another place costs at least one move."))
    if move.origin != BORDER:
        if move.troops and ledger.state.region(move.origin).in_conflict:
            ledger.object("in_conflict", "retreat", say("Troops leave a conflict only by retreat."))
        if move.logistics:
            actions.must_hold(ledger, move.player, move.origin, "moves")
    ledger.supply(move.player, move.origin, -move.logistics)
    ledger.pull_out(move.player, move.origin, move.troops)
    _arrive(ledger, move.player, move.destination, move.troops, move.logistics, move.friendly)
    if move.origin != BORDER and move.troops:
        left = ledger.state.region(move.origin)
        if left.holder is move.player and not left.troops_of(move.player):
            unguarded = say("{region} is left unguarded: anybody may take it.", region=left.name)
            ledger.advice.append(unguarded)


def _arrive(
    ledger: Ledger, colour: Colour, place: str, troops: int, logistics: int, friendly: bool = False
) -> None:
    guards = 0
    if place != BORDER and (holder := ledger.state.region(place).holder):
        guards = ledger.state.troops_at(holder, place)
    ledger.station(colour, place, troops)
    ledger.supply(colour, place, logistics)
    if place == BORDER:
        return
    region = ledger.state.region(place)
    if troops and region.local_army is None:
        _meet_local_army(ledger, place)
    if troops and ledger.state.region(place).in_conflict:
        if ledger.state.last_actor is colour:
            ledger.set(attacked=ledger.state.attacked | {place})
    elif troops and region.holder is not colour and not guards and not friendly:
        ledger.hand_over(place, colour)
    elif logistics and region.holder is not colour:
        lost = say("Logistics in {region} serve whoever holds it.", region=place)
        ledger.advice.append(lost)


def _meet_local_army(ledger: Ledger, name: str) -> None:
    state = ledger.state
    ledger.stock(name, "local_army", box.figure(state.box, box.region_keys(name)[0]))
    if state.phase is Phase.INVASION:
        ledger.set(unreinforced=(*state.unreinforced, name))
        ledger.advice.append(say("A die will add up to 3 local reinforcements."))


def withdraw(ledger: Ledger, move: Withdraw) -> None:
    if not move.troops:
        raise Impossible(say("Choose at least one unit."))
    _spend_moves(ledger, move.player, 1)
    ledger.station(move.player, BORDER, -move.troops)


def retreat(ledger: Ledger, move: Retreat) -> None:
    state = ledger.state
    region = state.region(move.origin)
    leaving = {c: count for c, count in region.troops if c is move.player or c in move.allies}
    loser = move.loser or next(iter(leaving), move.player)
    if not region.in_conflict or not {move.player, loser, *move.allies} <= leaving.keys():
        raise Impossible(say("Only troops in a conflict can retreat."))
    if move.origin == move.destination:
        raise Impossible(say("Choose two different places."))
    _spend_moves(ledger, move.player, 1)
    if move.destination == BORDER or state.region(move.destination).holder is None:
        ledger.object("no_refuge", "retreat", say("A retreat must end in a region a player holds."))
    ledger.note(say("{player} loses 1 troop unit in the retreat", player=state.name(loser)))
    for colour, count in leaving.items():
        ledger.pull_out(colour, move.origin, count)
        _arrive(ledger, colour, move.destination, count - (colour is loser), 0, friendly=True)
        ledger.shift(colour, "pacifism", 1, say("retreat"))


def halt(ledger: Ledger, move: Halt) -> None:
    if not ledger.state.moves_left or ledger.state.last_actor is not move.player:
        raise Impossible(say("There are no moves to give up."))
    ledger.set(moves_left=0)
