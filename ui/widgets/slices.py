"""Long work, a slice at a turn of the event loop, so that no key waits for it."""

from collections.abc import Iterator
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

_AT_A_TIME = 0.003  # seconds


class Slices(QTimer):
    done = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=0)
        self._steps: Iterator[None] = iter(())
        self.timeout.connect(self._go_on)

    def work(self, steps: Iterator[None]) -> None:
        """In the place of any that are unfinished."""
        self._steps = steps
        self.start()

    def _go_on(self) -> None:
        pause = monotonic() + _AT_A_TIME
        if all(monotonic() < pause for _ in self._steps):
            self.stop()
            self.done.emit()
