"""How much a phone may ask of the laptop. docs/developers/phones.md states these."""

import time
from collections.abc import Callable

MESSAGE_BYTES = 8192
MESSAGES_A_SECOND = 15
BURST = 60
CONNECTIONS = 40
CONNECTIONS_A_SEAT = 4
SPECTATORS = 16
SECONDS_TO_GREET = 5.0
SECONDS_OF_SILENCE = 30.0  # the page calls every few seconds while it is awake
SECONDS_TO_TAKE_A_MESSAGE = 10.0


class Allowance:
    """A token bucket."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._last = now()
        self._left = float(BURST)

    def spend(self) -> bool:
        now = self._now()
        self._left = min(BURST, self._left + (now - self._last) * MESSAGES_A_SECOND)
        self._last = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
