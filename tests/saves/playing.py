"""Short ways to play the tiny game, and to reach into a file behind the library's back."""

import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

from companion.saves.library import Library
from companion.saves.statistics import plays_of
from tests.tiny_game.game import GAME, Setup, Step, Stop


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


def finish(library, hare, tortoise, players, seconds=0, **details):
    id = library.create(GAME, Setup(players=players), **details)
    referee = library.open(id)
    step(referee, hare)
    step(referee, tortoise)
    referee.play(Stop())
    library.add_time(id, seconds)
    return id


def evenings(library, *scores):
    """Ada's hare against Zoé's tortoise, a day apart from 30 January 2024, entered last first."""
    ids = []
    for day, pair in reversed(list(enumerate(scores))):
        ids.insert(0, id := finish(library, *pair, {"hare": "Ada", "tortoise": "Zoé"}))
        played = datetime(2024, 1, 30, 12).astimezone() + timedelta(days=day)
        library.describe(id, played=played, seconds=3600, place="=Home", notes="")
    return ids, plays_of(library.listing())


def stored(path, id=1):
    return [entry.move.spaces for entry in Library(path).open(id).entries]
