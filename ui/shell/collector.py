"""Collects garbage on the window's thread, in a lull between inputs.

Left to itself, Python collects on any thread, and destroying Qt's objects there can deadlock.
"""

import gc

from PySide6.QtCore import QTimer

from ui.shell.window import Window

EVERY = 1000  # milliseconds


class Collector(QTimer):
    """Walks each new object once, and the older ones only after a screen has gone."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, interval=EVERY)
        gc.disable()
        self._window = window
        self._screen_gone = False
        self.timeout.connect(self._collect)
        window.stack.dropped.connect(self._after_a_screen)
        window.keys.pressed.connect(self.start)
        self.start()

    def spare_what_is_loaded(self) -> None:
        """Modules and classes stay for good, so no collection need walk them. A game does not."""
        if self._window.pages.at_home:
            gc.freeze()

    def _after_a_screen(self) -> None:
        self._screen_gone = True
        if self._window.playing is None:  # or the next game would be loaded beside the last
            QTimer.singleShot(0, self, self._collect)

    def _collect(self) -> None:
        if self._screen_gone:
            self._screen_gone = False
            gc.collect()
        elif gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(1)
