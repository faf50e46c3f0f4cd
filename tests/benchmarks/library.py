"""Listing the saved games and showing their statistics, with few and with many."""

import random
import resource
import subprocess
import sys
import time
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from companion import games
from companion.engine.journal import Past, one_by_one
from companion.saves import rows
from companion.saves.record import Record
from tests.benchmarks import samples
from tests.benchmarks.figures import Figure, ms, ratio, timed
from tests.benchmarks.window import repaint, window

FEW, MANY, MOST_MORE = 10, 5000, 0.5
GROUP = ["Ada", "Ben", "Chloé", "Dev", "Elif", "Femi", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena"]


def measure():
    few, many = _listing(10), _listing(1000)
    yield ratio("Library of 1,000 whole games: opened and listed", many, few, 2)
    few, many = _histories()
    for what in few:
        for clock, kind in enumerate(("elapsed", "CPU")):
            base, measured = (median(run[clock] for run in each[what]) for each in (few, many))
            yield Figure(
                f"{what} at {MANY:,} games, against {FEW}: {kind}",
                f"{ms(measured)}, {ms(measured - base)} more",
                ms(base),
                f"≤ {ms(MOST_MORE)} more",
                measured - base <= MOST_MORE,
            )


def _listing(count):
    referee = samples.usual("defcon")
    record = Record(games.load("defcon"), referee.setup)
    past = one_by_one(entry.played for entry in referee.entries)
    with window() as app:
        with app.window.storage.library.keeper.database.writing() as connection:
            for _ in range(count):
                rows.add_game(connection, record, referee.summary, past)

        def list_them():
            app.window.open_library()
            repaint()

        times = []
        for _ in range(9):
            app.window.storage.close()  # waits for the check that runs in the background
            times.append(timed(list_them))
        return median(times)


def add_history(library, count):
    """Finished games of all four kinds among twelve people. Their moves are left out."""
    chance, now = random.Random(1), datetime.now(UTC)
    played = [(each, each.summary) for each in map(samples.usual, games.listings())]
    with library.keeper.database.writing() as connection:
        for number in range(count):
            referee, summary = played[number % len(played)]
            names = dict(zip((s.id for s in summary.seats), chance.sample(GROUP, 5), strict=False))
            seats = {seat.id: replace(seat, player=names[seat.id]) for seat in summary.seats}
            ranking = tuple(replace(p, seat=seats[p.seat.id]) for p in summary.result.ranking)
            result = replace(summary.result, ranking=ranking)
            ended = now - timedelta(hours=13 * (count - number))
            record = Record(referee.game, referee.setup, updated=ended, seconds=7200)
            summary = replace(summary, seats=tuple(seats.values()), result=result)
            rows.add_game(connection, record, summary, Past())


def _histories():
    """The two files take turns, so that a busy spell slows both."""
    with window() as few, window() as many:
        add_history(few.window.storage.library, FEW)
        add_history(many.window.storage.library, MANY)
        times = {few: defaultdict(list), many: defaultdict(list)}
        for app in (few, many) * 7:
            times[app]["`list`"].append(_command(app.saves, "list"))
            times[app]["`list --json`"].append(_command(app.saves, "list", "--json"))
            times[app]["Statistics"].append(_statistics(app))
            times[app]["Renaming a player"].append(_renaming(app))
        return times[few], times[many]


def _command(saves, *words):
    def cpu():
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime

    program = Path(sys.executable).with_name("defcon-companion")
    before, start = cpu(), time.perf_counter()
    subprocess.run([program, "--saves", saves, *words], capture_output=True, check=True)
    return time.perf_counter() - start, cpu() - before


def _statistics(app):
    """From the click until it is painted, in a window that has read nothing yet."""
    app.reopen()
    app.window.storage.library.keeper.wait()
    before = time.process_time()
    return timed(app.click, "Statistics"), time.process_time() - before


def _renaming(app):
    """Whoever has played most, from Enter until the players are listed again."""
    name = app.window.roster()[0]
    app.window.pages.roster()
    app.settle()
    app.click(f"Rename {name}")
    app.type(f"{name}a")
    before = time.process_time()
    spent = timed(app.key, "Return"), time.process_time() - before
    assert app.window.roster()[0] == f"{name}a"
    return spent
