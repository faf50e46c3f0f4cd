"""A table of each game, at each level of tracking, with no box fact known."""

from companion import games

PLAYERS = ("<img src=x>Ada", "Léo", "Maximiliane")
POWERS = ("eurasia", "america", "eastasia")


def defcon(**options):
    players = dict(zip(POWERS, PLAYERS, strict=True))
    return "defcon", {"powers": POWERS, "players": players, "options": options}


def one_more_barrel(tracking):
    players = dict(zip(("orange", "blue", "green"), PLAYERS, strict=True))
    return "one-more-barrel", {"order": list(players), "players": players, "tracking": tracking}


def defcon_1(tracking):
    players = dict(zip(("atlantic_alliance", "warsaw_pact", "non_aligned"), PLAYERS, strict=True))
    return "defcon-1", {"blocs": list(players), "players": players, "tracking": tracking}


TABLES = {
    "defcon": defcon(),
    "defcon-light": defcon(quick_shop=True),
    "defcon-forces": defcon(track_forces=True),
    "twilight-struggle": ("twilight-struggle", {}),
    "one-more-barrel": one_more_barrel("full"),
    "one-more-barrel-light": one_more_barrel("light"),
    "defcon-1": defcon_1("full"),
    "defcon-1-light": defcon_1("light"),
}


def table(name):
    """Its game and its setup."""
    game_id, setup = TABLES[name]
    game = games.load(game_id)
    return game, game.read_setup(setup)
