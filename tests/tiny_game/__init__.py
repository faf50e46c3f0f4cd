"""Race to Ten: the smallest game that the engine, the saves and the shell can run."""

from companion.engine.text import verbatim
from companion.games import Listing

LISTING = Listing(
    "race", verbatim("Race to Ten"), verbatim("2 players"), verbatim("Step 1 to 3 at a time.")
)
