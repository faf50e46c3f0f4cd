"""Twilight Struggle, by Ananda Gupta and Jason Matthews (GMT Games)."""

from companion.engine.text import say, verbatim
from companion.games import Listing

__all__: list[str] = []

LISTING = Listing(
    "twilight-struggle",
    verbatim("Twilight Struggle"),
    say("GMT Games · 2 players"),
    say("Ten turns of Cold War, fought card by card."),
    bgg_id=12333,
    has_course=True,
)
