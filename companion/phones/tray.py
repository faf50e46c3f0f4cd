"""Where the parts of a move wait until every seat that shares it has given its own."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from companion.engine.errors import Overtaken
from companion.engine.referee import MEMORY, Referee
from companion.engine.seat_forms import Company, Part
from companion.engine.text import say


class Tray:
    """Nothing here is saved, and any change to the game empties it."""

    def __init__(
        self,
        referee: Referee[Any],
        present: Callable[[], Iterable[str]] = tuple,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self._referee, self._present, self._on_change = referee, present, on_change
        self._revision = referee.revision
        self._parts: dict[str, Part] = {}
        self._submissions: deque[str] = deque(maxlen=MEMORY)

    def company(self, seen: int) -> Company:
        current = seen == self._revision == self._referee.revision
        return Company(frozenset(self._present()), dict(self._parts) if current else {})

    def has_taken(self, submission: str) -> bool:
        return submission in self._submissions

    def take(self, seat: str, part: Part, submission: str, seen: int) -> None:
        if seen != self._referee.revision:
            raise Overtaken(say("The game has moved on since that was chosen."))
        self._parts = {**self.company(seen).parts, seat: part}
        self._revision = seen
        self._submissions.append(submission)
        self._on_change()
