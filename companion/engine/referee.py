"""Runs one game. The window, the phones and scripts all play through a Referee."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from itertools import takewhile
from typing import Any, Generic
from uuid import uuid4

from companion.engine import amending, history
from companion.engine.amending import Amendment
from companion.engine.errors import Impossible, NotSaved, Objected, Overtaken, Refusal
from companion.engine.game import AnyGame, Game, StateT
from companion.engine.history import Entry, Played, Preview
from companion.engine.journal import Journal, Past, Splice, Summary, Unsaved
from companion.engine.moves import Model, Move, write_move
from companion.engine.overview import Figure
from companion.engine.text import Text, say

# How many refusals are remembered for repeats.
MEMORY = 256


def summarize(game: AnyGame, state: object, moves: int) -> Summary:
    overview = game.overview(state)
    seats = tuple(standing.seat for standing in overview.standings)
    main = [(each.seat.id, figure) for each in overview.standings for figure in each.figures[:1]]
    main += [("", figure) for figure in overview.figures[:2]]
    figures = tuple((owner, Figure(figure.label, figure.value)) for owner, figure in main)
    return Summary(seats, overview.moment, moves, game.result(state), figures)


class Referee(Generic[StateT]):
    """Each change is worked out, then journalled, and only then made and announced."""

    def __init__(
        self,
        game: Game[Any, StateT, Any],
        setup: Model,
        journal: Journal | None = None,
        past: Past | None = None,
    ) -> None:
        past = past or Past()
        self.game = game
        self.setup = setup
        self.journal = journal or Unsaved()
        self.opening = game.start(setup)
        self.entries: list[Entry[StateT]] = []
        self.revision = 0
        self.staged = 0  # the first moves of a practice only lay its position out
        # A damaged game shows what could be read and takes no change, which keeps the rest safe.
        self.damage = past.damage
        self._done = list(past.done)
        self._undone = list(reversed(past.undone))
        self._dropped = list(past.dropped)
        self._accepted = {splice.id for splice in (*past.done, *past.undone, *past.dropped)}
        self._refused: dict[str, Refusal] = {}
        self._listeners: list[Callable[[], None]] = []
        try:
            for entry in history.unfold(game, self.opening, _moves_of(past.done)):
                self.entries.append(entry)
        except Impossible as error:
            self.damage = error.text

    # Looking

    @property
    def state(self) -> StateT:
        return self.state_at(len(self.entries))

    def state_at(self, position: int) -> StateT:
        """The table after that many moves."""
        return self.entries[position - 1].after if position else self.opening

    @property
    def log(self) -> Sequence[Entry[StateT]]:
        """The entries that players are told of."""
        return self.entries[self.staged :] if self.staged else self.entries

    @property
    def summary(self) -> Summary:
        return summarize(self.game, self.state, len(self.entries))

    @property
    def past(self) -> Past:
        undone = tuple(reversed(self._undone))
        return Past(tuple(self._done), undone, tuple(self._dropped), self.damage)

    @property
    def last_gesture(self) -> Sequence[Entry[StateT]]:
        """The entries that the latest change added."""
        if not self._done:
            return ()
        last = self._done[-1]
        return self.entries[last.position : last.position + len(last.added)]

    @property
    def last_action(self) -> Sequence[Entry[StateT]]:
        """The last gesture, from the move that it completes if it is only a detail."""
        if not (self.log and (gesture := self.last_gesture)):
            return ()
        first = start = self._done[-1].position
        while first and self.game.completes(self.entries[first].before, self.entries[first].move):
            first -= 1
        return self.entries[first : start + len(gesture)]

    def taken_back(self) -> list[Played]:
        """Moves that were undone, amended or removed: where discarded dice are found."""
        gone = [p for splice in (*self._dropped, *self._undone) for p in _beyond(splice)]
        return gone + [p for splice in self._done for p in _beyond(splice.reversed())]

    def has_answered(self, submission: str) -> bool:
        return submission in self._accepted or submission in self._refused

    def preview(self, *moves: Move) -> Preview[StateT]:
        return history.preview(self.game, self.state, moves)

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Calls `listener` after every change. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    # Playing

    def play(self, *moves: Move, overrule: bool = False, submission: str | None = None) -> None:
        """Plays one gesture, whole or not at all. A repeated `submission` gets its first answer."""
        if submission in self._accepted:
            return
        if submission in self._refused:
            raise self._refused[submission]
        try:
            amendment = self._work_out(len(self.entries), 0, moves)
            if amendment.objected and not overrule:
                raise Objected([o for _, objections in amendment.objected for o in objections])
        except Refusal as refusal:
            if submission is not None:
                _remember(self._refused, submission, refusal)
            raise
        self.accept(amendment, submission)

    def amendable(self, position: int) -> bool:
        """This round and the last, whose mistakes show when it is counted. Older ones are spent."""
        round_of = self.game.round_of
        return round_of(self.state_at(position)) >= round_of(self.state) - 1

    def propose(self, position: int, remove: int, moves: Sequence[Move]) -> Amendment[StateT]:
        """Works out replacing `remove` moves from `position` on with `moves`."""
        if not 0 <= position <= position + remove <= len(self.entries):
            raise Impossible(say("The log has no such entry."))
        if not self.amendable(position):
            raise Impossible(say("That was over a round ago: correct the table from now on."))
        return self._work_out(position, remove, moves)

    def accept(self, amendment: Amendment[StateT], submission: str | None = None) -> None:
        if amendment.revision != self.revision:
            raise Overtaken(say("The game has moved on since that was chosen."))
        # The splice reaches as far as the last move that gains an "overruled" mark.
        later = amendment.replayed
        reach = max((n for n, (a, b) in enumerate(later, 1) if a.played != b.played), default=0)
        splice = Splice(
            submission or uuid4().hex,
            amendment.position,
            tuple(e.played for e in (*amendment.removed, *(old for old, _ in later[:reach]))),
            tuple(e.played for e in (*amendment.added, *(new for _, new in later[:reach]))),
        )
        if not splice.removed and not splice.added:
            return
        self._commit(self.journal.append, splice, amendment.entries)
        self._accepted.add(splice.id)
        self._done.append(splice)
        self._dropped += reversed(self._undone)
        self._undone.clear()
        self._announce()

    # Undo and redo

    @property
    def _can_undo(self) -> bool:
        return bool(self._done) and self._done[-1].position >= self.staged

    @property
    def undo_label(self) -> Text | None:
        return self._label(self._done[-1]) if self._can_undo and not self.damage else None

    @property
    def redo_label(self) -> Text | None:
        return self._label(self._undone[-1]) if self._undone and not self.damage else None

    def undo(self) -> None:
        if not self._can_undo:
            raise Impossible(say("There is nothing to undo."))
        splice = self._done[-1]
        self._commit(self.journal.undo, splice, self._spliced(splice.reversed()))
        self._undone.append(self._done.pop())
        self._announce()

    def redo(self) -> None:
        if not self._undone:
            raise Impossible(say("There is nothing to redo."))
        splice = self._undone[-1]
        self._commit(self.journal.redo, splice, self._spliced(splice))
        self._done.append(self._undone.pop())
        self._announce()

    def _label(self, splice: Splice) -> Text:
        state = self.state_at(splice.position)
        if not splice.removed:
            # Box facts that were asked on the way are not what the table did.
            moves = [played.move for played in splice.added]
            facts = list(takewhile(self.game.facts_in, moves[:-1]))
            state = history.preview(self.game, state, facts, advice=False).after
            return self.game.describe(state, moves[len(facts)])
        move = self.game.describe(state, splice.removed[0].move)
        return say("Change to the log at “{move}”", move=move)

    def _work_out(self, position: int, remove: int, moves: Sequence[Move]) -> Amendment[StateT]:
        now = datetime.now(UTC)
        return amending.work_out(
            self.game,
            self.state_at(position),
            self.entries[position:],
            revision=self.revision,
            position=position,
            remove=remove,
            # Read back first: a move that the next start could not read must never be stored.
            add=[Played(self.game.read_move(write_move(move)), now) for move in moves],
        )

    def _spliced(self, splice: Splice) -> list[Entry[StateT]]:
        later = self.entries[splice.position + len(splice.removed) :]
        moves = (*splice.added, *(entry.played for entry in later))
        state = self.state_at(splice.position)
        return list(history.unfold(self.game, state, moves, splice.position + 1))

    def _commit(
        self, write: Callable[[Splice, Summary], None], splice: Splice, tail: list[Entry[StateT]]
    ) -> None:
        if self.damage:
            raise NotSaved(say("This game is damaged, so it is kept as it is. Carry on in a copy."))
        state = tail[-1].after if tail else self.state_at(splice.position)
        write(splice, summarize(self.game, state, splice.position + len(tail)))
        self.entries[splice.position :] = tail
        self.revision += 1

    def _announce(self) -> None:
        for listener in list(self._listeners):
            listener()


def _moves_of(splices: Iterable[Splice]) -> list[Played]:
    moves: list[Played] = []
    for splice in splices:
        moves[splice.position : splice.position + len(splice.removed)] = splice.added
    return moves


def _beyond(splice: Splice) -> list[Played]:
    """What a splice brings in, less the moves that it only marks as overruled."""
    before = [played.overruled() for played in splice.removed]
    return [played for played in splice.added if played.overruled() not in before]


def _remember(memory: dict[Any, Any], key: object, value: object) -> None:
    memory[key] = value
    if len(memory) > MEMORY:
        del memory[next(iter(memory))]
