"""Moving units, and what happens where they arrive."""

from companion.engine.errors import Impossible
from companion.engine.text import say, say_n
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import BORDER, Colour, Phase
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Halt, March, Withdraw
from companion.games.one_more_barrel.rules import actions, support
from companion.games.one_more_barrel.state import State


def origins(state: State, colour: Colour) -> list[str]:
    """The places where the player has troops, or logistics to dispose of."""
    supplied = [region.name for region in state.held_by(colour) if region.logistics]
    supplied += [BORDER] if state.players[colour].border_logistics else []
    return [p for p in (BORDER, *state.regions) if state.troops_at(colour, p) or p in supplied]


def free_origins(state: State, colour: Colour) -> list[str]:
    """The origins that can be left without a retreat."""
    return [p for p in origins(state, colour) if p == BORDER or not state.regions[p].in_conflict]


def can_steal(state: State, colour: Colour, place: str) -> bool:
    """Whether troops that arrive there may take it from a holder who has left no guard."""
    region = state.regions.get(place)
    if region is None or region.holder is None:
        return False
    return region.holder is not colour and not region.troops_of(region.holder)


def usual_group(state: State, colour: Colour, origin: str, *, support: bool) -> tuple[int, int]:
    """The troops and logistics that a player most likely takes along from there."""
    troops, logistics = state.troops_at(colour, origin), state.logistics_at(colour, origin)
    own = origin == BORDER or state.regions[origin].holder is colour
    # A region held is left one guard, and its logistics.
    guard = own and origin != BORDER and troops > 1
    # An ally's logistics would go to whoever takes the region.
    along = not support and (origin == BORDER or (own and not troops))
    return troops - guard, logistics if along else 0


def spend_moves(ledger: Ledger, colour: Colour, steps: int) -> None:
    state = ledger.state
    state.must_include(colour)
    left = state.moves_left if state.last_actor is colour else 0
    if not left:
        reason = say("Units move only after a space of purchases and moves is taken.")
        ledger.object("no_moves", "moves", reason)
        return
    if steps > left:
        reason = say_n("Only {n} move is left.", "Only {n} moves are left.", left)
        ledger.object("too_far", "moves", reason)
    ledger.set(moves_left=max(0, left - steps))


def march(ledger: Ledger, move: March) -> None:
    if move.origin == move.destination:
        raise Impossible(say("Choose two different places."))
    if not move.troops and not move.logistics:
        raise Impossible(say("Choose at least one unit."))
    if move.support:
        support.lend_support(ledger, move)
    else:
        spend_moves(ledger, move.player, move.steps)
    if not move.steps:
        ledger.object("free_move", "moves", say("Reaching another place costs at least one move."))
    if move.origin != BORDER:
        if move.troops and ledger.state.region(move.origin).in_conflict:
            ledger.object("in_conflict", "retreat", say("Troops leave a conflict only by retreat."))
        if move.logistics:
            actions.must_hold(ledger, move.player, move.origin, "moves")
    _learn_the_way(ledger, move)
    ledger.supply(move.player, move.origin, -move.logistics)
    ledger.pull_out(move.player, move.origin, move.troops)
    arrive(ledger, move.player, move.destination, move.troops, move.logistics, move.friendly)
    if move.origin != BORDER and move.troops:
        left = ledger.state.region(move.origin)
        if left.holder is move.player and not left.troops_of(move.player):
            unguarded = say("{region} is left unguarded: anybody may take it.", region=left.name)
            ledger.advice.append(unguarded)


def _learn_the_way(ledger: Ledger, move: March) -> None:
    """One move shows that two regions touch, unless it may have crossed a third for free.

    A region that is free to cross has only held neighbours.
    """
    ends = move.origin, move.destination
    regions = [ledger.state.region(name) for name in ends if name != BORDER]
    if move.steps == 1 and not all(region.holder for region in regions):
        ledger.learn_neighbours(move.origin, [move.destination])


def arrive(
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
            support.call(ledger, place)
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
    spend_moves(ledger, move.player, 1)
    ledger.station(move.player, BORDER, -move.troops)


def halt(ledger: Ledger, move: Halt) -> None:
    if not ledger.state.moves_left or ledger.state.last_actor is not move.player:
        raise Impossible(say("There are no moves to give up."))
    ledger.set(moves_left=0)
