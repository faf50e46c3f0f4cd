"""DEFCON 1, by Florian Dumont (Asyncron). It shares only its name with DEFCON."""

from companion.engine.text import say, verbatim
from companion.games import Listing

__all__: list[str] = []

LISTING = Listing(
    "defcon-1",
    verbatim("DEFCON 1"),
    say("Florian Dumont, Asyncron · 2 to 5 players"),
    say("Not the same game as DEFCON: five Cold War blocs research, plot and escalate."),
    has_course=True,
)
