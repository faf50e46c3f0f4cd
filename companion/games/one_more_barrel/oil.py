"""Producing, selling and collecting oil, and what sets its price."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import ceil

from companion.engine.box_facts import FactValue
from companion.engine.errors import Impossible
from companion.engine.text import say, say_n, signed
from companion.games.one_more_barrel import actions, box, words
from companion.games.one_more_barrel.components import (
    BARRELS_COLLECTED,
    CRASH,
    IDLE_REGION_FINE,
    Building,
    Colour,
    Stage,
    government_half,
    speculation,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Collect, Produce, Sell, SetPrice
from companion.games.one_more_barrel.state import Region, State

Neighbours = Mapping[str, Sequence[str]]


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


# The price


def market_key(state: State) -> str:
    return f"market.{len(state.order)}.{len(state.sellers)}"


def market(state: State) -> FactValue | None:
    """The change that this turn's sellers bring, if that cell is known."""
    return box.known(state.box, market_key(state))


def set_price(ledger: Ledger, move: SetPrice) -> None:
    supply = market(ledger.state)
    if supply is None:
        raise box.missing(market_key(ledger.state))
    if ledger.state.crash_die:
        raise box.missing(f"crash.{ledger.state.crash_die}")
    ledger.expect(Stage.PRICE)
    ledger.enter(Stage.PRODUCTION)
    ledger.set(last_actor=None, moves_left=0, attacked=frozenset())
    if supply == box.CRASHES:
        if move.die is None:
            raise Impossible(say("The price crashes: roll a die."))
        ledger.set(crash_die=move.die)
        return
    highest = max(player.pacifism for player in ledger.state.players.values())
    bets = speculation(highest) if int(supply) >= 0 else 0
    terms = say(
        "Supply {supply}, speculation {bets}", supply=signed(int(supply)), bets=signed(bets)
    )
    ledger.note(terms)
    move_price(ledger, ledger.state.price_space + int(supply) + bets)


def crash(ledger: Ledger, die: int) -> None:
    further = box.figure(ledger.state.box, f"crash.{die}")
    ledger.note(say("Crash: 3 spaces down, and {n} more for the die", n=further))
    move_price(ledger, ledger.state.price_space - CRASH - further)


def move_price(ledger: Ledger, space: int) -> None:
    before = ledger.state
    space = max(0, min(space, box.last_space(before.box, "price")))
    ledger.set(price_space=space)
    if by := space - before.price_space:
        known = box.known(before.box, f"price.{space}") is not None
        moved = say_n(
            "Oil price marker: {by} space, to {price}",
            "Oil price marker: {by} spaces, to {price}",
            abs(by),
            by=signed(by),
            price=words.dollars(ledger.state.price) if known else "?",
        )
        ledger.note(moved, on_board=True)


# The provisional government


def produce_for_government(ledger: Ledger) -> None:
    state, total = ledger.state, ledger.state.government_oil
    idle = []
    for colour in state.order:
        for region in state.held_by(colour):
            if state.can_produce(region):
                half = government_half(state.output(region)[0])
                ledger.stock(region.name, "oil", half, say("extra production"))
                ledger.stock(region.name, "logistics", -1)
                total += half
            else:
                idle.append((colour, region.name))
    ledger.changed(say("Government"), say("barrels"), state.government_oil, total)
    ledger.set(government_oil=total)
    for colour, name in idle:
        _penalize(ledger, colour, name)


