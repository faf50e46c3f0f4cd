"""What the phones at one game have in common. None of it is saved."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from companion.engine import changes
from companion.engine.form_parts import Share
from companion.engine.forms import FormContext
from companion.engine.learning import Learning
from companion.engine.referee import Referee
from companion.engine.replies import Offerings
from companion.engine.text import Text, say
from companion.phones.undoing import FURTHEST, Request


@dataclass(frozen=True, slots=True)
class News:
    """Something that the log no longer shows, told to every phone once."""

    words: Text
    details: tuple[Text, ...] = ()
    id: str = field(default_factory=lambda: uuid4().hex[:12])


class Room:
    def __init__(
        self,
        referee: Referee[Any],
        with_phones: Collection[str] = (),
        remembered: Callable[[str], object] = lambda _: None,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`with_phones` are the seats that have ever come: a form must not change as one dozes."""
        self.referee, self.game, self.offerings = referee, referee.game, Offerings(referee)
        self.with_phones, self.remembered, self.changed = with_phones, remembered, on_change
        self.shares: dict[str, Share] = {}  # handed in since the last move
        self.sharers: dict[str, frozenset[str]] = {}  # by submission
        self.request: Request | None = None
        self.learning: Learning | None = None
        self.news: deque[News] = deque(maxlen=FURTHEST)
        self.answered: dict[str, dict[str, Any]] = {}  # by submission, for those sent again
        self._done, self._entries = len(referee.past.done), list(referee.entries)
        referee.subscribe(self._follow)

    def context(self, seat: str, *, alone: bool = False) -> FormContext:
        present = {seat, *self.shares, *(() if alone else self.with_phones)}
        return FormContext(seat, frozenset(present), dict(self.shares), self.remembered)

    def teach(self, learning: Learning) -> None:
        self.learning = learning
        learning.subscribe(self.changed)

    def tell(self, words: Text, *details: Text) -> None:
        self.news.append(News(words, details))

    def turn_down(self, request: Request) -> None:
        if self.request is request:
            self.request = None
            self.tell(say("“{move}” stands.", move=request.move))
            self.changed()

    def _follow(self) -> None:
        past, entries = self.referee.past, self._entries
        if len(past.done) < self._done and not past.undone[0].removed:
            splice = past.undone[0]
            gone = entries[splice.position : splice.position + len(splice.added)]
            move = self.game.describe(gone[0].before, gone[0].move)
            self.tell(say("Taken back: {move}", move=move), *changes.put_back(gone))
        elif len(past.done) < self._done or past.done[-1].removed:
            self._tell_of_a_change(say("The log was changed on the laptop."))
        elif (last := past.done[-1]).position < len(entries):
            move = self.game.describe(self.referee.state_at(last.position), last.added[0].move)
            self._tell_of_a_change(say("Put in its place in the log: {move}", move=move))
        self._done, self._entries = len(past.done), list(self.referee.entries)
        self.shares, self.request = {}, None
        self.changed()

    def _tell_of_a_change(self, words: Text) -> None:
        before = self._entries[-1].after if self._entries else self.referee.opening
        self.tell(words, *changes.between(self.game, before, self.referee.state))
