"""The real window, with a button that plays whatever move comes next."""

import gc
import tempfile
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from companion.engine.text import verbatim
from tests.benchmarks.figures import timed
from tests.ui.driver import Driver
from ui.widgets.buttons import Button


@contextmanager
def window():
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(folder)
        try:
            yield app
        finally:
            app.close()


def repaint():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    QApplication.processEvents()


def resume(app, saved_id):
    """Returns how long the window went unanswered at the longest."""
    app.window.pages.home()
    app.settle()
    # As the app does after its launch; the samples must not be walked by its collections.
    gc.collect()
    gc.freeze()
    stalls = [timed(app.window.pages.resume, saved_id)]
    while app.window.playing is None:
        QTest.qSleep(1)
        stalls.append(timed(QApplication.processEvents))
    stalls.append(timed(repaint))
    return max(stalls)


def click(app, action):
    """The seconds from the mouse going down until the window has repainted."""
    button = Button(verbatim("Next"), action, repeats=True)
    button.setParent(app.window)

    def press():
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        repaint()

    seconds = timed(press)
    button.deleteLater()
    app.settle()
    return seconds


def play(app, move):
    before = len(app.table.entries)
    seconds = click(app, lambda: app.table.play(move))
    assert len(app.table.entries) == before + 1, app.window.notice.accessibleName()
    return seconds
