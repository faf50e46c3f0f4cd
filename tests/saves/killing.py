"""Kills a playing process at random moments. Run as `python -m tests.saves.killing FILE N`.

Each player is forked from this process where it can be, which spares it a second of imports.
"""

import multiprocessing
import os
import random
import sys
import time
from contextlib import suppress
from pathlib import Path

from companion import games
from companion.saves import backups, files
from companion.saves.library import Library
from tests.saves.playing import started, step
from tests.tiny_game.game import Step

PROCESSES = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")


def change(referee, number):
    """The same for the same number, so that the checker can play along in memory."""
    choice = random.Random(number)
    roll = choice.random()
    if referee.entries and (roll < 0.3 or referee.state.over):
        referee.undo()
    elif referee.redo_label and roll < 0.5:
        referee.redo()
    elif referee.entries and roll < 0.6 and referee.amendable(len(referee.entries) - 1):
        again = Step(runner=referee.entries[-1].move.runner, spaces=choice.randint(1, 3))
        referee.accept(referee.propose(len(referee.entries) - 1, 1, [again]))
    else:
        step(referee, choice.randint(1, 3))


def shape(referee):
    past = referee.past
    done, undone, dropped = (
        [(s.position, [repr(played.move) for played in s.added]) for s in part]
        for part in (past.done, past.undone, past.dropped)
    )
    return done, undone, sorted(dropped)  # memory has these as dropped, and the file as played


def play_until_killed(path, id, first, pipe):
    games.PACKAGES = list({*games.PACKAGES, "tests.tiny_game"})
    try:
        library = Library(path)
        referee = library.open(id)
        pipe.send_bytes(b"+")
        for number in range(first, sys.maxsize):
            change(referee, number)
            pipe.send_bytes(b"+")  # what the window would now show
            if number % 20 == 0:
                library.keeper.back_up_soon(backups.Occasion.MANUAL)
    finally:
        os._exit(1)


def kill_one(path, id, first, delay):
    """How many changes were acknowledged."""
    heard, told = PROCESSES.Pipe(duplex=False)
    player = PROCESSES.Process(target=play_until_killed, args=(path, id, first, told))
    player.start()
    told.close()
    heard.recv_bytes()
    time.sleep(delay)
    player.kill()
    player.join()
    assert player.exitcode < 0
    acknowledged = 0
    with heard, suppress(EOFError):
        while heard.recv_bytes():
            acknowledged += 1
    return acknowledged


def main(path, kills):
    games.PACKAGES.append("tests.tiny_game")
    moments, done, torn = random.Random(1), 0, 0
    for kill in range(kills):
        if kill % 10 == 0:
            id, saved = started(Library(path), 1)
            model = type(saved)(saved.game, saved.setup, past=saved.past)
        acknowledged = kill_one(path, id, done, moments.uniform(0, 0.06))
        torn += Path(f"{path}-journal").exists()
        for number in range(done, done + acknowledged):
            change(model, number)
        done += acknowledged
        library = Library(path)
        saved = library.open(id)
        if shape(saved) != shape(model):  # committed, and killed before it could say so
            change(model, done)
            done += 1
        assert shape(saved) == shape(model), f"kill {kill}"
        assert (saved.damage, library.game(id).summary) == (None, model.summary)
        files.verify(path)
        for backup in backups.backups_of(path):
            backup.verify()
    print(f"{kills} kills, {torn} in mid-transaction, {done} changes, none lost or doubled")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
