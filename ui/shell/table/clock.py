"""The game clock and the turn timer."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from companion.engine.text import Text, say

# A longer silence between two ticks means that the laptop slept, which is not playing time.
LONGEST_TICK = 10.0


def on_the_clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def countdown(left: int) -> Text:
    return say("Turn {time}", time=("" if left >= 0 else "−") + on_the_clock(abs(left)))


class Clock(QObject):
    ticked = Signal()

    def __init__(self, seconds: int, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.played = float(seconds)
        self.turn = 0.0
        self._now = now
        self._last = now()
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self.tick)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def turn_left(self, allowed: int) -> int:
        return math.ceil(allowed - self.turn)

    def run(self, running: bool) -> None:
        if running == self.running:
            return
        if running:
            self._last = self._now()
            self._timer.start()
        else:
            self._count()
            self._timer.stop()
        self.ticked.emit()

    def new_turn(self) -> None:
        if self.running:
            self._count()
        self.turn = 0.0
        self.ticked.emit()

    def tick(self) -> None:
        self._count()
        self.ticked.emit()

    def _count(self) -> None:
        now = self._now()
        passed, self._last = now - self._last, now
        if passed <= LONGEST_TICK:
            self.played += passed
            self.turn += passed
