"""Short ways to play the tiny game, and to reach into a file behind the library's back."""

import sqlite3
from contextlib import closing

from tests.tiny_game.game import GAME, Setup, Step


def started(library, steps=0, *, goal=100, **details):
    id = library.create(GAME, Setup(goal=goal, players={"hare": "Ada"}), **details)
    referee = library.open(id)
    for _ in range(steps):
        step(referee)
    return id, referee


def step(referee, spaces=1, **how):
    referee.play(Step(runner=referee.state.turn, spaces=spaces), **how)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()
