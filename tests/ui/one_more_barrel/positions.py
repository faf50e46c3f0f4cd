"""Tables to open the window at."""

from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.setup import Setup
from tests.games.one_more_barrel.table import ADA, BEN, CY, DI, ED, FULL_BOX, NAMES


def held(name, colour, troops, **more):
    return m.CorrectRegion(region=name, holder=colour, troops={colour: troops}, **more)


def open_at(app, *moves, players=4, facts=FULL_BOX):
    """At the first action, and then after `moves`."""
    order = tuple(NAMES)[:players]
    setup = Setup(order=order, players=NAMES, box_facts=facts)
    app.start(GAME, setup, [*(m.Muster(player=c, troops=3, logistics=2) for c in order), *moves])


def idle(players=4):
    """Everybody's two actions, spent on production."""
    return [m.Produce(player=colour) for colour in tuple(NAMES)[:players] * 2]


# Five players under the provisional government, with something of everything.
CROWDED = [
    m.CorrectTable(turn=9, price_space=4, government_oil=17, sellers=[BEN, DI]),
    held("Basra", ADA, 3, logistics=6, oil=5, buildings=["tank", "refinery", "pipeline"]),
    held("East", BEN, 2, logistics=1, oil=1, buildings=["police"]),
    held("North", ADA, 0, logistics=5, oil=1),
    m.CorrectRegion(region="West", troops={ADA: 2, CY: 4}, local_army=5, logistics=2),
    m.CorrectPlayer(player=ADA, money=137, oil=4, media=6, pacifism=8, influence=4, contracts=4),
    m.CorrectPlayer(player=BEN, oil=1, media=2, pacifism=2, influence=9, spoken=True),
    m.CorrectPlayer(player=ED, money=0, pacifism=11, oil=1),
    *(m.CorrectPlayer(player=c, rebel_strength=2, rebel_region="East") for c in (ADA, CY, DI)),
]
