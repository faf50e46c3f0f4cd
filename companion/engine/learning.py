"""A table's place in its lessons, and the app's own moves in practice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Any

from companion.engine import history
from companion.engine.course import Lesson, Practice
from companion.engine.game import AnyGame
from companion.engine.moves import Move
from companion.engine.referee import Referee
from companion.engine.text import Text, say


@dataclass(frozen=True, slots=True)
class Place:
    """What outlasts a restart."""

    on: bool = False
    read: tuple[str, ...] = ()  # oldest first
    open: str = ""  # the last card on show, which stays until it is read or another is due


class Learning:
    """`lesson` is the one card that the window, the television and the phones all show."""

    def __init__(
        self,
        referee: Referee[Any],
        lessons: Iterable[Lesson[Any]],
        place: Place,
        keep: Callable[[Place], None] = lambda _: None,
        *,
        is_practice: bool = False,
    ) -> None:
        self._is_practice = is_practice
        self._referee, self._keep, self._given = referee, keep, lessons
        # A later release may have dropped a card.
        self.place = replace(place, read=tuple(id for id in place.read if id in self._lessons))
        self._back = 0  # how many read cards the table has turned back over
        self._listeners: list[Callable[[], None]] = []
        self.stop = referee.subscribe(self._follow)
        self._follow()

    @cached_property
    def _lessons(self) -> dict[str, Lesson[Any]]:
        """Gone through only once they are wanted, so a game without them opens sooner."""
        return {lesson.id: lesson for lesson in self._given}

    @property
    def waiting(self) -> list[Lesson[Any]]:
        """Due and unread. One whose moment passes comes back when it is next due."""
        if not self.place.on:
            return []
        state, read = self._referee.state, self.place.read
        over = self._referee.game.result(state) is not None
        unread = [each for each in self._lessons.values() if each.id not in read]
        due = [each for each in unread if (each.task or not over) and each.due(state)]
        left_open = [each for each in unread if each.id == self.place.open and not each.task]
        return due if due or over else left_open

    @property
    def lesson(self) -> Lesson[Any] | None:
        if self._back:
            return self._lessons[self.place.read[-self._back]]
        return next(iter(self.waiting), None)

    @property
    def onward(self) -> Text:
        """The caption of the button that puts this card away."""
        cards = list(takewhile(lambda each: not each.task, waiting := self.waiting))
        # The first task stays on show, so nothing behind it comes next.
        # Nor does anything behind a pause: the table plays first.
        run = len(list(takewhile(lambda each: not each.pause, cards)))
        ahead = self._back + min(len(waiting), run + 1) - 1
        if ahead == 0 and len(waiting) > 1 and waiting[0].pause:
            return say("Done: next card")
        return say("Next card ({n} more)", n=ahead) if ahead > 0 else say("Got it")

    @property
    def changes_title(self) -> Text:
        """Over what the last move changed. Practice has no board."""
        return say("What changed") if self._is_practice else say("Move on the board")

    @property
    def can_go_back(self) -> bool:
        return self.place.on and self._back < len(self.place.read)

    def forward(self, seen: str | None = None) -> None:
        """Two players may put the same card away at once: `seen` is the one that they meant."""
        lesson = self.lesson
        if lesson is None or lesson.task or seen not in (None, lesson.id):
            return
        if self._back:
            self._back -= 1
            self._change(self.place)
        else:
            self._change(replace(self.place, read=(*self.place.read, lesson.id)))

    def back(self, seen: str | None = None) -> None:
        self._back += self.can_go_back and seen in (None, self.lesson and self.lesson.id)
        self._change(self.place)

    def switch(self) -> None:
        self._back = 0
        self._change(replace(self.place, on=not self.place.on))

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Told when a card is turned; a move is the referee's to tell. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _change(self, place: Place) -> None:
        self.place = place
        self._follow()
        self._keep(self.place)
        for listener in list(self._listeners):
            listener()

    def _follow(self) -> None:
        if (waiting := self.waiting) and waiting[0].id != self.place.open:
            self.place = replace(self.place, open=waiting[0].id)
            self._keep(self.place)


def others_move(
    game: AnyGame, practice: Practice[Any], state: object, dice: Random
) -> Sequence[Move]:
    """Empty when the game waits for the learner."""
    offered = () if game.result(state) else practice.others(state, dice)
    legal = (moves for moves in offered if history.preview(game, state, moves, advice=False).legal)
    return next(legal, ())
