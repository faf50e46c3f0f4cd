"""An unexpected exception is logged and owned up to, and the game goes on."""

from __future__ import annotations

import logging
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog

from companion.engine.errors import Refusal
from companion.engine.text import say, verbatim
from ui import logbook
from ui.shell.context import Context
from ui.widgets.buttons import Button
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.theme import px

# A fault in painting comes back as soon as the dialog goes, and must not bring it back for ever.
QUIET = 2.0  # seconds

log = logging.getLogger(__name__)


@contextmanager
def watched(context: Context) -> Iterator[Watch]:
    watch = Watch(context)
    hooks = sys.excepthook, threading.excepthook
    sys.excepthook = lambda _kind, error, _trace: watch.report(error)
    threading.excepthook = lambda failed: watch.report(failed.exc_value)
    try:
        with logbook.kept():
            yield watch
    finally:
        sys.excepthook, threading.excepthook = hooks


class Watch(QObject):
    _happened = Signal(object)

    def __init__(self, context: Context) -> None:
        self._owner = context.notice.window()
        super().__init__(self._owner)
        self._context = context
        self._dialog: QDialog | None = None
        self._last: tuple[object, float] = (None, 0.0)
        # Queued: the fault may be in another thread, or half-way through a paint.
        self._happened.connect(self._own_up, Qt.ConnectionType.QueuedConnection)

    def report(self, error: BaseException | None) -> None:
        if error is not None:
            self._happened.emit(error)
            if not isinstance(error, Refusal):
                log.error("Unexpected exception in %s", logbook.versions(), exc_info=error)

    def _own_up(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            self._context.notice.warn(error.text)
            return
        where = traceback.format_tb(error.__traceback__)[-1:]
        repeated = where == self._last[0] and time.monotonic() - self._last[1] < QUIET
        if self._dialog is None and self._owner.isVisible():
            self._last = (where, time.monotonic())
            if not repeated:
                self._dialog = self._build(error)
                self._dialog.open()

    def _build(self, error: BaseException) -> QDialog:
        dialog = QDialog(self._owner)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = say("Something went wrong")
        dialog.setWindowTitle(tr(title))
        dialog.setAccessibleName(tr(title))
        details = "\n".join([logbook.versions(), "".join(traceback.format_exception(error))])
        copy = partial(QApplication.clipboard().setText, details)
        playing = self._context.storage.playing
        # The way out when it is the last move that cannot be drawn.
        undo = playing is not None and playing.referee.undo_label is not None
        carry_on = Button(say("Carry on"), dialog.reject, "primary")
        apology = say(
            "The app met an error of its own. Nothing that was saved is lost, and play goes on "
            "from the last saved move. See whether your action went through before you repeat "
            "it."
        )
        dialog.setLayout(
            column(
                Label(title, "title"),
                Paragraph(apology),
                panel(Paragraph(verbatim(f"{type(error).__name__}: {error}"[:300]), "muted")),
                Paragraph(say("The details are in “{file}”.", file=str(logbook.path())), "small"),
                row(
                    Button(say("Copy the details"), copy, "quiet"),
                    STRETCH,
                    Button(say("Undo the last move"), dialog.accept) if undo else None,
                    carry_on,
                ),
                gap=12,
                margin=20,
            )
        )
        dialog.setMinimumWidth(px(600))
        dialog.resize(dialog.minimumWidth(), dialog.heightForWidth(dialog.minimumWidth()))
        dialog.finished.connect(lambda undo: self._carry_on(undo=bool(undo)))
        carry_on.setFocus()
        return dialog

    def _carry_on(self, *, undo: bool) -> None:
        self._dialog = None
        self._last = (self._last[0], time.monotonic())
        context = self._context
        if context.storage.playing is None:
            return
        if not _survives(partial(self._from_the_file, undo=undo)):
            context.go.home()
            context.notice.warn(
                say("That game cannot be shown just now. It is safe in the library.")
            )

    def _from_the_file(self, *, undo: bool) -> None:
        context = self._context
        assert context.storage.playing is not None
        playing = context.storage.playing
        try:
            stored = context.storage.library.open(playing.saved.id)
            if undo:
                stored.undo()
        except Refusal as refusal:
            context.notice.warn(refusal.text)
            return
        mine = playing.referee
        if stored.past.done == mine.past.done and not context.go.at_home:
            context.go.rebuild()  # the same game: phones, scoreboard and clock run on
        else:
            context.go.resume(playing.saved.id)


def _survives(action: Callable[[], object]) -> bool:
    try:
        action()
    except Exception:
        log.exception("The game could not be shown again")
        return False
    return True
