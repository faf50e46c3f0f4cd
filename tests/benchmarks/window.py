"""The real window, with a stopwatch on each click and key."""

import gc
import tempfile
import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.figures import timed
from tests.ui.driver import LEFT, PLAIN, Driver
from ui.shell.collector import Collector
from ui.shell.warm_up import warm_up


class TimedDriver(Driver):
    """`times` holds, for each input since the launch, the seconds until saved and repainted."""

    def _open(self):
        super()._open()
        self.times = []
        self.window.preferences.set("motion", True)
        self.window.pages.rebuild()
        self.settle()
        warmed = []
        warm_up(self.window, lambda: warmed.append(True))  # as the launch does, on the first screen
        longest_wait(lambda: warmed)
        gc.collect()  # what the last window left
        Collector(self.window).spare_what_is_loaded()

    def click_at(self, widget, point, button=LEFT):
        surface, spot = self._reach(widget, point)
        self._time(QTest.mouseClick, surface, button, PLAIN, spot)
        self._count()

    def key(self, *keys):
        for key in keys:
            pressed, surface = QKeySequence(key)[0], self.front.windowHandle()
            self._time(QTest.keyClick, surface, pressed.key(), pressed.keyboardModifiers())
            self._count()

    def type(self, words):
        for letter in str(words):
            self._time(self.type_letter, letter)
        self._count()

    def _time(self, send, *arguments):
        self.times.append(timed(lambda: (send(*arguments), repaint())))


@contextmanager
def window(driver=TimedDriver):
    with tempfile.TemporaryDirectory() as folder:
        app = driver(folder)
        try:
            yield app
        finally:
            app.close()


def repaint():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    QApplication.processEvents()


def longest_wait(done):
    """How long an input could have gone unanswered, until the window is `done`."""
    waits = [0]
    while not done():
        time.sleep(0.001)
        waits.append(timed(QApplication.processEvents))
    return max(waits)