def _penalize(ledger: Ledger, colour: Colour, region: str) -> None:
    state, cause = ledger.state, say("{region} produced nothing", region=region)
    player, owned = state.players[colour], state.barrels(colour)
    if player.influence:
        ledger.shift(colour, "influence", -1, cause)
    elif player.money >= IDLE_REGION_FINE:
        ledger.pay(colour, IDLE_REGION_FINE, cause)
    else:
        due = ceil(IDLE_REGION_FINE / state.price) if state.price else owned + 1
        name = state.name(colour)
        if owned:
            ledger.note(say("{player} pays in oil ({cause})", player=name, cause=cause))
            ledger.give_up_oil(colour, min(due, owned))
        if due > owned:
            rest = IDLE_REGION_FINE - owned * state.price
            in_cash = say(
                "{player} pays {amount}, or what cash there is ({cause})",
                player=name,
                amount=words.dollars(rest),
                cause=cause,
            )
            ledger.note(in_cash, on_board=True)
            ledger.set_money(colour, player.money - max(Decimal(0), min(rest, player.money)))


# Collection and storage


def pipelines(state: State, colour: Colour) -> list[str]:
    return [r.name for r in state.held_by(colour) if Building.PIPELINE in r.buildings]


def known_neighbours(state: State, colour: Colour) -> dict[str, tuple[str, ...]]:
    return {name: tuple(state.next_to(name)) for name in pipelines(state, colour)}


def can_carry(state: State, colour: Colour, barrels: Sequence[str], near: Neighbours) -> bool:
    """Whether each barrel, named by its region, finds a way out: two anyhow, one a pipeline."""
    ways: list[set[str] | None] = [None] * BARRELS_COLLECTED
    ways += [{name, *near.get(name, ())} for name in pipelines(state, colour)]
    carrying: dict[int, str] = {}

    def route(region: str, tried: set[int]) -> bool:
        for way, reach in enumerate(ways):
            if way not in tried and (reach is None or region in reach):
                tried.add(way)
                if way not in carrying or route(carrying[way], tried):
                    carrying[way] = region
                    return True
        return False

    return all(route(region, set()) for region in barrels)


def best_collection(state: State, colour: Colour, near: Neighbours) -> dict[str, int]:
    """As many barrels as can be carried, first those that could not be stored."""
    held = state.held_by(colour)
    barrels = [(r.storage - level, r.name) for r in held for level in range(1, r.oil + 1)]
    chosen: list[str] = []
    for _, name in sorted(barrels):
        if can_carry(state, colour, [*chosen, name], near):
            chosen.append(name)
    return {name: chosen.count(name) for name in chosen}


def obvious_collection(state: State, colour: Colour) -> dict[str, int] | None:
    """What to collect when the player has nothing to choose or to say; otherwise None."""
    wells = [region for region in state.held_by(colour) if region.oil]
    best = best_collection(state, colour, {})
    if sum(best.values()) == sum(region.oil for region in wells):
        return best
    alone = len(wells) == 1 and set(pipelines(state, colour)) <= {wells[0].name}
    return best if alone else None


def collect(ledger: Ledger, move: Collect) -> None:
    state, colour = ledger.state, move.player
    if ledger.expect(Stage.COLLECTION) and colour in state.done:
        ledger.object("collected_twice", "collection", say("Oil is collected once a turn."))
    barrels = [name for name, count in move.barrels.items() for _ in range(count)]
    for name in dict.fromkeys(barrels):
        actions.must_hold(ledger, colour, name, "collection")
    if not can_carry(state, colour, barrels, move.neighbours):
        reason = say("A player collects 2 barrels, and 1 more at or next to each pipeline.")
        ledger.object("too_much_oil", "collection", reason)
    wells = [region.name for region in state.held_by(colour) if region.oil]
    for name in pipelines(state, colour):
        ledger.learn_neighbours(name, move.neighbours.get(name, ()), wells)
    gather(ledger, colour, move.barrels)


def gather(ledger: Ledger, colour: Colour, barrels: Mapping[str, int]) -> None:
    for name, count in barrels.items():
        ledger.stock(name, "oil", -count)
    ledger.shift(colour, "oil", sum(barrels.values()))
    for region in ledger.state.held_by(colour):
        if region.oil > region.storage:
            ledger.stock(region.name, "oil", region.storage - region.oil, say("no room to store"))
    if ledger.state.stage is Stage.COLLECTION:
        ledger.finish(colour)
