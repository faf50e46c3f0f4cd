"""The market: what moves the price of oil."""

from companion.engine.box_facts import FactValue
from companion.engine.errors import Impossible
from companion.engine.text import say, say_n, signed
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import CRASH, Stage, speculation
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import SetPrice
from companion.games.one_more_barrel.state import State


def market_key(state: State, sellers: int | None = None) -> str:
    return f"market.{len(state.order)}.{len(state.sellers) if sellers is None else sellers}"


def market(state: State, sellers: int | None = None) -> FactValue | None:
    """The change that the sellers bring, this turn's unless given, if that cell is known."""
    return box.known(state.box, market_key(state, sellers))


def bets(supply: int, highest_pacifism: int) -> int:
    """Nobody speculates in a falling market."""
    return speculation(highest_pacifism) if supply >= 0 else 0


def set_price(ledger: Ledger, move: SetPrice) -> None:
    if ledger.state.crash_die:
        raise box.missing(f"crash.{ledger.state.crash_die}")
    ledger.expect(Stage.PRICE)
    ledger.enter(Stage.PRODUCTION)
    ledger.close_action()
    follow_the_market(ledger, len(ledger.state.sellers), move.die)


def follow_the_market(ledger: Ledger, sellers: int, die: int | None) -> None:
    supply = market(ledger.state, sellers)
    if supply is None:
        raise box.missing(market_key(ledger.state, sellers))
    if supply == box.CRASHES:
        if die is None:
            raise Impossible(say("The price crashes: roll a die."))
        ledger.set(crash_die=die)
        return
    more = bets(int(supply), max(player.pacifism for player in ledger.state.players.values()))
    terms = say(
        "Supply {supply}, speculation {bets}", supply=signed(int(supply)), bets=signed(more)
    )
    ledger.note(terms)
    move_price(ledger, ledger.state.price_space + int(supply) + more)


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
