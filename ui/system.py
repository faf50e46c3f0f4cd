"""What the window needs from the system, and what to say when it is not there."""

import builtins
import os
import re
import stat
import sys
from importlib import import_module

import resources
from companion.engine.text import Text, say


def has_display() -> bool:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, displays))


def load_qt() -> None:
    """Without PySide's import hook, which serves only `from __feature__`.

    It reads and keeps the source of every module imported after it: 20 MB, and a slower launch.
    """
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import


def why_it_failed(error: Exception) -> Text:
    if missing := re.search(r"([\w.+-]+): cannot open shared object file", str(error)):
        packages = (resources.ROOT / "debian-packages.txt").read_text("utf-8").split()
        return say(
            "The window needs a system library that is missing: {library}\n"
            "On Debian or Ubuntu, run:\n  {command}",
            library=missing[1],
            command=" ".join(["sudo apt install", *packages]),
        )
    from ui import logbook

    return say(
        "The app could not start: {cause}\n\nInstalling it again may help, and leaves your saved "
        "games as they are. The details are in “{file}”.",
        cause=str(error).strip() or type(error).__name__,
        file=str(logbook.path()),
    )


def why_qt_cannot_start(plugins: str, error: Exception) -> Text:
    """On Linux, Qt blames one library whatever the cause, so ask the system's loader instead."""
    import ctypes
    from pathlib import Path

    if sys.platform != "linux":
        return why_it_failed(error)
    wanted = "libqwayland*.so" if os.environ.get("WAYLAND_DISPLAY") else "libqxcb.so"
    for plugin in Path(plugins, "platforms").glob(wanted):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as lack:
            return why_it_failed(lack)
    return no_display()


def no_display() -> Text:
    return say(
        "No display answers, so the window cannot open. Start the app from a desktop, or install "
        "xvfb and start it with xvfb-run. The commands listed by --help need no display."
    )


def complain(text: Text, language: str | None, error: Exception | None = None) -> int:
    """Says why there will be no window, even to somebody who started it by a double click."""
    import logging

    from companion.cli.console import Console
    from ui import logbook

    console = Console(language)
    console.warn(text)
    with logbook.kept():
        logging.getLogger(__name__).error("%s", console.tr(text), exc_info=error)
    if _errors_go_unread():
        _alert(console.tr(say("DEFCON Companion")), console.tr(text))
    return 1


def _errors_go_unread() -> bool:
    """A desktop gives no standard error, or sends it to the null device or to its journal."""
    if sys.stderr is None:
        return True
    kind = os.fstat(sys.stderr.fileno()).st_mode
    return not sys.stderr.isatty() and (stat.S_ISCHR(kind) or stat.S_ISSOCK(kind))


def _alert(title: str, words: str) -> None:
    """By the system's own means, since Qt may be what failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, words, title, 0x10)  # with the error sign
        return
    import subprocess
    from contextlib import suppress

    command = ["notify-send", "--urgency=critical", title, words]
    if sys.platform == "darwin":
        script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
        command = ["osascript", "-e", script, title, words]
    with suppress(OSError):
        subprocess.run(command, check=False)
