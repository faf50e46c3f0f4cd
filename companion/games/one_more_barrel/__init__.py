"""One More Barrel, by Michele Quondam (Giochix)."""

from companion.engine.text import say, verbatim
from companion.games import Listing

__all__: list[str] = []

LISTING = Listing(
    "one-more-barrel",
    verbatim("One More Barrel"),
    say("Michele Quondam · 3 to 5 players"),
    say("Invade, pump and sell before public opinion turns."),
    has_course=True,
)
