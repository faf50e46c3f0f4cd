"""What the window needs from the system, and what to say when it is not there."""

import builtins
import os
import re
import sys
from importlib import import_module

from companion.engine.text import Text, say

DEBIAN = (
    "sudo apt install libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0"
)


def what_is_lacking() -> Text | None:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        return no_display()
    try:
        load_qt()
    except ImportError as error:
        return missing_library(str(error))
    return None


def load_qt() -> None:
    """Without PySide's import hook, which serves only `from __feature__`.

    It reads and keeps the source of every module imported after it: 20 MB, and a slower launch.
    """
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import


def why_qt_cannot_start(plugins: str) -> Text:
    """Qt blames one library whatever the cause, so ask the system's loader instead."""
    import ctypes

    if sys.platform == "linux":
        try:
            ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
        except OSError as error:
            return missing_library(str(error))
    return no_display()


def no_display() -> Text:
    return say(
        "No display answers, so the window cannot open. Start the app from a desktop, or install "
        "xvfb and start it with xvfb-run. The commands listed by --help need no display."
    )


def missing_library(error: str) -> Text:
    library = re.search(r"\blib[\w.+-]+\.so[.\d]*", error)
    return say(
        "The window needs a system library that is missing: {library}\n"
        "On Debian or Ubuntu, run:\n  {command}",
        library=library[0] if library else error,
        command=DEBIAN,
    )


def complain(text: Text, language: str | None) -> int:
    from companion.cli.console import Console

    Console(language).warn(text)
    return 1
