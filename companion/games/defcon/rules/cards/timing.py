"""When a card may be played, and the shape of a card's rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from companion.engine.errors import Objection
from companion.engine.text import Text, say
from companion.games.defcon.components import Card, Phase, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules import turns
from companion.games.defcon.state import State

_NOT_IN_BATTLE = (Card.PEACEKEEPING, Card.TREASON, Card.GOVERNMENT_TRANSFER, Card.ULTIMATUM)

Objections = Iterator[Objection]


@dataclass(frozen=True, slots=True)
class CardRule:
    apply: Callable[[Ledger, PlayCard], None] = lambda ledger, move: None
    check: Callable[[State, PlayCard], Objections] = lambda state, move: iter(())


def moment(state: State, power: Power, card: Card) -> Objections:
    """The phase and the turn, whatever the card is played on."""
    if card.phase and state.phase is not card.phase:
        text = say(
            "{card} is played in the {phase} phase.", card=card.label, phase=card.phase.label
        )
        yield Objection("wrong_phase", text, card.topic)
    elif state.phase is Phase.PREPARATION and card not in (Card.COUP, Card.CENSORSHIP):
        text = say("In Preparation, only Coup and Censorship may be played.")
        yield Objection("wrong_phase", text, "cards")
    elif card.needs_the_turn:
        yield from turns.in_turn(state, power, Phase.CONFLICT, free=True)
    if card in _NOT_IN_BATTLE:
        yield from turns.no_battle(state)


def against(move: PlayCard, code: str, text: Text) -> Objection:
    return Objection(code, text, move.card.topic)
