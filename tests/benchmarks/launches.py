"""Programs whose launch is timed. Each prints when it has painted, then its resident memory."""

import builtins
import gc
import os
import sys
import time
from pathlib import Path

FONT = Path(__file__).parents[2] / "resources" / "fonts" / "Inter-Regular.ttf"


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


def least(saves):
    """The floor: what any app on this stack must do. None of our code.

    A few labels and buttons, in a font of its own. Then an event loop, and rows read by SQLModel.
    """
    gc.disable()
    plain_import = builtins.__import__
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QFont, QFontDatabase
    from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QVBoxLayout, QWidget

    builtins.__import__ = plain_import

    class Least(QWidget):
        done = False

        def paintEvent(self, event):
            self.done = True

        def list(self, names):
            self.done = False
            for name in names:
                self.layout().addWidget(QLabel(name, alignment=Qt.AlignmentFlag.AlignCenter))
                self.layout().addWidget(QPushButton("Open"))
            self.show()
            self.update()
            while not self.done:
                application.processEvents()
            painted()

    application = QApplication([])
    QFontDatabase.addApplicationFont(str(FONT))
    application.setFont(QFont("Inter"))
    window = Least()
    window.setLayout(QVBoxLayout())
    window.resize(1440, 810)
    window.list(f"Game {number}" for number in range(4))

    from qasync import QEventLoop
    from sqlmodel import Field, Session, SQLModel, create_engine, select

    class Game(SQLModel, table=True):
        id: int = Field(primary_key=True)
        name: str

    QEventLoop(application)
    with Session(create_engine(f"sqlite:///{saves}")) as session:
        window.list(game.name for game in session.exec(select(Game).limit(4)))
    os._exit(0)


def real_program(prepare):
    """The real entry. `prepare` runs once that has loaded Qt, so nothing is loaded out of turn."""
    from ui import system
    from ui.__main__ import main

    load_qt = system.load_qt
    system.load_qt = lambda: (load_qt(), prepare())
    sys.argv[1:] = []
    main()


def companion():
    """Marked at the first screen, the saved games, and the game that a click on Continue opens."""
    real_program(_mark_the_paints)


def _mark_the_paints():
    from PySide6.QtCore import QTimer

    from ui.shell import app
    from ui.shell.window import Window

    wait, open_library, take_event = app._wait_for_paint, Window.open_library, Window.event
    steps = []  # each follows the next paint

    def first_screen(window):
        wait(window)
        painted()

    def list_the_games(window):
        open_library(window)
        steps.append(lambda: resume(window))

    def resume(window):
        _click(window, "Continue")
        assert window.playing
        steps.append(window.close)

    def event(window, event):
        paints = event.type() == event.Type.UpdateRequest
        taken = take_event(window, event)
        if paints and steps:
            painted()
            QTimer.singleShot(0, steps.pop())
        return taken

    app._wait_for_paint, Window.open_library, Window.event = first_screen, list_the_games, event


def _click(window, name):
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QMouseEvent
    from PySide6.QtWidgets import QApplication, QPushButton

    (button,) = (b for b in window.findChildren(QPushButton) if b.accessibleName() == name)
    spot, left = button.rect().center(), Qt.MouseButton.LeftButton
    places, plain = (spot, button.mapToGlobal(spot)), Qt.KeyboardModifier.NoModifier
    for kind in QMouseEvent.Type.MouseButtonPress, QMouseEvent.Type.MouseButtonRelease:
        QApplication.sendEvent(button, QMouseEvent(kind, *places, left, left, plain))


if __name__ == "__main__":
    {"bare": bare, "least": least, "companion": companion}[sys.argv[1]](*sys.argv[2:])
