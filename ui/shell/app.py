"""Starts Qt, paints the first screen, and only then loads the slow parts."""

import os
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from companion import cli
from companion.engine.text import say
from ui import system
from ui.shell.collector import Collector
from ui.shell.preferences import Preferences
from ui.shell.safety import single
from ui.shell.warm_up import warm_up
from ui.shell.window import Window
from ui.widgets.theme import ICONS, STYLE

FIRST_PAINT_PATIENCE = 0.5  # seconds


class Application(QApplication):
    """macOS names a double-clicked file in an event, where the others use the command line."""

    given = Signal()

    def __init__(self) -> None:
        self.records: list[Path] = []  # yet to be opened
        super().__init__(["defcon-companion", "-style", STYLE])

    def take(self, records: list[Path]) -> None:
        self.records += records
        self.given.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.take([Path(event.file())])
        return super().event(event)


def run(launch: cli.Window) -> int:
    application = _start_qt(launch.language)
    claim = single.Claim(launch.saves)
    if claim.contested and claim.knock(launch.records):
        if launch.share:
            open_already = say("The app is already open. Choose “Invite phones” in its menu.")
            return system.complain(open_already, launch.language)
        return 0
    window = Window(launch.saves, Preferences(language=launch.language))
    _show(window)
    _wait_for_paint(window)

    import signal

    from ui.shell import tasks
    from ui.shell.safety import unexpected_errors

    application.setWindowIcon(QIcon(str(ICONS / "app.svg")))
    application.records += launch.records
    application.given.connect(partial(_open_records, application, window))
    claim.knocked.connect(application.take)
    claim.knocked.connect(lambda: single.bring_forward(window))
    window.storage.moved.connect(claim.follow)
    # A copy that is closing must not answer for one that is starting.
    window.closed.connect(claim.release)
    application.setQuitOnLastWindowClosed(False)
    window.closed.connect(application.exit)
    started = None

    def begin() -> None:
        nonlocal started
        _open_library(application, window, claim)
        if launch.share:
            from ui.shell.share_at_launch import share_at_launch

            started = tasks.soon(share_at_launch(window, *launch.share))

    with unexpected_errors.watched(window.context):
        # Every move is already saved, so Ctrl+C may simply end the process.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if window.isVisible():
            QTimer.singleShot(0, begin)
            application.exec()
        tasks.finish()
    claim.release()
    return 0 if not launch.share or (started and started.done() and started.result()) else 1


def _show(window: Window) -> None:
    """On a small screen, the desktop sizes the first window: Wayland hides its panels from us."""
    room = window.screen().availableSize() * 0.9
    if window.preferences.layout("window") or window.size().boundedTo(room) == window.size():
        window.show()
    else:
        window.resize(window.size().boundedTo(room))
        window.showMaximized()


def _open_library(application: Application, window: Window, claim: single.Claim) -> None:
    collector = Collector(window)
    window.open_library()
    collector.spare_what_is_loaded()
    warm_up(window, collector.spare_what_is_loaded)
    claim.listen()
    _open_records(application, window)


def _open_records(application: Application, window: Window) -> None:
    records, application.records = application.records, []
    if records:
        from ui.shell.safety import exchange

        exchange.open_files(window.context, records)


def _start_qt(language: str | None) -> Application:
    def explain(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            from PySide6.QtCore import QLibraryInfo

            plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
            error = RuntimeError(message.partition("\n")[0])
            # Qt aborts as soon as this returns.
            os._exit(system.complain(system.why_qt_cannot_start(plugins, error), language, error))

    qInstallMessageHandler(explain)
    application = Application()
    qInstallMessageHandler(None)
    application.setApplicationName("DEFCON Companion")
    application.setDesktopFileName("defcon-companion")
    return application


def _wait_for_paint(window: Window) -> None:
    deadline = time.monotonic() + FIRST_PAINT_PATIENCE
    while not window.painted and time.monotonic() < deadline:
        QApplication.processEvents()
