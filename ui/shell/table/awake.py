"""Keeps the screen on while a game is being played."""

import logging
import threading

log = logging.getLogger(__name__)

# No screen sleeps this soon, and the import then stays out of the way of opening the game.
DELAY = 15.0


class WakeLock:
    """Held from a thread, since asking the desktop can take seconds."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    @property
    def held(self) -> bool:
        return self._release is not None

    def hold(self, wanted: bool) -> None:
        if wanted and self._release is None:
            self._release = threading.Event()
            threading.Thread(target=_keep_awake, args=(self._release,), daemon=True).start()
        elif not wanted and self._release is not None:
            self._release.set()
            self._release = None


def _keep_awake(release: threading.Event) -> None:
    if release.wait(DELAY):
        return
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
    except Exception:
        log.warning("The screen cannot be kept awake", exc_info=True)
