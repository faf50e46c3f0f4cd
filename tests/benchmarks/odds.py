"""The largest battle: typed into the odds tool, and declared and fought in a game."""

from PySide6.QtWidgets import QLabel

from companion.engine.text import say
from companion.games.defcon.decisions.battles import WORKING
from tests.benchmarks.figures import ceiling, ms, timed
from tests.benchmarks.window import longest_wait, window
from tests.ui.defcon.positions import CONFLICT, open_at
from tests.ui.defcon.test_large_battles import declare
from ui import games as game_windows
from ui.widgets.language import tr


def measure():
    for where, enter in (("in the tool", _in_the_tool), ("in a game", _in_a_game)):
        with window() as app:
            whole = enter(app)
            what = f"Exact odds of 100 against 100, {where}: the longest wait for an input"
            yield ceiling(what, max(app.times), 0.05, f"{ms(whole)} in all")


def _in_the_tool(app):
    app.window.pages.tool("defcon", game_windows.screens("defcon").tools[0])
    app.settle()
    app.times.clear()
    app.fill(say("Attackers"), 100)
    app.fill(say("Defenders"), 100)
    return _worked_out(app)


def _in_a_game(app):
    """With another die than the tool's, whose sums are still remembered."""
    open_at(app, CONFLICT, hit_faces=2)
    declare(app)
    app.times.clear()
    app.fill(say("Attackers"), 100)
    app.fill(say("Defenders"), 100)
    return _worked_out(app)


def _worked_out(app):
    def done():
        return all(label.text() != words for label in app.shown(QLabel))

    words = tr(WORKING)
    assert not done()
    return timed(lambda: app.times.append(longest_wait(done)))
