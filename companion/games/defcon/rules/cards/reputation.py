"""Cards that move a reputation marker."""

from companion.games.defcon.components import BLESSED_BOX, Card
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.rules.cards.timing import CardRule

OWN_REPUTATION = {Card.NOBEL_PRIZE: 2, Card.PROPAGANDA: 1}
VICTIM_REPUTATION = {
    Card.INTERNATIONAL_COURT: -1,
    Card.EXCOMMUNICATION: -1,
    Card.CHEMICAL_SCANDAL: -2,
}


def _acclaim(ledger: Ledger, move: PlayCard) -> None:
    ledger.shift_reputation(move.power, OWN_REPUTATION[move.card], move.card.label)


def _disgrace(ledger: Ledger, move: PlayCard) -> None:
    victim = meaning.victim_of(move)
    if move.card is Card.EXCOMMUNICATION:
        ledger.discard(Card.BLESSING, victim)
    ledger.shift_reputation(victim, VICTIM_REPUTATION[move.card], move.card.label)


def _blessing(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, move.power)
    lift = max(0, BLESSED_BOX - ledger.state.reputation(move.power))
    ledger.shift_reputation(move.power, lift, move.card.label)


RULES = {
    **dict.fromkeys(OWN_REPUTATION, CardRule(_acclaim)),
    **dict.fromkeys(VICTIM_REPUTATION, CardRule(_disgrace)),
    Card.BLESSING: CardRule(_blessing),
}
