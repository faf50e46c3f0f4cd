"""From starting the process to each paint, beside bare windows started in turn with it."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from companion.saves.library import Library
from tests.benchmarks import samples
from tests.benchmarks.figures import ratio

RUNS = 11


def run(*arguments, **environment):
    """The seconds and the megabytes at each of the program's marks."""
    command = [sys.executable, "-m", "tests.benchmarks.launches", *arguments]
    start = time.monotonic()
    printed = subprocess.check_output(command, text=True, env=os.environ | environment)
    marks = [line.split() for line in printed.splitlines()]
    return [(float(when) - start, float(megabytes)) for when, megabytes in marks]


@contextmanager
def ten_games(game_id="defcon"):
    """A file of saved games, where the program looks if XDG_DATA_HOME is two folders up."""
    with tempfile.TemporaryDirectory() as home:
        library = Library(Path(home) / "defcon-companion" / "saves.sqlite")
        moves = samples.usual(game_id).entries
        for number in range(10):
            samples.save(library, game_id, moves[: len(moves) // 2], f"Game {number}")
        library.close()
        yield library.path


def measure():
    runs = []
    with ten_games() as saves:
        for _ in range(RUNS + 1):
            marks = run("bare") + run("bare", "qasync", "sqlmodel") + run("least", saves)
            marks += run("companion", XDG_DATA_HOME=str(saves.parents[1]))
            runs.append([seconds for seconds, _ in marks])
    # The first run fills the caches.
    bare, loaded, shown, read, first, listed, resumed = map(median, zip(*runs[1:], strict=True))
    yield ratio("Launch to the first screen", first, bare, 1.5, floor=shown)
    yield ratio("Launch to the saved games listed", listed, loaded, 1.25, floor=read)
    yield ratio("Launch to a resumed game of DEFCON", resumed, loaded, 1.25, floor=read)
