"""What an input, an opening and an amendment cost in a game with ten times the moves."""

from statistics import median
from unittest.mock import patch

from companion import games
from tests.benchmarks import samples
from tests.benchmarks.figures import Figure, ms, p95, ratio, timed
from tests.benchmarks.window import window
from tests.pace.evening import enter_moves

LONG, ENTERED, RUNS = 10, samples.ENDING, 5


def measure():
    for game_id in games.listings():
        if samples.lengthened(game_id, LONG) is None:
            what = f"{samples.title(game_id)}: ten times the moves"
            yield Figure(what, "no such game was found", "–", "–", met=False)
            continue
        with window() as app:
            yield _inputs(app, game_id)
            yield from _replays(app, game_id)


def _inputs(app, game_id):
    """The same late moves at the same table, with all its past and with a tenth of it."""
    long = samples.lengthened(game_id, LONG)
    past, late = long.entries[: -ENTERED - 1], long.entries[-ENTERED - 1 : -1]
    tenth = past[-len(past) // LONG :]
    runs = {len(tenth): [], len(past): []}
    for entries in (tenth, past) * RUNS:
        with patch.object(type(long.game), "start", return_value=entries[0].before):
            _resume(app, game_id, entries)
        app.times.clear()
        enter_moves(app, [entry.move for entry in late])
        runs[len(entries)].append(list(app.times))
    usual, measured = (p95([*map(median, zip(*each, strict=True))]) for each in runs.values())
    what = f"{samples.title(game_id)}: an input after {len(past):,} moves, against {len(tenth)}"
    return ratio(what, measured, usual, 1.1)


def _replays(app, game_id):
    library, opening, amending = app.window.storage.library, [], []
    for referee in (samples.usual(game_id), samples.lengthened(game_id, LONG)):
        saved = samples.save(library, game_id, referee.entries)
        opening.append((len(referee.entries), _median(library.open, saved)))
        amending.append(_amending(library, game_id, referee))
    for what, ((few, quick), (many, slow)) in (("opening", opening), ("amending", amending)):
        yield Figure(
            f"{samples.title(game_id)}: {what} {many:,} moves, against {few}",
            f"{ms(slow)}, {slow / quick:.1f}×",
            ms(quick),
            f"≤ {many / few:.1f}×",
            slow / quick <= many / few,
        )


def _amending(library, game_id, played):
    """The first move of the longest round is entered again, as that round ends."""
    rounds = [played.game.overview(entry.before).round for entry in played.entries]
    longest = max(set(rounds), key=rounds.count)
    start, length = rounds.index(longest), rounds.count(longest)
    referee = library.open(samples.save(library, game_id, played.entries[: start + length - 1]))

    def amend():
        referee.accept(referee.propose(start, 1, [referee.entries[start].move]))

    return length, _median(amend)


def _median(action, *arguments):
    return median(timed(action, *arguments) for _ in range(9))


def _resume(app, game_id, entries):
    app.window.pages.resume(samples.save(app.window.storage.library, game_id, entries))
    app.settle()
