"""What an input, an opening and an amendment cost in the window, with ten times the moves."""

from contextlib import suppress
from itertools import count
from statistics import median
from unittest.mock import patch

from companion import games
from companion.engine.errors import Impossible
from companion.engine.text import say
from tests.benchmarks import samples
from tests.benchmarks.figures import Figure, ms, p95, ratio, timed
from tests.benchmarks.lengthening import ENDING, lengthened
from tests.benchmarks.window import window
from tests.pace.evening import enter_moves

LONG, RUNS = 10, 5

_names = map(str, count())  # the library takes two games that are alike for one


def measure():
    for game_id in games.listings():
        # Before the window, which keeps what exists from its collector.
        both = samples.usual(game_id), lengthened(game_id, LONG)
        with window() as app:
            yield _inputs(app, both[1])
            yield _growth("opening", _opening, app, both)
            yield _growth("amending", _amending, app, both)


def _inputs(app, long):
    """The same late moves at the same table, with all its past and with a tenth of it."""
    past, late = long.entries[: -ENDING - 1], long.entries[-ENDING - 1 : -1]
    tenth = past[-len(past) // LONG :]
    runs = {len(tenth): [], len(past): []}
    for entries in (tenth, past) * RUNS:
        with patch.object(type(long.game), "start", return_value=entries[0].before):
            _resume(app, long.game, entries)
        app.times.clear()
        enter_moves(app, [entry.move for entry in late])
        assert app.state == late[-1].after
        runs[len(entries)].append(list(app.times))
    # Whole runs drift by more than the target allows, so each input counts at its quickest.
    usual, measured = (p95([*map(min, zip(*each, strict=True))]) for each in runs.values())
    what = (
        f"{samples.title(long.game.id)}: an input after {len(past):,} moves, against {len(tenth)}"
    )
    return ratio(what, measured, usual, 1.1)


def _growth(what, action, app, both):
    (few, quick), (many, slow) = (action(app, played) for played in both)
    return Figure(
        f"{samples.title(both[0].game.id)}: {what} {many:,} moves, against {few}",
        f"{ms(slow)}, {slow / quick:.1f}×",
        ms(quick),
        f"≤ {many / few:.1f}×",
        slow / quick <= many / few,
    )


def _opening(app, played):
    entries = played.entries[:-1]
    return len(entries), median(_resume(app, played.game, entries) for _ in range(RUNS))


def _amending(app, played):
    """As the longest round ends, an early move of it is taken out: Remove, then Accept."""
    rounds = [played.game.round_of(entry.before) for entry in played.entries]
    longest = max(rounds, key=rounds.count)
    start, end = rounds.index(longest), rounds.index(longest) + rounds.count(longest) - 1
    _resume(app, played.game, played.entries[:end])
    position, times = _first_removable(app.table.referee, start), []
    for _ in range(RUNS):
        _look_back(app, position + 1)
        app.times.clear()
        app.click(say("Remove"), within=app.window.top.log.parent())
        app.click(say("Accept"))
        times.append(sum(app.times))
        assert len(app.table.entries) == end - 1
        app.key("Ctrl+Z")
    return end - position, median(times)


def _first_removable(referee, start):
    for position in range(start, len(referee.entries)):
        with suppress(Impossible):
            return referee.propose(position, 1, []).position
    raise AssertionError("no move can be taken out")


def _look_back(app, position):
    log, row = app.window.top.log.list, len(app.table.entries) - position
    app.key("F6")
    while row >= sum(not line.dim for line in log.lines):
        shown = log.count()
        app.key("End")
        assert log.count() > shown, "the log shows no earlier moves"
    log.scrollToItem(log.item(row))
    seen = log.visualItemRect(log.item(row)).intersected(log.viewport().rect())
    app.click_at(log.viewport(), seen.center())
    assert app.table.position == position


def _resume(app, game, entries):
    """The seconds from the key that continues the last game, until that game is painted."""
    samples.save(app.window.storage.library, game.id, entries, next(_names))
    app.window.pages.home()
    app.settle()
    seconds = timed(app.key, "Ctrl+R")
    assert len(app.table.entries) == len(entries)
    return seconds
