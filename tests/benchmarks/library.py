"""Opening the file and listing the saved games, with few and with many."""

from statistics import median

from companion import games
from companion.engine.journal import one_by_one
from companion.saves import rows
from companion.saves.record import Record
from tests.benchmarks import samples
from tests.benchmarks.figures import ratio, timed
from tests.benchmarks.window import repaint, window


def measure():
    few, many = _listing(10), _listing(1000)
    yield ratio("Library of 1,000 whole games: opened and listed", many, few, 2)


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
