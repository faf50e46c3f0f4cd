"""Every click and key of whole games, entered as `tests.pace` enters them, with no pause."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

from companion import games
from tests.benchmarks import bare_inputs, samples
from tests.benchmarks.figures import ceiling, ms, p95, timed
from tests.benchmarks.recording import Recorder
from tests.benchmarks.window import window
from tests.pace.evening import begin_game, enter_moves

FRAME, SLOWEST = 0.016, 0.05


def bare_commits(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE move (data)")
        return [timed(connection.execute, "INSERT INTO move VALUES (1)") for _ in range(200)]


def times_of(app, game, setup, moves, light):
    enter_moves(app, begin_game(app, game, setup, moves, light))
    return app.times


def floor_of(evening):
    """The times of a bare program that shows the same screens."""
    with window(Recorder) as app:
        times_of(app, *evening)
        recording, saves = json.dumps(app.recording()), app.folder / "floor.sqlite"
        app.close()
        command = [sys.executable, bare_inputs.__file__, saves]
        return json.loads(subprocess.check_output(command, input=recording, text=True))


def measure():
    for game_id in games.listings():
        for name, evening in samples.evenings(game_id):
            with window() as app:
                times = times_of(app, *evening)
                commit = p95(bare_commits(app.folder / "bare.sqlite"))
            floor = floor_of(evening)
            for what, figure, allowed in (
                (f"an input, p95 of {len(times)}", p95, FRAME),
                ("the slowest input", max, SLOWEST),
            ):
                beside = f"{ms(commit)}; floor {ms(figure(floor))}"
                yield ceiling(f"{name}: {what}", figure(times), commit + allowed, beside)
