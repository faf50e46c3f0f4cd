"""Cards that stay on the table, in a few words each."""

from collections import Counter

from companion.engine.text import Text, joined, say
from companion.games.defcon.components import Card, Power
from companion.games.defcon.moves import Effect
from companion.games.defcon.state import State

# Played ahead of an attack, these wait for it until another power acts.
READIED_FOR_LAND = (Card.CASUS_BELLI, Card.AIR_RAID, Card.AIRBORNE_TROOPS)
READIED = (*READIED_FOR_LAND, Card.ACCIDENTAL_STRIKE)
# Beside the power that they bind, these name the one that played them.
BETWEEN_TWO = (Card.MAGINOT_LINE, Card.ASSASSINATION_ATTEMPT)

_MEANINGS = {
    Card.BLESSING: say("never below box 3"),
    Card.COUP: say("no draw"),
    Card.TRADE_AGREEMENT: say("+4 GDP"),
    Card.SPECULATIVE_BUBBLE: say("−4 GDP"),
    Card.EMBARGO: say("5 investments at most"),
    Card.REVOLUTION: say("nothing onto its land"),
    **dict.fromkeys(READIED, say("for its next attack")),
}


def label(effect: Effect) -> Text:
    meaning = _MEANINGS.get(effect.card)
    if effect.by and effect.card is Card.MAGINOT_LINE:
        meaning = say("cannot invade {power}", power=effect.by.label)
    if effect.by and effect.card is Card.ASSASSINATION_ATTEMPT:
        meaning = say("no capital dice against {power}", power=effect.by.label)
    if meaning is None:
        return effect.card.label
    return say("{card}: {meaning}", card=effect.card.label, meaning=meaning)


def badges(state: State, power: Power) -> list[Text]:
    counts = Counter(label(effect) for effect in state.effects if effect.on is power)
    counts[Card.ECO_CITY.label] = state.powers[power].eco_cities
    return [text if n == 1 else joined([text, n], " ×") for text, n in counts.items() if n]


def readied(state: State, power: Power, among: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(e.card for e in state.effects if e.on is power and e.card in among)
