"""Replays a long game off the window's thread, behind a screen that says so."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent

from companion.engine.referee import Referee
from companion.engine.text import say
from ui.widgets.labels import Label

# About as many as replay in the blink of an eye.
MOVES_AT_ONCE = 400


class Opening(Label):
    """`then` gets the outcome on the window's thread, as soon as this screen is in front."""

    _done = Signal(object)

    def __init__(
        self, load: Callable[[], Referee[Any]], then: Callable[[Future[Referee[Any]]], object]
    ) -> None:
        super().__init__(say("Opening the game…"), "title")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._then = then
        self._waiting: Future[Referee[Any]] | None = None
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        threading.Thread(target=self._work, args=(load,), daemon=True).start()

    def _work(self, load: Callable[[], Referee[Any]]) -> None:
        outcome: Future[Referee[Any]] = Future()
        try:
            outcome.set_result(load())
        except Exception as error:  # raised again on the window's thread
            outcome.set_exception(error)
        with suppress(RuntimeError):  # the screen is gone
            self._done.emit(outcome)

    def _deliver(self, outcome: Future[Referee[Any]]) -> None:
        if self.isVisible():
            self._then(outcome)
        else:
            self._waiting = outcome

    def showEvent(self, event: QShowEvent) -> None:
        if self._waiting is not None:  # it came while another screen lay on top
            self._done.emit(self._waiting)
