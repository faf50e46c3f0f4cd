"""Investment: the quick shop for the whole table, and one power's full basket."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Unpack

from companion.engine.decisions import Decision, Recalled, When
from companion.engine.form_parts import Stretch
from companion.engine.forms import Form, Shown
from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon.components import Item, Power
from companion.games.defcon.decisions.questions import MORE, SHEET, STRIP, Given
from companion.games.defcon.moves import MOST, AnyMove, Buy, Done, GiveBack
from companion.games.defcon.rules import investment
from companion.games.defcon.state import State

# What the app tracks, by its name on the quick shop's sheet.
TRACKED = {
    Item.AID: say("Aid"),
    Item.CONVENTIONAL_MISSILE: say("Missile"),
    Item.NUCLEAR_MISSILE: say("Nuclear"),
    Item.SABOTAGE: say("Sabotage"),
}
_MOST = dict(zip(TRACKED, (4, 3, 3, 3), strict=True))  # on that sheet; the full basket takes more
_KEYS = {
    Item.TROOP: "T",
    Item.AID: "A",
    Item.FORTIFICATION: "F",
    Item.CONVENTIONAL_MISSILE: "M",
    Item.NUCLEAR_MISSILE: "N",
    Item.SABOTAGE: "S",
    Item.FLEET: "L",
    Item.FLEET_MOVE: "V",
}


def decisions(state: State) -> Iterator[Decision]:
    light, shoppers = state.options.light, investment.shoppers(state)
    if light:
        fill = partial(quick_shop, state)
        yield Decision("shop", None, say("Quick shop"), fill, kind="next_phase", only="laptop")
    # A Trade Agreement played after shopping brings its player back first.
    for power in dict.fromkeys((*sorted(shoppers, key=lambda p: p in state.acting), *state.order)):
        waiting = When.OUT_OF_TURN if power in state.finished else When.OPTIONAL
        yield Decision(
            "basket",
            power,
            say("Purchases"),
            partial(basket, state, power),
            When.DUE if power in shoppers else waiting,
            kind="buy",
            on=None if power in shoppers else MORE,
        )


def quick_shop(state: State, form: Form) -> None:
    moves: list[AnyMove] = []
    hints = []
    prices = (_priced(name, item) for item, name in TRACKED.items())
    with form.sheet(*prices, say("The rest buys"), editor=SHEET):
        for power in _still_shopping(state):
            with form.line(power.label, power.seat()):
                items = _ask_line(state, power, form)
                left = state.budget_left(power) - investment.cost(items)
                form.note(_rest(state, power, items, left), "danger" if left < 0 else "small")
            moves += [Buy(power=power, items=items)] if items else []
            moves.append(Done(power=power))
            if Item.AID in items and (hint := investment.aid_hint(state, power, items)):
                hints.append(say("{label}: {value}", label=power.label, value=hint))
                if items[Item.AID] == _MOST[Item.AID] and left >= Item.AID.cost:
                    hints.append(say("For more aid than this sheet takes, open “Purchases”."))
    untracked = say(
        "The rest buys pieces that you need not enter: a troop costs {troop}, a fortification "
        "{fort}, a fleet {fleet}.",
        troop=Item.TROOP.cost,
        fort=Item.FORTIFICATION.cost,
        fleet=Item.FLEET.cost,
    )
    form.note(joined([untracked, *dict.fromkeys(hints)], "\n"), "small")
    form.lists_effects = False
    form.button("close", say("On to Conflict"), *moves, main=True)


def basket(state: State, power: Power, form: Form) -> None:
    """The amounts are the whole basket, so lowering one gives back what was bought."""
    bought = Counter(state.powers[power].basket.bought)
    wanted = _ask_basket(state, power, form)
    more, fewer, to_board = dict(wanted - bought), dict(bought - wanted), 0
    if Item.TROOP in more and (state.options.track_forces or "to_board" in form.answers):
        deploy = say("Troops that go straight onto the board")
        to_board = form.amount("to_board", deploy, 0, more[Item.TROOP], 0)
    moves: list[AnyMove] = [GiveBack(power=power, items=fewer)] if fewer else []
    if more or form.answers.get("nothing") is True:
        moves.append(Buy(power=power, items=more, to_board=to_board))
    budget = state.budget(power)
    left = budget - investment.cost(wanted)
    words = say("{left} of {budget} GDP left", left=left, budget=budget)
    if form.context.phone and state.options.light and left >= 0:
        troops = _troops(state, power, more, left)
        words = joined([words, say("{label}: {value}", label=say("The rest buys"), value=troops)])
    form.bar(Stretch(words, 1, "danger") if left < 0 else Stretch(words, left / max(1, budget)))
    if (state.options.light or not moves) and (hint := investment.aid_hint(state, power, more)):
        form.note(hint, "small")
    finished = power in state.finished and not state.powers[power].basket.reopened
    if not form.context.phone:
        keep = say("Buy, and keep the turn")
        form.button("buy", say("Buy"), *moves, key="B", hint=keep, main=finished)
    if not finished:
        done = say("{power} is done", power=power.label)
        done = say("Confirm the purchases") if form.context.phone else done
        form.button("confirm", done, *moves, Done(power=power), main=True)


def recall(state: State, moves: Sequence[AnyMove]) -> Iterator[Recalled]:
    move = moves[0]
    if isinstance(move, Buy | GiveBack | Done):
        wanted, given = Counter(state.powers[move.power].basket.bought), Given()
        if isinstance(move, GiveBack):
            wanted.subtract(move.items)
        elif isinstance(move, Buy):
            wanted.update(move.items)
            given = {"to_board": move.to_board} if move.to_board else {}
            given |= {} if any(move.items.values()) else {"nothing": True}
        yield Recalled("basket", move.power, given | {item.value: n for item, n in wanted.items()})
    sheet: Counter[str] = Counter()
    for each in moves:
        if isinstance(each, Buy):
            sheet.update({f"{each.power}_{item}": n for item, n in each.items.items()})
        elif not isinstance(each, Done):
            break
    yield Recalled("shop", None, dict(sheet))


def _still_shopping(state: State) -> list[Power]:
    """In the order in which the rules will have them buy."""
    reopened = [power for power in investment.shoppers(state) if power in state.finished]
    waiting = [power for power in state.order if power not in state.finished]
    return [*reopened, *sorted(waiting, key=lambda power: power is not state.turn)]


def _priced(name: Text, item: Item) -> Text:
    return joined([name, say("{cost} GDP", cost=item.cost)], "\n")


def _ask_line(state: State, power: Power, form: Form) -> dict[Item, int]:
    given = {item: form.answers.get(f"{power}_{item}") for item in TRACKED}
    typed = {i: max(0, min(n, _MOST[i])) for i, n in given.items() if type(n) is int}
    left, items = state.budget_left(power) - investment.cost(typed), {}
    for item in TRACKED:
        label = say("{label}: {value}", label=power.label, value=item.label)
        allowed = typed.get(item, 0) + left // item.cost
        items[item] = form.amount(
            f"{power}_{item}",
            label,
            0,
            _MOST[item],
            0,
            allowed=max(0, allowed),
            look="chips",
            editor=STRIP,
        )
    return {item: count for item, count in items.items() if count}


def _rest(state: State, power: Power, items: dict[Item, int], left: int) -> Text:
    if left < 0:
        return say("{gdp} GDP too much", gdp=-left)
    return joined([say("{cost} GDP", cost=left), _troops(state, power, items, left)], "\n")


def _troops(state: State, power: Power, items: dict[Item, int], left: int) -> Text:
    troops = left // Item.TROOP.cost
    while troops and not investment.can_add(
        state, power, items | {Item.TROOP: troops - 1}, Item.TROOP
    ):
        troops -= 1
    return Item.TROOP.counted(troops)


def _ask_basket(state: State, power: Power, form: Form) -> Counter[Item]:
    bought, budget = state.powers[power].basket.bought, state.budget(power)
    given = {item: form.answers.get(item, bought.get(item, 0)) for item in Item}
    typed = {item: max(0, min(n, MOST)) for item, n in given.items() if type(n) is int}
    left, wanted = budget - investment.cost(typed), Counter(bought)
    light = form.context.phone and state.options.light

    def ask(item: Item, label: Text, **shown: Unpack[Shown]) -> None:
        has = typed.get(item, 0)
        most = min(MOST, max(budget // item.cost + 1, has, bought.get(item, 0)))
        allowed = max(0, has + left // item.cost)
        wanted[item] = form.amount(
            item.value, label, 0, most, bought.get(item, 0), allowed=allowed, **shown
        )

    if form.context.phone:
        handfuls = (Item.TROOP, Item.AID)  # they come first, and any count is one tap
        for item in sorted(TRACKED if light else Item, key=lambda item: item not in handfuls):
            price = say("{cost} GDP", cost=item.cost)
            if item in handfuls:
                ask(item, joined([item.label, price]), look="chips")
            else:
                ask(item, item.label, hint=price)
        return wanted
    with form.line():
        for item, key in _KEYS.items():
            price = say("{cost} GDP", cost=item.cost)
            ask(
                item,
                joined([TRACKED.get(item, item.label), price, verbatim(key)]),
                key=key,
                look="chips",
                editor=STRIP,
            )
    return wanted
