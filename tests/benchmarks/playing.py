"""What a move, an undo, an opening and an amendment cost, in usual and long games."""

import sqlite3
from contextlib import closing
from itertools import groupby
from statistics import median

from PySide6.QtTest import QTest

from companion import games
from tests.benchmarks import samples
from tests.benchmarks.figures import Figure, ceiling, ms, p95, ratio, timed
from tests.benchmarks.window import click, play, resume, window

LONG = 10
FREEZE = 0.1


def bare_commits(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA synchronous = FULL; CREATE TABLE move (data)")
        return [timed(connection.execute, "INSERT INTO move VALUES (1)") for _ in range(200)]


def clicks():
    for game_id in games.listings():
        with window() as app:
            resume(app, samples.save(app.window.storage.library, game_id, []))
            QTest.qWait(5000)  # as a table would; boards use the pause to prepare their forms
            times = [play(app, entry.move) for entry in samples.usual(game_id).entries]
            commit = p95(bare_commits(app.folder / "bare.sqlite"))
        what = f"{samples.title(game_id)}: click to saved and repainted, p95 of {len(times)}"
        yield ceiling(what, p95(times), commit + 0.016, ms(commit))


def long_games():
    for game_id in games.listings():
        with window() as app:
            yield from _late_clicks(app, game_id)
            yield from _opening(app, game_id)
            yield from _amending(app, game_id)


def _late_clicks(app, game_id):
    """The same moves, after a usual first half and after one that makes ten times the game."""
    entries = samples.usual(game_id).entries[:-1]
    half, clicks, undos = len(entries) // 2, {}, {}
    for run, times in enumerate((1, 2 * LONG - 1) * 3):
        moves = samples.lengthened(game_id, half, times)
        resume(app, samples.save(app.window.storage.library, game_id, moves, f"Run {run}"))
        late = entries[half : half + 100]
        clicks.setdefault(times, []).append(p95([play(app, entry.move) for entry in late]))
        undos.setdefault(times, []).append(p95([click(app, app.table.undo) for _ in late]))
    for what, runs in (("click", clicks), ("undo", undos)):
        usual, long = map(median, runs.values())
        yield ratio(f"{samples.title(game_id)} ×10: {what}, p95", long, usual, 1.2)


def _opening(app, game_id):
    library = app.window.storage.library
    lengths = (samples.lengthened(game_id, -1, times) for times in (LONG // 2, LONG))
    saves = [samples.save(library, game_id, moves) for moves in lengths]
    runs = [[timed(library.open, saved) for saved in saves] for _ in range(9)]
    seconds = dict(zip(saves, map(median, zip(*runs, strict=True)), strict=True))
    stalls = [resume(app, saves[-1]) for _ in range(5)]
    yield _linear(f"{samples.title(game_id)} ×10: opening", seconds)
    yield ceiling(f"{samples.title(game_id)} ×10: longest freeze opening", median(stalls), FREEZE)


def _amending(app, game_id):
    """A missed move is added at the start of the longest round, as that round nears its end."""
    game, entries = games.load(game_id), samples.usual(game_id).entries
    rounds = groupby(range(len(entries)), lambda n: game.overview(entries[n].before).round)
    longest = max((list(positions) for _, positions in rounds), key=len)
    seconds, stalls = {}, []
    for times in (LONG // 2, LONG):
        moves = samples.lengthened(game_id, longest[-1], times)
        resume(app, samples.save(app.window.storage.library, game_id, moves))
        table, missed = app.table, [samples.padding(game_id)]
        start = len(moves) - (len(longest) - 1) * times
        stalls, totals = [], []
        for _ in range(5):
            review = click(app, lambda: table.begin_rewrite(start, 0, missed))  # noqa: B023
            accept = click(app, app.find("Accept").click)
            assert table.position is None
            stalls.append(max(review, accept))
            totals.append(review + accept)
        seconds[times] = median(totals)
    yield _linear(f"{samples.title(game_id)} ×10: amending", seconds)
    yield ceiling(f"{samples.title(game_id)} ×10: longest freeze amending", median(stalls), FREEZE)


def _linear(what, seconds):
    half, whole = seconds.values()
    measured = f"{ms(whole)}, {whole / half:.2f}×"
    return Figure(what, measured, f"{ms(half)} at ×5", "≤ 2×", whole <= 2 * half)
