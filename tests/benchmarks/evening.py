"""The real program, in which the game on standard input is entered by clicks and keys.

Prints its memory and its idle load.
"""

import json
import sys
import time
import traceback

from tests.benchmarks.launches import real_program, resident_megabytes

IDLE_SECONDS = 10


def evening(window, record):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from companion import games
    from tests.pace.evening import begin_game, enter_moves
    from tests.ui.driver import Driver

    class AtTheTable(Driver):
        def __init__(self):
            self.window, self.saves, self.inputs = window, window.storage.path, 0
            QApplication.setDoubleClickInterval(0)
            window.activateWindow()
            QTest.qWaitForWindowActive(window)

        def reopen(self):
            window.pages.home()
            self.settle()

    app, game, seen = AtTheTable(), games.load(record["game"]), {}
    setup, moves = game.read_setup(record["setup"]), [*map(game.read_move, record.pop("moves"))]
    enter_moves(app, begin_game(app, game, setup, moves, light=False))
    assert window.playing.over
    seen["played"] = resident_megabytes()
    print(json.dumps(seen | (_at_rest(app) if record["rests"] else {})), flush=True)


def _at_rest(app):
    window, seen = app.window, {}
    app.key("Ctrl+Z")
    _wait(1)
    assert window.playing.clock.running
    start = time.process_time()
    _wait(IDLE_SECONDS)
    seen["idle"] = (time.process_time() - start) / IDLE_SECONDS

    seen["reopened"] = []
    for count in (5, 20):  # the first few fill the caches
        for _ in range(count):
            app.click("Library")
            app.click("Continue")
        seen["reopened"].append(resident_megabytes())
    return seen


def _wait(seconds):
    """Asleep, as the program is; `QTest.qWait` keeps waking."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()


def _play_once_listed():
    from PySide6.QtCore import QTimer

    from ui.shell.window import Window

    open_library = Window.open_library

    def play(window):
        try:
            evening(window, json.load(sys.stdin))
        except Exception:
            traceback.print_exc()  # the window would only log it
        finally:
            window.close()

    def start(window):
        open_library(window)
        QTimer.singleShot(1000, lambda: play(window))  # the time to read the first screen

    Window.open_library = start


if __name__ == "__main__":
    real_program(_play_once_listed)
