"""While the player reads the first screen, loads the game most likely to be opened."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea

from companion import games
from companion.engine.errors import Refusal
from companion.engine.translation import ENGLISH, compiled_names, languages
from ui import games as game_windows
from ui.shell.window import Window
from ui.widgets.speech import listening

PAUSE = 20  # milliseconds between two steps, in which a click is answered
_DONE = object()


def warm_up(window: Window, then: Callable[[], object]) -> None:
    steps = _steps(window)

    def pause() -> None:
        QTimer.singleShot(PAUSE, window, partial(take_one, time.monotonic()))

    def take_one(since: float) -> None:
        # If it is late, the window has been at work, and may have yet to paint what it did.
        is_late = time.monotonic() - since > 3 * PAUSE / 1000
        if is_late or next(steps, _DONE) is not _DONE:
            pause()
        else:
            then()

    pause()


def _steps(window: Window) -> Iterator[object]:
    with suppress(Refusal):
        if window.playing is None and window.storage.is_open:
            library = window.storage.library
            last = library.last_unfinished() or next(iter(library.games(limit=1)), None)
            yield import_module("ui.shell.table.game_screen")
            if last:  # with nothing to go by, a wrong guess would stay in memory all evening
                yield games.load(last.game)
                yield game_windows.screens(last.game)
    yield import_module("companion.saves.glance").warm_up()
    yield listening()  # PySide builds the screen reader's classes when first asked
    yield import_module("ui.shell.results.view")  # or a game's last click would wait for it
    yield QScrollArea().viewport()  # to wrap the first widget that Qt made, PySide loads them all
    # A search reads every language. After an install, its first letter would wait for them all.
    yield from (compiled_names(each) for each in languages() if each != ENGLISH)
