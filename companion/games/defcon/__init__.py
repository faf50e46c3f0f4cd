"""DEFCON, by Carlo De Gregorio (Giochi Uniti)."""

from companion.engine.text import say, verbatim
from companion.games import Listing

__all__: list[str] = []

LISTING = Listing(
    "defcon",
    verbatim("DEFCON"),
    say("Giochi Uniti · 2 to 4 players"),
    say("Five rounds to weigh conquest against reputation."),
    has_course=True,
)
