"""Games opened at a given position, so that a test starts where its rule does."""

from companion.games.defcon.components import Power
from companion.games.defcon.game import GAME
from companion.games.defcon.moves import Buy, Done, NextPhase
from companion.games.defcon.setup import Options, Setup

AMERICA, EURASIA, AFRICASIA, EASTASIA = Power

ARMS = {"troop": 5, "conventional_missile": 1, "nuclear_missile": 1, "sabotage": 1}
PREPARATION = [NextPhase()]
INVESTMENT = [*PREPARATION, NextPhase()]
CONFLICT = [
    *INVESTMENT,
    *(move for power in Power for move in (Buy(power=power, items=ARMS), Done(power=power))),
]


def open_at(app, moves=(), hit_faces=None, **options):
    setup = Setup(powers=tuple(Power), options=Options(**options), hit_faces=hit_faces)
    app.start(GAME, setup, moves)


def last_move(app):
    return app.table.entries[-1].move


def overruled(app):
    return [entry.move for entry in app.table.entries if entry.move.overruled]


def tile(app, colour, number):
    app.click_at(*app.board.territories.spot(f"{colour}/{number}"))
