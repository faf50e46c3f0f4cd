"""The Investment phase: a frozen budget and eight things to spend it on."""

from collections import Counter
from collections.abc import Iterator, Mapping

from companion.engine.errors import Impossible, Objection
from companion.engine.overview import Figure
from companion.engine.text import Text, say, say_n, signed, verbatim
from companion.games.defcon.components import (
    BUBBLE_GDP,
    EMBARGO_LIMIT,
    TOP_BOX,
    TRADE_GDP,
    Card,
    Item,
    Phase,
    Power,
    Status,
    on_the_table,
)
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Buy, Done, GiveBack, NextPhase
from companion.games.defcon.rules import supplies, turns
from companion.games.defcon.state import State

Items = Mapping[Item, int]
CHEAPEST = min(item.cost for item in Item)


def cost(items: Items) -> int:
    return sum(item.cost * count for item, count in items.items())


def shoppers(state: State) -> list[Power]:
    """Who may buy now. A Trade Agreement reopens a finished basket."""
    if state.phase is not Phase.INVESTMENT:
        return []
    reopened = (power for power in state.order if state.powers[power].basket.reopened)
    return list(dict.fromkeys((*state.acting, *reopened)))


def can_add(state: State, power: Power, items: Items, item: Item) -> bool:
    """Whether one more fits in a basket that is still being filled."""
    return not any(_limits(state, power, {**items, item: items.get(item, 0) + 1}))


def budget_figure(state: State, power: Power) -> Figure:
    basket = state.powers[power].basket
    terms = (
        (Card.TRADE_AGREEMENT.label, TRADE_GDP * state.copies(Card.TRADE_AGREEMENT, power)),
        (Card.SPECULATIVE_BUBBLE.label, -BUBBLE_GDP * state.copies(Card.SPECULATIVE_BUBBLE, power)),
        (say("Correction"), basket.correction),
        *((item.counted(count), -item.cost * count) for item, count in basket.bought.items()),
    )
    lines = (
        say("GDP when the phase opened: {gdp}", gdp=basket.income),
        *(say("{what}: {points}", what=what, points=signed(gdp)) for what, gdp in terms if gdp),
    )
    return Figure(say("To spend"), verbatim(signed(state.budget_left(power)).lstrip("+")), lines)


def aid_hint(state: State, power: Power, items: Items) -> Text | None:
    """What more aid would bring, on top of what is in the basket, if it can still be bought."""
    box = on_the_table(state.reputation(power) + items.get(Item.AID, 0))
    status = Status.of(box)
    if status is Status.CATALYST:
        return None
    better = Status(status + 1)
    needed = better.boxes[0] - box
    if any(_limits(state, power, {**items, Item.AID: items.get(Item.AID, 0) + needed})):
        return None
    return say_n(
        "One more aid reaches {status}: +{gain} GDP.",
        "{n} more aids reach {status}: +{gain} GDP.",
        needed,
        status=better.label,
        gain=better.gdp - status.gdp,
    )


def check_buy(state: State, move: Buy) -> Iterator[Objection]:
    if move.power not in shoppers(state):
        yield from turns.in_turn(state, move.power, Phase.INVESTMENT)
    if state.phase is Phase.INVESTMENT:
        yield from _limits(state, move.power, move.items, move.to_board)


def buy(ledger: Ledger, move: Buy) -> None:
    power, items = move.power, Counter(move.items)
    if move.to_board > items[Item.TROOP]:
        raise Impossible(say("More troops would go on the board than are bought."))
    box, basket = ledger.state.reputation(power), ledger.state.powers[power].basket
    ledger.shift_reputation(power, items[Item.AID], say("humanitarian aid"))
    _stock(ledger, power, items, 1)
    ledger.add_forces(power, barracks=items[Item.TROOP] - move.to_board, board=move.to_board)
    if ledger.state.phase is Phase.INVESTMENT:
        gained = basket.aid_boxes + ledger.state.reputation(power) - box
        ledger.set_basket(
            power,
            bought=dict(Counter(basket.bought) + items),
            aid_boxes=gained,
            to_board=basket.to_board + move.to_board,
        )


def advise_buy(state: State, move: Buy, after: State) -> Iterator[Text]:
    wasted = state.reputation(move.power) + move.items.get(Item.AID, 0) - TOP_BOX
    if wasted > 0:
        yield say_n(
            "{n} aid is wasted: reputation stops at box 10.",
            "{n} aids are wasted: reputation stops at box 10.",
            wasted,
        )
    # The quick shop buys for everybody, so it gives each hint beside its power's name.
    if not state.options.light and (hint := aid_hint(after, move.power, {})):
        yield hint


def check_give_back(state: State, _: GiveBack) -> Iterator[Objection]:
    return turns.in_phase(state, Phase.INVESTMENT)


