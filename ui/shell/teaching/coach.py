"""Teaches one open game: keeps its place in the lessons and, in practice, plays the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from companion.engine.course import Lesson, Practice
from companion.engine.learning import Learning, Place, others_move
from companion.engine.moves import Move
from companion.saves.saved_game import SavedGame
from ui.shell.preferences import Preferences
from ui.widgets.table import Table

PAUSE = 1200  # milliseconds before each of the app's moves, so that it can be followed


class Coach(QObject):
    changed = Signal()  # a card was turned

    def __init__(self, preferences: Preferences, saved: SavedGame, table: Table[Any]) -> None:
        super().__init__()
        self._preferences, self._table = preferences, table
        self._key, self._trial = f"lessons/{saved.identity}", saved.tutorial
        self.dice = Random()
        self.replying = False  # whether the move being played is the app's
        self._timer = QTimer(self, singleShot=True, interval=PAUSE)
        self._timer.timeout.connect(self.play_for_the_others)
        table.practice = self.practice
        table.referee.staged = len(self.practice.opening) if self.practice else 0
        self.learning = Learning(
            table.referee,
            self._lessons(),
            self._kept(),
            self._keep,
            is_practice=bool(self.practice),
        )
        self.learning.subscribe(self.changed.emit)
        table.changed.connect(self._follow)
        self._follow()

    @cached_property
    def practice(self) -> Practice[Any] | None:
        """An older release's tutorial has another setup: it opens as a game with lessons."""
        course = self._table.game.course() if self._trial else None
        same = course and course.practice.setup == self._table.referee.setup
        return course.practice if course and same else None

    @property
    def others_move(self) -> Sequence[Move]:
        table = self._table
        if self.practice is None or table.position is not None or table.read_only:
            return ()
        return others_move(table.game, self.practice, table.state, self.dice)

    def play_for_the_others(self) -> None:
        if moves := self.others_move:
            self.replying = True
            try:
                self._table.play(*moves)
            finally:
                self.replying = False

    def stop(self) -> None:
        self._timer.stop()
        self.learning.stop()

    def _follow(self) -> None:
        """After an undo the app waits to be asked, or nothing of its own could be taken back."""
        self._timer.stop()
        table = self._table
        if self.practice is None:
            return
        if not (table.referee.redo_label or self.practice.waits(table.state)):
            self._timer.start()

    def _lessons(self) -> Iterator[Lesson[Any]]:
        if source := self.practice or self._table.game.course():
            yield from source.lessons

    def _kept(self) -> Place:
        switch, open_, *read = [*self._preferences.words(self._key).split(" "), ""]
        return Place(switch == "on" if switch else self._trial, tuple(read), open_)

    def _keep(self, place: Place) -> None:
        words = "on" if place.on else "off", place.open, *place.read
        self._preferences.set(self._key, " ".join(words))


class UnkeptFacts:
    """Box facts in practice: the owner's are neither read nor changed."""

    def __init__(self) -> None:
        self._facts: dict[str, Any] = {}

    def all(self) -> dict[str, Any]:
        return {key: value for key, value in self._facts.items() if value is not None}

    def get(self, key: str) -> Any:
        return self._facts.get(key)

    def remember(self, key: str, value: Any) -> None:
        self._facts[key] = value
