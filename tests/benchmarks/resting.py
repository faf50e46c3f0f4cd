"""Memory and idle processor time, measured in a process that does nothing else."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from companion import games
from companion.engine.moves import write_move
from tests.benchmarks import launching, samples
from tests.benchmarks.figures import Figure, ratio


def megabytes(amount):
    return f"{amount:.0f} MB"


def measure():
    ((_, bare),) = launching.run("bare", "sqlmodel")
    with launching.ten_games() as saves:
        _, (_, least) = launching.run("least", saves)
    for game_id in games.listings():
        referee, title = samples.usual(game_id), samples.title(game_id)
        moves = [write_move(entry.move) for entry in referee.entries]
        game = {"game": game_id, "setup": referee.setup.model_dump(mode="json"), "moves": moves}
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "tests.benchmarks.evening", Path(folder) / "saves"]
            seen = json.loads(subprocess.check_output(command, input=json.dumps(game), text=True))
        what = f"{title}: memory after a whole game"
        yield ratio(what, seen["played"], bare, 1.4, megabytes, floor=least)
        before, after = seen["reopened"]
        growth = f"{after - before:+.1f} MB"
        what = f"{title}: growth over 20 games opened and closed"
        yield Figure(what, growth, megabytes(before), "< 1 MB", after - before < 1)
        share = seen["idle"]
        yield Figure(f"{title}: idle, clock running", f"{share:.2%}", "–", "< 1%", share < 0.01)
