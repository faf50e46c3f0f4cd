"""Memory and idle processor time, measured in a process that does nothing else."""

import json
import os
import subprocess
import sys
import tempfile

from companion import games
from companion.engine.moves import write_move
from tests.benchmarks import launching, samples
from tests.benchmarks.figures import Figure, ratio


def megabytes(amount):
    return f"{amount:.0f} MB"


def _evening(game_id, home, *, rests=True, **environment):
    *_, (_, (_, setup, moves, _)) = samples.evenings(game_id)  # at the fullest level
    moves = [write_move(move) for move in moves]
    game = {"game": game_id, "setup": setup.model_dump(mode="json"), "moves": moves}
    game["rests"] = rests
    command = [sys.executable, "-m", "tests.benchmarks.evening"]
    env = os.environ | {"XDG_DATA_HOME": str(home)} | environment
    return json.loads(subprocess.check_output(command, input=json.dumps(game), text=True, env=env))


def measure():
    ((_, bare),) = launching.run("bare", "sqlmodel")
    for game_id in games.listings():
        title = samples.title(game_id)
        with launching.ten_games(game_id) as saves:
            _, (_, least) = launching.run("least", saves)
            seen = _evening(game_id, saves.parents[1])
        what = f"{title}: memory after a whole game"
        yield ratio(what, seen["played"], bare, 1.4, megabytes, floor=least)
        before, after = seen["reopened"]
        growth = f"{after - before:+.1f} MB"
        what = f"{title}: growth over 20 games opened and closed"
        yield Figure(what, growth, megabytes(before), "< 1 MB", after - before < 1)
        share = seen["idle"]
        yield Figure(f"{title}: idle, clock running", f"{share:.2%}", "–", "< 1%", share < 0.01)
        with tempfile.TemporaryDirectory() as home:
            first = _evening(game_id, home, XDG_CACHE_HOME=home, rests=False)["played"]
        what = f"{title}: memory on the first evening, with no file and nothing cached"
        yield ratio(what, first, bare, 1.4, megabytes, floor=least)
