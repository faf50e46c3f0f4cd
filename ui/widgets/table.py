"""An open game as its widgets see it: a state to draw, and somewhere to send moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic

from PySide6.QtCore import QObject, QTimer, Signal

from companion.engine import history
from companion.engine.amending import Amendment
from companion.engine.course import Practice
from companion.engine.deciding import offered
from companion.engine.decisions import Decision
from companion.engine.entering import Entering
from companion.engine.errors import Impossible, Objected, Refusal
from companion.engine.game import StateT
from companion.engine.history import Entry, Played, Preview
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move
from companion.engine.recalling import LONGEST_GESTURE, ways
from companion.engine.referee import Referee
from companion.engine.remembering import Facts as Facts
from companion.engine.text import say

Callback = Callable[[], object]

_PHONES_FIRST = 80  # milliseconds, in which they hear of a move and ask for what follows it


@dataclass(eq=False)
class Rewrite(Generic[StateT]):
    """Moves being entered at an earlier place in the log. Nothing is saved until it is accepted."""

    remove: int
    entries: list[Entry[StateT]] = field(default_factory=list)
    entering: Entering = field(default_factory=Entering)
    # When amending, the form stays open, and one of its buttons gives the replacement.
    amending: bool = False
    replacement: tuple[Move, ...] = ()
    button: str = ""

    @property
    def moves(self) -> list[Move]:
        return [*(entry.move for entry in self.entries), *self.replacement]


class Table(QObject, Generic[StateT]):
    """Shows the present, or the past; so the forms that play a move also amend one."""

    changed = Signal()
    replaced = Signal()  # an amended move has another replacement
    worked_out = Signal()  # a long sum, which the same state now shows
    refused = Signal(object, object)  # the Refusal, and a callable that tries again or overrules
    topic_wanted = Signal(str)  # open the reference there
    page_wanted = Signal(str)  # open one of the game's pages; "" goes back to the board

    def __init__(self, referee: Referee[StateT], facts: Facts) -> None:
        super().__init__()
        self.referee = referee
        self.game = referee.game
        self.facts = facts
        self.position: int | None = None  # None: the present
        self.practice: Practice[StateT] | None = None  # in which the app plays every other seat
        self.rewrite: Rewrite[StateT] | None = None
        self._entering, self._moves = Entering(), len(referee.entries)
        self._offered = remembering_the_last(offered)
        self._own: Callback | None = None  # the change under way is this window's, and calls this
        self._entering.follow((), self.game.overview(referee.state).moment)
        self.has_phones = False
        self._soon = QTimer(self, singleShot=True, interval=_PHONES_FIRST)
        self._soon.timeout.connect(self.changed)
        self.changed.connect(self._soon.stop)
        self._stop_following = referee.subscribe(self._follow)

    def close(self) -> None:
        self._stop_following()
        self._soon.stop()

    @property
    def entries(self) -> Sequence[Entry[StateT]]:
        """The moves that lead to `state`."""
        if self.position is None:
            return self.referee.entries
        added = self.rewrite.entries if self.rewrite else []
        return self.referee.entries[: self.position] + added

    @property
    def state(self) -> StateT:
        entries = self.entries
        return entries[-1].after if entries else self.referee.opening

    @property
    def decisions(self) -> Sequence[Decision]:
        found = self._offered(self.game, self.state)
        if self.practice is None or self.position is not None:
            return found
        seats, withheld = (self.practice.learner, None), self.practice.withheld(self.state)
        return [each for each in found if each.seat in seats and each.id not in withheld]

    @property
    def entering(self) -> Entering:
        """The answers for `state`. Those for the present wait while the past is shown."""
        if self.position is None:
            return self._entering
        return self.rewrite.entering if self.rewrite else Entering()

    @property
    def read_only(self) -> bool:
        return self.referee.damage is not None or (self.position is not None and not self.rewrite)

    @property
    def amending(self) -> bool:
        return self.rewrite is not None and self.rewrite.amending and not self.rewrite.entries

    @property
    def enter_accepts(self) -> bool:
        """Once the log has a change to accept, Enter must not play another move into it."""
        return self.rewrite is not None and bool(self.rewrite.remove or self.rewrite.entries)

    def preview(self, *moves: Move) -> Preview[StateT]:
        return history.preview(self.game, self.state, moves)

    def play(
        self, *moves: Move, first: Callback | None = None, then: Callback | None = None
    ) -> bool:
        """Plays one gesture. A refusal is shown by the shell, which offers to overrule.

        Once the moves are played, even if that takes an overruling or a retry, `first` runs, the
        screen is redrawn, and `then` runs.
        """
        return self._attempt(lambda overrule: self._play(moves, overrule), first, then)

    def undo(self) -> None:
        if self.rewrite and self.rewrite.entries:
            self.rewrite.entries.pop()
            self.changed.emit()
        else:
            self._attempt(lambda _: self._now().undo(), self._entering.clear)

    def redo(self) -> None:
        self._attempt(lambda _: self._now().redo(), self._entering.clear)

    def look_back(self, position: int) -> None:
        self.position, self.rewrite = position, None
        self.changed.emit()

    def begin_rewrite(self, position: int, remove: int, moves: Sequence[Move] = ()) -> None:
        before = self.referee.state_at(position)
        entries = list(history.unfold(self.game, before, map(Played, moves)))
        self.position, self.rewrite = position, Rewrite(remove, entries)
        self.changed.emit()

    def amend(self, position: int) -> None:
        """Opens the form that made the move, filled in. It replaces all that its button plays."""
        entries = self.referee.entries[position : position + LONGEST_GESTURE]
        found = ways(self.game, entries[0].before, [entry.move for entry in entries])
        self.position, self.rewrite = position, Rewrite(1, amending=True)
        if way := min(found, key=lambda way: way.count, default=None):
            self.rewrite.remove, self.rewrite.button = way.count, way.button.id
            self.rewrite.entering.answer(way.filled.decision, way.filled.answers)
            self.rewrite.entering.chosen = way.filled.decision.address
        self.changed.emit()

    def replace_with(self, moves: Sequence[Move], button: str) -> None:
        assert self.rewrite is not None
        self.rewrite.button = button or self.rewrite.button
        if tuple(moves) != self.rewrite.replacement:
            self.rewrite.replacement = tuple(moves)
            self.replaced.emit()

    def amendment(self) -> Amendment[StateT]:
        assert self.rewrite is not None and self.position is not None  # noqa: PT018
        return self.referee.propose(self.position, self.rewrite.remove, self.rewrite.moves)

    def accept(self, amendment: Amendment[StateT]) -> None:
        self._attempt(lambda _: self.referee.accept(amendment), self._entering.clear)

    def return_to_now(self) -> None:
        self.position, self.rewrite = None, None
        self.changed.emit()

    def _now(self) -> Referee[StateT]:
        if self.position is not None:
            raise Impossible(say("This is the table as it stood. Go back to now to play."))
        return self.referee

    def _follow(self) -> None:
        """A move from a phone leaves the laptop where it is in the log, while that can last."""
        self._follow_answers()
        position = self.position
        stays = (
            self._own is None
            and position is not None
            and position <= len(self.referee.entries) - len(self.referee.last_gesture)
            and (self.rewrite is None or self.referee.amendable(position))
        )
        if stays:
            self.changed.emit()
        elif self.has_phones and self._own is None and position is None:
            # Redrawing takes a frame or two, and it is not the laptop that somebody is watching.
            self._soon.start()
        else:
            self.return_to_now()

    def _follow_answers(self) -> None:
        """A phone's move takes only the answers that were begun for that same decision."""
        referee, game, entering = self.referee, self.game, self._entering
        before, self._moves = self._moves, len(referee.entries)
        if self._own is not None:
            self._own()
        elif self._moves <= before:
            entering.clear()
        else:
            for entry in referee.last_gesture[:1]:
                for recalled in game.recall(entry.before, entry.move, ()):
                    if recalled.seat == game.actor(entry.move):
                        entering.drop(recalled.address)
        entering.follow(self._offered(game, referee.state), game.overview(referee.state).moment)

    def _play(self, moves: Sequence[Move], overrule: bool) -> None:
        if self.rewrite is None:
            self._now().play(*moves, overrule=overrule)
            return
        entries = list(history.unfold(self.game, self.state, map(Played, moves)))
        if not overrule and (objections := self.preview(*moves).objections):
            raise Objected(objections)
        assert self._own is not None
        self._own()
        self.rewrite.entries += entries
        self.changed.emit()

    def _attempt(
        self,
        change: Callable[[bool], None],
        first: Callback | None = None,
        then: Callback | None = None,
        overrule: bool = False,
    ) -> bool:
        try:
            self._own = first or (lambda: None)
            change(overrule)
        except Refusal as refusal:
            insist = overrule or isinstance(refusal, Objected)
            self.refused.emit(refusal, lambda: self._attempt(change, first, then, insist))
            return False
        finally:
            self._own = None
        if then is not None:
            then()
        return True
