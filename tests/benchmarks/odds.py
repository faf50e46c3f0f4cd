"""The largest battle, typed into the odds tool."""

from PySide6.QtWidgets import QLabel

from companion.engine.text import say
from tests.benchmarks.figures import ceiling, ms, timed
from tests.benchmarks.window import longest_wait, window
from ui import games as game_windows
from ui.widgets.language import tr


def measure():
    with window() as app:
        app.window.pages.tool("defcon", game_windows.screens("defcon").tools[0])
        app.settle()
        app.times.clear()
        app.fill(say("Attackers"), 100)
        app.fill(say("Defenders"), 100)
        words = tr(say("Working out the odds…"))
        [working] = [label for label in app.shown(QLabel) if label.text() == words]
        whole = timed(lambda: app.times.append(longest_wait(working.isHidden)))
        what = "Exact odds of 100 against 100: the longest wait for an input"
        yield ceiling(what, max(app.times), 0.05, f"{ms(whole)} in all")
