"""A table of each game, at each level of tracking, with no box fact known."""

PLAYERS = ("<img src=x>Ada", "Léo", "Maximiliane")
POWERS = ("eurasia", "america", "eastasia")


def defcon(**options):
    players = dict(zip(POWERS, PLAYERS, strict=True))
    return "defcon", {"powers": POWERS, "players": players, "options": options}


TABLES = {
    "defcon": defcon(),
    "defcon-light": defcon(quick_shop=True),
    "defcon-forces": defcon(track_forces=True),
    "twilight-struggle": ("twilight-struggle", {}),
}
