"""Taking a move back from a phone: at once if nobody else loses by it, else if they agree."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from companion.engine.journal import Splice
from companion.engine.referee import Referee
from companion.engine.text import Text, say, say_n
from companion.phones.marks import sent_by

FURTHEST = 12  # gestures; anything older is amended on the laptop

Sharers = Mapping[str, Collection[str]]  # by submission: the seats whose shares went into it


@dataclass(slots=True)
class Request:
    """To undo a seat's last move, and all that has followed it."""

    seat: str
    move: Text
    gestures: int
    later: int  # moves
    awaited: set[str]  # the seats that would lose a move; with none, any other may agree
    id: str = field(default_factory=lambda: uuid4().hex)

    @property
    def asks(self) -> bool:
        return bool(self.later or self.awaited)

    def words(self, who: Text) -> Text:
        if not self.later:
            return say("{who} asks to take back “{move}”.", who=who, move=self.move)
        return say_n(
            "{who} asks to take back “{move}”, and the {n} move since.",
            "{who} asks to take back “{move}”, and the {n} moves since.",
            self.later,
            who=who,
            move=self.move,
        )

    def carry_out(self, referee: Referee[Any]) -> None:
        for _ in range(self.gestures):
            referee.undo()


def last_move_of(referee: Referee[Any], seat: str, sharers: Sharers) -> Request | None:
    later: list[Splice] = []
    for splice in referee.past.done[: -FURTHEST - 1 : -1]:
        if splice.removed or referee.damage:
            return None
        owners = _owners(referee, splice, sharers)
        if owners == {seat} or (seat in owners and sent_by(splice)):
            # A late reply may have been put in ahead of it.
            position = splice.position
            for each in reversed(later):
                position += len(each.added) if each.position <= position else 0
            actors = [referee.game.actor(played.move) for played in splice.added]
            own = actors.index(seat) if seat in actors and len(owners) > 1 else 0
            move = referee.game.describe(referee.state_at(position + own), splice.added[own].move)
            undone = (splice, *later)
            others = {each for s in undone for each in _owners(referee, s, sharers) if each}
            moves = sum(len(each.added) for each in later)
            return Request(seat, move, len(later) + 1, moves, others - {seat})
        later.append(splice)
    return None


def _owners(referee: Referee[Any], splice: Splice, sharers: Sharers) -> set[str | None]:
    """A move made by several phones belongs to them all, whichever pressed last."""
    actors = {referee.game.actor(played.move) for played in splice.added}
    if seat := sent_by(splice):
        return {seat, *sharers.get(splice.id, ()), *filter(None, actors)}
    return {*actors}
