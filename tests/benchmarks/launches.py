"""Programs whose launch is timed. Each prints when it has painted, then its resident memory."""

import os
import sys
import time
from pathlib import Path


def resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def painted():
    print(time.monotonic(), resident_megabytes(), flush=True)


def bare(*modules):
    for module in modules:
        __import__(module)
    from PySide6.QtWidgets import QApplication, QLabel

    class Bare(QLabel):
        done = False

        def paintEvent(self, event):
            super().paintEvent(event)
            self.done = True

    application = QApplication([])
    window = Bare("A bare window")
    window.resize(1440, 810)
    window.show()
    while not window.done:
        application.processEvents()
    painted()
    os._exit(0)


def companion():
    """The real entry, marked at the first screen, the saved games and the resumed game."""
    from ui.__main__ import main
    from ui.system import load_qt

    load_qt()
    from PySide6.QtCore import QTimer

    from ui.shell import app
    from ui.shell.window import Window

    wait, open_library = app._wait_for_paint, Window.open_library

    def after_painting(window, then):
        def paint():
            window.repaint()
            painted()
            then()

        QTimer.singleShot(0, paint)

    def first_screen(window):
        wait(window)
        painted()

    def listed(window):
        open_library(window)
        after_painting(window, lambda: resumed(window))

    def resumed(window):
        window.pages.resume(window.storage.library.last_unfinished().id)
        after_painting(window, lambda: os._exit(0))

    app._wait_for_paint, Window.open_library = first_screen, listed
    sys.argv[1:] = []
    main()


if __name__ == "__main__":
    {"bare": bare, "companion": companion}[sys.argv[1]](*sys.argv[2:])
