"""One game's journal, in the file of saved games."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from enum import StrEnum
from sqlite3 import Connection
from typing import Any
from uuid import uuid4

from companion.engine.errors import Impossible, Unreadable
from companion.engine.game import AnyGame
from companion.engine.journal import Past, Splice, Summary
from companion.engine.text import Text, say
from companion.saves import forms, glance, recency, sql
from companion.saves.database import Database
from companion.saves.errors import ChangedElsewhere
from companion.saves.record import LARGEST
from companion.saves.sql import Row

Stored = Sequence[Any]  # a splice, as the columns of `sql.SPLICE`

_BESIDE_THE_MOVES = 256 * 1024  # of a record: its setup, name and notes, and a last move

_DROP = "UPDATE splice SET status = ? WHERE game_id = ? AND number > ? AND status = ?"


class Status(StrEnum):
    DONE = "done"
    UNDONE = "undone"
    DROPPED = "dropped"


class SavedJournal:
    """Each change touches the game's row and the end of its journal, however long the game."""

    def __init__(
        self,
        database: Callable[[], Database],
        row: Row,
        stored: Sequence[Stored],
        on_finish: Callable[[], None],
    ) -> None:
        self._database = database  # asked each time: the library may move to another file
        self._on_finish = on_finish
        self.row = row
        self._bytes: int = 0  # of the done moves, in a record
        self._follow(stored)

    def append(self, splice: Splice, summary: Summary) -> None:
        stored = _stored(self._last + 1, splice, Status.DONE)
        growth = _growth(stored)
        size = self._bytes + growth
        if size > LARGEST - _BESIDE_THE_MOVES and growth > 0 and summary.result is None:
            raise Impossible(
                say(
                    "This game is as long as a record can be ({n} MB). It can still be ended.",
                    n=LARGEST // 2**20,
                )
            )
        with self._changing(summary) as connection:
            last_done = self._done[-1] if self._done else 0
            if last_done != self._last:
                connection.execute(
                    _DROP, [Status.DROPPED, self.row["id"], last_done, Status.UNDONE]
                )
            sql.add_splices(connection, self.row["id"], [stored])
        self._last += 1
        self._growth[self._last], self._bytes = growth, size
        self._done.append(self._last)
        self._undone.clear()

    def undo(self, splice: Splice, summary: Summary) -> None:
        self._mark(self._done[-1], Status.UNDONE, summary)
        self._bytes -= self._growth[self._done[-1]]
        self._undone.append(self._done.pop())

    def redo(self, splice: Splice, summary: Summary) -> None:
        self._mark(self._undone[-1], Status.DONE, summary)
        self._done.append(self._undone.pop())
        self._bytes += self._growth[self._done[-1]]

    def settle_in(self, database: Database, past: Past) -> None:
        """Writes the whole game from memory, unless that file already holds it as it stands."""
        with database.writing() as connection:
            if sql.value(connection, "SELECT id FROM game WHERE seal = ?", self.row["seal"]):
                return
            stored = write_whole(connection, self.row, past)
        self._follow(stored)

    def _follow(self, stored: Sequence[Stored]) -> None:
        self._growth = {row[0]: _growth(row) for row in stored}
        self._last = max((row[0] for row in stored if isinstance(row[0], int)), default=0)
        self._done = [row[0] for row in stored if row[2] == Status.DONE]
        self._undone = [row[0] for row in reversed(stored) if row[2] == Status.UNDONE]
        self._bytes = sum(self._growth[number] for number in self._done)

    def _mark(self, number: int, status: Status, summary: Summary) -> None:
        with self._changing(summary) as connection:
            sql.update(
                connection, "splice", {"status": status}, game_id=self.row["id"], number=number
            )

    @contextmanager
    def _changing(self, summary: Summary) -> Iterator[Connection]:
        news = {
            "seal": uuid4().hex,
            "updated": forms.write_time(datetime.now(UTC)),
            **glance.columns(summary),
        }
        with self._database().writing() as connection:
            news["recency"] = recency.latest(connection)
            if not sql.update(connection, "game", news, id=self.row["id"], seal=self.row["seal"]):
                raise ChangedElsewhere
            yield connection
        just_finished = news["finished"] and not self.row["finished"]
        self.row |= news
        if just_finished and not self.row["tutorial"]:
            self._on_finish()


def write_whole(connection: Connection, row: Row, past: Past) -> list[Stored]:
    """In the place of whatever has that id."""
    connection.execute("DELETE FROM splice WHERE game_id = ?", [row["id"]])
    connection.execute("DELETE FROM game WHERE id = ?", [row["id"]])
    sql.insert(connection, "game", row)
    return write_past(connection, row["id"], past)


def write_past(connection: Connection, game_id: int, past: Past) -> list[Stored]:
    parts = {Status.DROPPED: past.dropped, Status.DONE: past.done, Status.UNDONE: past.undone}
    splices = [(splice, status) for status, part in parts.items() for splice in part]
    stored = [_stored(number, *pair) for number, pair in enumerate(splices, 1)]
    sql.add_splices(connection, game_id, stored)
    return stored


def read_past(game: AnyGame, stored: Sequence[Stored], expected_moves: int | None) -> Past:
    """Stops short of the first change that cannot be read, and says why."""
    parts: dict[str, list[Splice]] = {status: [] for status in Status}
    length = 0  # of the list of moves, so far
    moves_done = 0
    redoable = True
    for expected, row in enumerate(stored, 1):
        status = row[2]
        if row[0] != expected or status not in parts:
            return Past(parts[Status.DONE], damage=_damage(length, say("it is missing")))
        if status == Status.DROPPED:
            with suppress(Unreadable):
                parts[status].append(_splice(game, row))
        elif status == Status.DONE or redoable:
            try:
                splice = _splice(game, row)
                if not 0 <= splice.position <= length - len(splice.removed):
                    raise Unreadable(say("it is missing"))
            except Unreadable as error:
                if status == Status.DONE:
                    return Past(parts[Status.DONE], damage=_damage(length, error.text))
                redoable = False  # the game itself is whole
                continue
            parts[status].append(splice)
            length += len(splice.added) - len(splice.removed)
            moves_done = length if status == Status.DONE else moves_done
    if expected_moves not in (None, moves_done):
        return Past(parts[Status.DONE], damage=_damage(moves_done, say("it is missing")))
    return Past(parts[Status.DONE], parts[Status.UNDONE], parts[Status.DROPPED])


def _splice(game: AnyGame, row: Stored) -> Splice:
    _, submission, _, position, removed, added = row
    splice = Splice(
        submission, position, forms.read_moves(game, removed), forms.read_moves(game, added)
    )
    if not isinstance(position, int) or not (splice.removed or splice.added):
        raise Unreadable(say("what was stored is garbled"))
    return splice


def _growth(stored: Stored) -> int:
    *_, removed, added = stored
    return _size(added) - _size(removed)


def _size(moves: object) -> int:
    """At the most, in a record, which spaces them out and may mark each as overruled."""
    stored = str(moves)
    spacing = stored.count(",") + stored.count(":") + 24 * stored.count('"move":')
    return len(stored) - len("[]") + spacing


def _damage(readable: int, cause: Text) -> Text:
    return say("Move {number} cannot be read: {cause}.", number=readable + 1, cause=cause)


def _stored(number: int, splice: Splice, status: Status) -> Stored:
    moves = map(forms.write_moves, (splice.removed, splice.added))
    return number, splice.id, status.value, splice.position, *moves
