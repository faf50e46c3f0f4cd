"""Playing a card: what holds for all of them, and then the card's own rule."""

from companion.engine.errors import Objection
from companion.engine.text import say
from companion.games.defcon.components import COUNTERS
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules import turns
from companion.games.defcon.rules.cards import (
    combat,
    pieces,
    politics,
    reputation,
    territory,
    timing,
)
from companion.games.defcon.state import State

_RULES = combat.RULES | pieces.RULES | politics.RULES | reputation.RULES | territory.RULES


def check(state: State, move: PlayCard) -> timing.Objections:
    yield from timing.moment(state, move.power, move.card)
    if move.countered and move.card not in COUNTERS:
        yield Objection("no_counter", say("No card counters that."), "cards")
    yield from _RULES[move.card].check(state, move)


def play(ledger: Ledger, move: PlayCard) -> None:
    if move.card.needs_the_turn:
        turns.begin_turn(ledger, move.power)
    # Worked out even when countered, so that a move that names too little is always refused.
    _RULES[move.card].apply(Ledger(ledger.state) if move.countered else ledger, move)
    if move.countered:
        ledger.note(say("{card} is cancelled.", card=move.card.label))
