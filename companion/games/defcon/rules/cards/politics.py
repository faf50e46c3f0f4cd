"""Cards on drawing, shopping and the order of play."""

from companion.engine.text import say
from companion.games.defcon.components import Card, Phase
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.rules.cards.timing import CardRule, Objections, against
from companion.games.defcon.state import State


def _check_coup(state: State, move: PlayCard) -> Objections:
    victim = meaning.victim_of(move)
    if state.phase is Phase.PREPARATION and victim in state.finished:
        yield against(move, "too_late", say("{power} has already drawn.", power=victim.label))


def _check_before_shopping(state: State, move: PlayCard) -> Objections:
    victim = meaning.victim_of(move)
    shopped = victim in state.finished or state.powers[victim].basket.bought
    if state.phase is Phase.INVESTMENT and shopped:
        yield against(move, "too_late", say("{power} has already shopped.", power=victim.label))


def _afflict(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, meaning.victim_of(move))


def _trade_agreement(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, move.power)
    if ledger.state.phase is Phase.INVESTMENT and move.power in ledger.state.finished:
        ledger.set_basket(move.power, reopened=True)


def _check_censorship(state: State, move: PlayCard) -> Objections:
    if meaning.unrest(state, move.power) is None:
        text = say("{power} faces no Coup or Revolution.", power=move.power.label)
        yield against(move, "nothing_to_answer", text)


def _censorship(ledger: Ledger, move: PlayCard) -> None:
    if effect := meaning.unrest(ledger.state, move.power):
        effects = list(ledger.state.effects)
        effects.remove(effect)
        ledger.set(effects=tuple(effects))


def _security_council(ledger: Ledger, move: PlayCard) -> None:
    """The current turn finishes; those yet to play then follow the new order."""
    if set(move.order) != set(ledger.state.order):
        raise meaning.unnamed(move, say("every power, in the new order"))
    ledger.set(order=move.order)


RULES = {
    Card.COUP: CardRule(_afflict, _check_coup),
    **dict.fromkeys(
        (Card.SPECULATIVE_BUBBLE, Card.EMBARGO, Card.REVOLUTION),
        CardRule(_afflict, _check_before_shopping),
    ),
    Card.TRADE_AGREEMENT: CardRule(_trade_agreement),
    Card.CENSORSHIP: CardRule(_censorship, _check_censorship),
    Card.SECURITY_COUNCIL: CardRule(_security_council),
}
