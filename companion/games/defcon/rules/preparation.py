"""The Preparation phase. Hands are physical, so this only advises."""

from companion.engine.text import Text, say, say_n
from companion.games.defcon.components import DRAW, Card, Power
from companion.games.defcon.state import State


def hand_limit(state: State, power: Power) -> int:
    return state.status(power).hand_limit


def draw(state: State, power: Power, hand: int = 0) -> int:
    """`hand` is counted after discards. The limit restricts drawing, never keeping."""
    if state.copies(Card.COUP, power):
        return 0
    return min(DRAW, max(0, hand_limit(state, power) - hand))


def summary(state: State, power: Power) -> Text:
    if state.copies(Card.COUP, power):
        return say("Coup: no cards this round.")
    return say_n(
        "Draw up to {n} card, to a hand of {limit} at most.",
        "Draw up to {n} cards, to a hand of {limit} at most.",
        draw(state, power),
        limit=hand_limit(state, power),
    )
