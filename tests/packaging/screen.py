"""A real X display with a keyboard, for programs that the tests cannot reach into."""

import os
import subprocess
import time
from contextlib import contextmanager


def wait_for(condition, what, patience=60):
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


@contextmanager
def running(command, **how):
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def virtual_screen():
    # Without -noreset it restarts after each xdotool, turning away whoever comes just then.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield Screen(f":{server.stdout.readline().strip()}")
        finally:
            server.terminate()


class Screen:
    def __init__(self, display):
        self.display = display

    def windows(self):
        return self._xdotool("search", "--onlyvisible", "--name", "DEFCON").split()

    def focus_the_window(self):
        self._xdotool("windowfocus", "--sync", wait_for(self.windows, "the window")[0])

    def press(self, *keys):
        self._xdotool("key", "--delay", "300", *keys)

    def _xdotool(self, *words):
        environment = os.environ | {"DISPLAY": self.display}
        ran = subprocess.run(["xdotool", *words], env=environment, capture_output=True, text=True)
        return ran.stdout
