import os
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLAYERS = {"eurasia": "Ada", "america": "Łucja"}
CALM = {"format": 1, "game": "defcon", "setup": {"powers": list(PLAYERS), "players": PLAYERS}}
OPENING = 2  # the moves of its first Enter, which passes both phases before Investment


def usual_environment():
    """The tests' own folders would hide the settings and the caches of uv and its like."""
    return {name: v for name, v in os.environ.items() if not name.startswith(("XDG_", "WIN_PD_"))}
