"""Names for places in a game's journal. Unlike a revision, one means the same after a restart."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion.engine.errors import Overtaken
from companion.engine.journal import Splice
from companion.engine.referee import Referee
from companion.engine.text import say


class MovedOn(Overtaken):
    def __init__(self) -> None:
        super().__init__(say("The game has moved on since that was chosen."))


@dataclass(frozen=True, slots=True)
class Since:
    position: int  # where the log's end at that time is now
    splices: Sequence[Splice]


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def mark_of(referee: Referee[Any]) -> str:
    return _mark(referee.past.done)


def since(referee: Referee[Any], mark: str) -> Since | None:
    """What has been played since. None if anything was undone or amended instead."""
    done, count = referee.past.done, mark.partition("-")[0]
    if not (count.isascii() and count.isdecimal()) or mark != _mark(done[: int(count)]):
        return None
    splices = done[int(count) :]
    if any(splice.removed for splice in splices):
        return None
    position = len(referee.entries) - sum(len(splice.added) for splice in splices)
    for splice in splices:
        if splice.position < position:
            position += len(splice.added)
    return Since(position, splices)


def submission_of(seat: str, sent: str) -> str:
    return f"{seat}:{sent}"


def sent_by(splice: Splice) -> str | None:
    """The seat from whose phone it came."""
    seat, colon, _ = splice.id.partition(":")
    return seat if colon else None


def _mark(done: Sequence[Splice]) -> str:
    return f"{len(done)}-{digest(done[-1].id if done else '')}"
