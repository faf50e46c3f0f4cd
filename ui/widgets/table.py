"""An open game as its widgets see it: a state to draw, and somewhere to send moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol

from PySide6.QtCore import QObject, Signal

from companion.engine import history
from companion.engine.amending import Amendment
from companion.engine.errors import Impossible, Objected, Refusal
from companion.engine.game import StateT
from companion.engine.history import Entry, Played, Preview
from companion.engine.moves import Move
from companion.engine.referee import Referee
from companion.engine.text import say


class Facts(Protocol):
    """What the owner has entered from one game's box, remembered for later games."""

    def get(self, key: str) -> Any:
        """The JSON value, or None if it was never entered."""

    def remember(self, key: str, value: Any) -> None:
        """None forgets."""

    def all(self) -> dict[str, Any]: ...


@dataclass
class Draft(Generic[StateT]):
    """Moves being entered at an earlier place in the log. Nothing is saved until it is accepted."""

    remove: int
    entries: list[Entry[StateT]] = field(default_factory=list)
    amending: bool = False  # what is removed awaits its replacement


class Table(QObject, Generic[StateT]):
    """Shows the present, or the past; so the forms that play a move also amend one."""

    changed = Signal()
    refused = Signal(object, object)  # the Refusal, and a callable that tries again or overrules
    topic_wanted = Signal(str)  # open the reference there
    page_wanted = Signal(str)  # open one of the game's pages; "" goes back to the board

    def __init__(self, referee: Referee[StateT], facts: Facts) -> None:
        super().__init__()
        self.referee = referee
        self.game = referee.game
        self.facts = facts
        self.position: int | None = None  # None: the present
        self.draft: Draft[StateT] | None = None
        self._changing = False  # the change under way is this window's own
        self.close = referee.subscribe(self._follow)

    @property
    def entries(self) -> Sequence[Entry[StateT]]:
        """The moves that lead to `state`."""
        if self.position is None:
            return self.referee.entries
        return self.referee.entries[: self.position] + (self.draft.entries if self.draft else [])

    @property
    def state(self) -> StateT:
        entries = self.entries
        return entries[-1].after if entries else self.referee.opening

    @property
    def read_only(self) -> bool:
        return self.referee.damage is not None or (self.position is not None and not self.draft)

    @property
    def amended(self) -> Move | None:
        """The logged move whose replacement is yet to be entered: a form may start from it."""
        draft = self.draft
        if self.position is None or draft is None or draft.entries or not draft.amending:
            return None
        return self.referee.entries[self.position].move

    def preview(self, *moves: Move) -> Preview[StateT]:
        return history.preview(self.game, self.state, moves)

    def play(self, *moves: Move, then: Callable[[], object] | None = None) -> bool:
        """Plays one gesture. A refusal is shown by the shell, which offers to overrule.

        `then` runs once the moves are played, even if that takes an overruling or a retry.
        """
        return self._attempt(lambda overrule: self._play(moves, overrule), then)

    def undo(self) -> None:
        if self.draft and self.draft.entries:
            self.draft.entries.pop()
            self.changed.emit()
        else:
            self._attempt(lambda _: self.referee.undo())

    def redo(self) -> None:
        self._attempt(lambda _: self.referee.redo())

    def look_back(self, position: int) -> None:
        self.position, self.draft = position, None
        self.changed.emit()

    def begin_draft(self, position: int, remove: int, moves: Sequence[Move] = ()) -> None:
        before = self.referee.state_at(position)
        entries = list(history.unfold(self.game, before, map(Played, moves)))
        self.position, self.draft = position, Draft(remove, entries)
        self.changed.emit()

    def amend(self, position: int) -> None:
        self.position, self.draft = position, Draft(1, amending=True)
        self.changed.emit()

    def amendment(self) -> Amendment[StateT]:
        assert self.draft is not None and self.position is not None  # noqa: PT018
        moves = [entry.move for entry in self.draft.entries]
        return self.referee.propose(self.position, self.draft.remove, moves)

    def accept(self, amendment: Amendment[StateT]) -> None:
        self._attempt(lambda _: self.referee.accept(amendment))

    def return_to_now(self) -> None:
        self.position, self.draft = None, None
        self.changed.emit()

    def _follow(self) -> None:
        """A move from a phone leaves the laptop where it is in the log, while that can last."""
        position = self.position
        stays = (
            not self._changing
            and position is not None
            and position <= len(self.referee.entries) - len(self.referee.last_gesture)
            and (self.draft is None or self.referee.amendable(position))
        )
        if stays:
            self.changed.emit()
        else:
            self.return_to_now()

    def _play(self, moves: Sequence[Move], overrule: bool) -> None:
        if self.position is None:
            self.referee.play(*moves, overrule=overrule)
            return
        if self.draft is None:
            raise Impossible(say("This is the table as it stood. Go back to now to play."))
        entries = list(history.unfold(self.game, self.state, map(Played, moves)))
        if not overrule and (objections := self.preview(*moves).objections):
            raise Objected(objections)
        self.draft.entries += entries
        self.changed.emit()

    def _attempt(
        self,
        change: Callable[[bool], None],
        then: Callable[[], object] | None = None,
        overrule: bool = False,
    ) -> bool:
        try:
            self._changing = True
            change(overrule)
        except Refusal as refusal:
            insist = overrule or isinstance(refusal, Objected)
            self.refused.emit(refusal, lambda: self._attempt(change, then, insist))
            return False
        finally:
            self._changing = False
        if then is not None:
            then()
        return True
