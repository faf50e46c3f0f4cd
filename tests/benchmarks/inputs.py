"""Every click and key of whole games, entered as `tests.pace` enters them, with no pause."""

import sqlite3
from contextlib import closing

from companion import games
from tests.benchmarks import samples
from tests.benchmarks.figures import ceiling, ms, p95, timed
from tests.benchmarks.window import window
from tests.pace.evening import begin_game, enter_moves

FRAME, SLOWEST = 0.016, 0.05


def bare_commits(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE move (data)")
        return [timed(connection.execute, "INSERT INTO move VALUES (1)") for _ in range(200)]


def times_of(app, game, setup, moves, light):
    moves = begin_game(app, game, setup, moves, light)
    app.times.clear()
    enter_moves(app, moves)
    return app.times


def measure():
    for game_id in games.listings():
        for name, evening in samples.evenings(game_id):
            with window() as app:
                times = times_of(app, *evening)
                commit = p95(bare_commits(app.folder / "bare.sqlite"))
            what = f"{name}: an input, p95 of {len(times)}"
            yield ceiling(what, p95(times), commit + FRAME, ms(commit))
            yield ceiling(f"{name}: the slowest input", max(times), commit + SLOWEST, ms(commit))
