"""Starts Qt, paints the first screen, and only then loads the slow parts."""

import gc
import os
import signal
import time
from contextlib import suppress

from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from companion import cli, games
from companion.engine.errors import Refusal
from companion.engine.text import say
from ui import games as game_windows
from ui import system
from ui.shell.preferences import Preferences
from ui.shell.safety import single
from ui.shell.window import Window
from ui.widgets.theme import ICONS

FIRST_PAINT_PATIENCE = 0.5  # seconds
SETTLED = 1.0


def run(launch: cli.Window) -> int:
    # Loading makes little garbage, so looking for it can wait until the launch is over.
    gc.disable()
    application = _start_qt(launch.language)
    claim = single.Claim(launch.saves)
    if claim.contested and claim.knock():
        if launch.share:
            open_already = say("The app is already open. Choose “Invite phones” in its menu.")
            return system.complain(open_already, launch.language)
        return 0
    window = Window(launch.saves, Preferences(language=launch.language))
    window.show()
    _wait_for_paint(window)

    import qasync

    from ui.shell.safety import unexpected_errors

    claim.knocked.connect(lambda: single.bring_forward(window))
    window.storage.moved.connect(claim.follow)
    claim.listen()
    application.setQuitOnLastWindowClosed(False)
    with qasync.QEventLoop(application) as loop, unexpected_errors.watched(window.context) as watch:
        loop.set_exception_handler(watch.report_from_loop)
        window.closed.connect(loop.stop)
        # Every move is already saved, so Ctrl+C may simply end the process.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        loop.call_soon(window.open_library)
        loop.call_later(SETTLED, _warm_up, window)
        started = loop.create_task(_share(window, *launch.share)) if launch.share else None
        if window.isVisible():
            loop.run_forever()
        loop.run_until_complete(_wind_down())
    claim.release()
    return 0 if started is None or (started.done() and started.result()) else 1


def _warm_up(window: Window) -> None:
    """While the player reads the first screen, loads the game most likely to be opened."""
    try:
        with suppress(Refusal):
            last = window.storage.library.last_unfinished() if window.storage.is_open else None
            if window.playing is None:
                game = last.game if last else next(iter(games.listings()))
                games.load(game)
                game_windows.screens(game)
    finally:
        # Classes and modules stay for good: no collection need walk them in mid-click.
        gc.collect()
        gc.freeze()
        gc.enable()


async def _share(window: Window, host: str, port: int) -> bool:
    from ui.shell.share_at_launch import share_at_launch

    return await share_at_launch(window, host, port)


async def _wind_down() -> None:
    """Lets the phones' server say goodbye."""
    import asyncio

    if pending := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(pending, timeout=3)


def _start_qt(language: str | None) -> QApplication:
    def explain(kind: QtMsgType, _context: object, _message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
            # Qt aborts as soon as this returns.
            os._exit(system.complain(system.why_qt_cannot_start(plugins), language))

    qInstallMessageHandler(explain)
    application = QApplication(["defcon-companion"])
    qInstallMessageHandler(None)
    application.setApplicationName("DEFCON Companion")
    application.setDesktopFileName("defcon-companion")
    application.setWindowIcon(QIcon(str(ICONS / "app.svg")))
    return application


def _wait_for_paint(window: Window) -> None:
    deadline = time.monotonic() + FIRST_PAINT_PATIENCE
    while not window.painted and time.monotonic() < deadline:
        QApplication.processEvents()
