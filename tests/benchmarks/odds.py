"""The largest battle, typed into the odds tool."""

from companion.engine.text import say
from tests.benchmarks.figures import ceiling, ms, timed
from tests.benchmarks.window import longest_wait, window
from ui import games as game_windows


def measure():
    with window() as app:
        app.window.pages.tool("defcon", game_windows.screens("defcon").tools[0])
        app.settle()
        app.times.clear()
        app.fill(say("Attackers"), 100)
        app.fill(say("Defenders"), 100)
        [working] = app.find_all(say("Working out the odds…"))
        whole = timed(lambda: app.times.append(longest_wait(working.isHidden)))
        what = "Exact odds of 100 against 100: the longest wait for an input"
        yield ceiling(what, max(app.times), 0.05, f"{ms(whole)} in all")
