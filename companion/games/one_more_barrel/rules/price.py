"""The market: what moves the price of oil."""

from companion.engine.box_facts import FactValue
from companion.engine.errors import Impossible
from companion.engine.text import say, say_n, signed
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    CRASH,
    Stage,
    speculation,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import SetPrice
from companion.games.one_more_barrel.state import State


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
            price=components.dollars(ledger.state.price) if known else "?",
        )
        ledger.note(moved, on_board=True)