def give_back(ledger: Ledger, move: GiveBack) -> None:
    power, items = move.power, Counter(move.items)
    headquarters = ledger.state.powers[power]
    bought = Counter(headquarters.basket.bought)
    if not items <= bought:
        raise Impossible(say("{power} has not bought that in this phase.", power=power.label))
    kept = bought - items
    lost = max(0, headquarters.basket.aid_boxes - kept[Item.AID])
    ledger.shift_reputation(power, -lost, say("aid given back"))
    _stock(ledger, power, items, -1)
    # Recruits leave the places that they were bought for, the barracks first.
    deployed = min(headquarters.basket.to_board, kept[Item.TROOP])
    if forces := headquarters.forces:
        idle = items[Item.TROOP]
        if ledger.state.version.gives_back_in_place:
            idle -= headquarters.basket.to_board - deployed
        idle = min(forces.barracks, idle)
        ledger.add_forces(power, barracks=-idle, board=idle - items[Item.TROOP])
    ledger.set_basket(
        power,
        bought=dict(kept),
        to_board=deployed,
        aid_boxes=headquarters.basket.aid_boxes - lost,
        reopened=power in ledger.state.finished,
    )


def done(ledger: Ledger, move: Done) -> None:
    """The log keeps what was left over, which also shows up a basket skipped by mistake."""
    if ledger.state.phase is Phase.INVESTMENT:
        for lost in _leftovers(ledger.state, move.power):
            ledger.note(lost)
    turns.done(ledger, move)


def _leftovers(state: State, power: Power) -> Iterator[Text]:
    if not state.options.light and (left := state.budget_left(power)) >= CHEAPEST:
        yield say("{power} leaves {gdp} GDP unspent: it is lost.", power=power.label, gdp=left)


def advise_closing(state: State, move: Done | NextPhase, after: State) -> Iterator[Text]:
    if state.phase is not Phase.INVESTMENT:
        return
    for power in state.order:
        basket = state.powers[power].basket
        leaving = isinstance(move, Done) and move.power is power
        cut_off = after.phase is not state.phase and (
            power not in state.finished or basket.reopened
        )
        if leaving or cut_off:
            yield from _leftovers(state, power)
        if leaving or after.phase is not state.phase:
            yield from excesses(state, power)


def excesses(state: State, power: Power) -> Iterator[Text]:
    """What a late card or an overruled purchase has left in a basket. Nothing is trimmed."""
    bought = state.powers[power].basket.bought
    if (left := state.budget_left(power)) < 0:
        yield say("{power} has overspent by {gdp} GDP.", power=power.label, gdp=-left)
    if state.copies(Card.EMBARGO, power) and _investments(state, bought) > EMBARGO_LIMIT:
        yield say("{power} has bought more than the Embargo allows.", power=power.label)
    if state.copies(Card.REVOLUTION, power) and bought.get(Item.FORTIFICATION):
        yield say("{power} has built fortifications despite the Revolution.", power=power.label)
    if state.copies(Card.REVOLUTION, power) and state.powers[power].basket.to_board:
        yield say("{power} has put troops on the board despite the Revolution.", power=power.label)


def _investments(state: State, items: Items) -> int:
    return sum(items.values()) if state.options.embargo_unit == "items" else len(items)


def _limits(state: State, power: Power, items: Items, to_board: int = 0) -> Iterator[Objection]:
    price, left = cost(items), state.budget_left(power)
    if price > max(0, left):
        text = say(
            "That costs {price} GDP, and {power} has {left} left.",
            price=price,
            power=power.label,
            left=max(0, left),
        )
        yield Objection("overspent", text, "investment")
    if price and state.copies(Card.EMBARGO, power):
        made = _investments(state, Counter(state.powers[power].basket.bought) + Counter(items))
        if made > EMBARGO_LIMIT:
            text = say("The Embargo allows 5 investments, and that makes {made}.", made=made)
            yield Objection("embargo", text, Card.EMBARGO.topic)
    forts = items.get(Item.FORTIFICATION, 0)
    if (forts or to_board) and state.copies(Card.REVOLUTION, power):
        text = say("During the Revolution no troop or fortification goes on the board.")
        yield Objection("revolution", text, Card.REVOLUTION.topic)
    if to_board and not state.held(power):
        text = say("{power} has no territory to put troops on.", power=power.label)
        yield Objection("landless", text, "troop")
    own = state.powers[power]
    built = own.forces.forts if own.forces else own.basket.bought.get(Item.FORTIFICATION, 0)
    if forts and forts + built > state.held(power):
        text = say("A territory takes only one fortification, and there are too few.")
        yield Objection("no_room", text, "fortification")
    if items.get(Item.FLEET_MOVE) and not items.get(Item.FLEET):
        yield from supplies.owns(state, power, Item.FLEET, 1, "fleet")
    for item, count in items.items():
        yield from supplies.check(state, power, item, count)


def _stock(ledger: Ledger, power: Power, items: Counter[Item], sign: int) -> None:
    ledger.add(
        power,
        conventional_missiles=sign * items[Item.CONVENTIONAL_MISSILE],
        nuclear_missiles=sign * items[Item.NUCLEAR_MISSILE],
        sabotage_tokens=sign * items[Item.SABOTAGE],
    )
    ledger.add_forces(
        power, fleets=sign * items[Item.FLEET], forts=sign * items[Item.FORTIFICATION]
    )
