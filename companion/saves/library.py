"""The saved games in one file. Every failed write raises NotSaved and changes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from companion import games
from companion.engine.errors import Impossible, Refusal, Unreadable
from companion.engine.game import AnyGame
from companion.engine.history import Played
from companion.engine.journal import Summary, one_by_one
from companion.engine.moves import Model
from companion.engine.referee import Referee
from companion.engine.results import Result
from companion.engine.text import Text, say
from companion.saves import forms, glance, journal, rescue, rows, sql
from companion.saves.backups import Occasion
from companion.saves.errors import NoSuchGame
from companion.saves.journal import SavedJournal
from companion.saves.keeper import Keeper
from companion.saves.record import MOST_SECONDS, Record
from companion.saves.rescue import Rescue
from companion.saves.saved_game import LISTED_COLUMNS, Listed, listed
from companion.saves.saved_game import SavedGame as SavedGame

_LAST_PLAYED_FIRST = "ORDER BY recency DESC, id DESC"


class Library:
    def __init__(self, path: Path) -> None:
        """Creates the file if there is none. Raises UnusableFile, leaving it as it is."""
        self.keeper = Keeper(path)
        self._rescued: dict[str, Rescue] = {}  # by seal

    @property
    def path(self) -> Path:
        return self.keeper.database.path

    def close(self) -> None:
        """Waits for a backup that is under way."""
        self.keeper.close()

    # Looking

    def games(
        self, *, limit: int | None = None, offset: int = 0, binned: bool = False
    ) -> list[SavedGame]:
        """Last played first."""
        return self._where("binned = ?", binned, limit=limit, offset=offset)

    def listing(self) -> list[Listed]:
        """Every game outside the bin, last played first, without reading their summaries."""
        query = f"SELECT {LISTED_COLUMNS} FROM game WHERE binned = 0 {_LAST_PLAYED_FIRST}"
        with self.keeper.database.reading() as connection:
            found = connection.execute(query).fetchall()
        return [listed(*row) for row in found]

    def count(self, *, binned: bool = False) -> int:
        with self.keeper.database.reading() as connection:
            return int(sql.value(connection, "SELECT count(*) FROM game WHERE binned = ?", binned))

    def game(self, id: int) -> SavedGame:
        with self.keeper.database.reading() as connection:
            return SavedGame.of(rows.game_row(connection, id))

    def last_unfinished(self) -> SavedGame | None:
        """Never a tutorial."""
        known = list(games.listings())
        test = f"binned = 0 AND finished = 0 AND tutorial = 0 AND game IN ({sql.marks(known)})"
        return next(iter(self._where(test, *known, limit=1)), None)

    def results(self) -> list[SavedGame]:
        """The finished games that count: neither tutorials nor in the bin."""
        return self._where("finished = 1 AND tutorial = 0 AND binned = 0")

    # Playing

    def create(self, game: AnyGame, setup: Model, *, name: str = "", tutorial: bool = False) -> int:
        # Read back first: a setup that the next start could not read must never be stored.
        setup = game.read_setup(setup.model_dump(mode="json"))
        return self._add(Record(game, setup, name=name, tutorial=tutorial), Referee(game, setup))

    def open(self, id: int) -> Referee[Any]:
        """A game with an unreadable move opens up to that move, and its referee has `damage`."""
        with self.keeper.database.reading() as connection:
            row = rows.game_row(connection, id)
            stored = sql.splices(connection, id)
        saved = SavedGame.of(row)
        if not saved.recorded:
            raise Impossible(say("Only the result of this game was kept: it has no moves."))
        game = games.load(saved.game).under(saved.rules)
        try:
            setup = game.read_setup(forms.read_json(row["setup"]))
        except Unreadable as error:
            raise Unreadable(say("The setup cannot be read: {cause}.", cause=error.text)) from error
        past = journal.read_past(game, stored, saved.summary.moves if saved.summary else None)
        keeper = self.keeper
        saving = SavedJournal(
            lambda: keeper.database, row, stored, lambda: keeper.back_up_soon(Occasion.GAME_END)
        )
        return Referee(game, setup, saving, past)

    def add_result(self, game_id: str, result: Result, *, name: str = "") -> int:
        with self.keeper.database.writing() as connection:
            id = rows.add_row(connection, _summary_of(result), game=game_id, rules=1, name=name)
        self.keeper.back_up_soon(Occasion.GAME_END)
        return id

    def correct_result(self, id: int, result: Result) -> None:
        """For one that `add_result` made. Its date, place and notes stay."""
        self._update(id, seal=uuid4().hex, **glance.columns(_summary_of(result)))
        self.keeper.back_up_soon(Occasion.GAME_END)

    def copy(self, referee: Referee[Any], seconds: int = 0) -> int:
        """A new game from what an open one shows: the way on from a damaged or contested one."""
        record = self.record_of(referee)
        record = replace(record, identity=None, updated=None, seconds=max(record.seconds, seconds))
        if referee.damage:
            referee = Referee(referee.game, referee.setup, past=one_by_one(record.moves))
        return self._add(record, referee)

    def copy_as(self, referee: Referee[Any], game: AnyGame, moves: Sequence[Played]) -> int:
        """A new game with an open one's setup, name and clock, under other rules."""
        record = replace(
            self.record_of(referee), game=game, moves=moves, identity=None, updated=None
        )
        return self._add(record, Referee(game, record.setup, past=one_by_one(moves)))

    def rescue(self, referee: Referee[Any], seconds: int = 0) -> Rescue | None:
        """If an open game holds moves that the file lacks, keeps it, once, and says where.

        `seconds` is its clock as last saved, which the file may have lost as well.
        """
        saving = _journal_of(referee)
        seal = saving.row["seal"]
        if not rescue.is_lacking(self.keeper.database, saving, referee.past):
            return None
        if seal not in self._rescued:
            try:
                self._rescued[seal] = Rescue(id=self.copy(referee, seconds))
            except Refusal:
                self.keeper.wait()
                saving.row["seconds"] = max(SavedGame.of(saving.row).seconds, seconds)
                self._rescued[seal] = Rescue(file=rescue.set_aside(self.path, saving, referee.past))
        return self._rescued[seal]

    def carry_on_in(self, path: Path, playing: Referee[Any] | None = None) -> Text | None:
        """Moves to a new file, leaving the old one alone. The open game goes on there, same id.

        Says so if the other games could not be taken along as they are.
        """
        if playing is not None:
            self._refresh(_journal_of(playing))
        database, left_behind = self.keeper.elsewhere(path)
        if playing is not None:
            _journal_of(playing).settle_in(database, playing.past)
        self.keeper.database = database
        return left_behind

    # Records

    def record_of(self, referee: Referee[Any]) -> Record:
        """An open game as it stands, even if the file can no longer be read."""
        saved = SavedGame.of(self._refresh(_journal_of(referee)))
        return Record(
            referee.game,
            referee.setup,
            [entry.played for entry in referee.entries],
            name=saved.name,
            identity=saved.identity,
            created=saved.created,
            updated=saved.updated,
            seconds=saved.seconds,
            tutorial=saved.tutorial,
            played=None if saved.played == saved.updated else saved.played,
            place=saved.place,
            notes=saved.notes,
        )

    def add_record(self, record: Record) -> tuple[int, bool]:
        """The game's id, and whether it is new. No game is ever overwritten."""
        referee = Referee(record.game, record.setup, past=one_by_one(record.moves))
        if referee.damage:
            raise Impossible(referee.damage)
        digest = record.digest
        for id in self._relatives(record):
            with suppress(Refusal):
                mine = self.open(id)
                if not mine.damage and self.record_of(mine).is_same_play(record):
                    return id, False
        summary = referee.summary
        with self.keeper.database.writing() as connection:
            earlier = sql.value(connection, "SELECT id FROM game WHERE origin = ?", digest)
            if earlier is not None:
                return earlier, False
            return rows.add_game(connection, record, summary, referee.past, origin=digest), True

    # Housekeeping

    def rename(self, id: int, name: str) -> None:
        self._update(id, name=rows.storable(name))

    def describe(self, id: int, *, played: datetime, seconds: int, place: str, notes: str) -> None:
        """When, how long and where it was played, and what the players want to remember."""
        seconds = min(max(0, seconds), MOST_SECONDS)
        self._update(id, seconds=seconds, **rows.details(played, place, notes))

    def discard(self, id: int) -> None:
        """To the bin."""
        self._update(id, binned=True)

    def restore(self, id: int) -> None:
        self._update(id, binned=False)

    def empty_bin(self) -> None:
        self.keeper.back_up(Occasion.ERASE)
        binned = "SELECT id FROM game WHERE binned = 1"
        with self.keeper.database.writing() as connection:
            connection.execute(f"DELETE FROM splice WHERE game_id IN ({binned})")
            connection.execute(f"DELETE FROM sharing WHERE game_id IN ({binned})")
            connection.execute("DELETE FROM game WHERE binned = 1")

    def add_time(self, id: int, seconds: int) -> None:
        change = "UPDATE game SET seconds = seconds + ? WHERE id = ?"
        with self.keeper.database.writing() as connection:
            if not connection.execute(change, [max(0, int(seconds)), id]).rowcount:
                raise NoSuchGame(id)

    # Phones

    def sharing(self, id: int) -> Any:
        """What `keep_sharing` kept for that game, or None. No export or copy of it has this."""
        with self.keeper.database.reading() as connection, suppress(Unreadable):
            kept = sql.value(connection, "SELECT value FROM sharing WHERE game_id = ?", id)
            return None if kept is None else forms.read_json(kept)
        return None

    def keep_sharing(self, id: int, value: object) -> None:
        """A game's seat links and address, as JSON data; None forgets them."""
        with self.keeper.database.writing() as connection:
            if sql.value(connection, "SELECT id FROM game WHERE id = ?", id) is None:
                raise NoSuchGame(id)
            connection.execute("DELETE FROM sharing WHERE game_id = ?", [id])
            if value is not None:
                kept = {"game_id": id, "value": forms.write_json(value)}
                sql.insert(connection, "sharing", kept)

    # Box facts

    def facts(self, game_id: str) -> dict[str, Any]:
        facts, query = {}, "SELECT key, value FROM fact WHERE game = ?"
        with self.keeper.database.reading() as connection:
            for key, value in connection.execute(query, [game_id]).fetchall():
                with suppress(Unreadable):  # the owner is simply asked again
                    facts[key] = forms.read_json(value)
        return facts

    def remember(self, game_id: str, key: str, value: object) -> None:
        """`value` is JSON data; None forgets."""
        with self.keeper.database.writing() as connection:
            connection.execute("DELETE FROM fact WHERE game = ? AND key = ?", [game_id, key])
            if value is not None:
                fact = {"game": game_id, "key": key, "value": forms.write_json(value)}
                sql.insert(connection, "fact", fact)

    def _where(
        self, test: str, *values: object, limit: int | None = None, offset: int = 0
    ) -> list[SavedGame]:
        clauses = f"WHERE {test} {_LAST_PLAYED_FIRST} LIMIT ? OFFSET ?"
        with self.keeper.database.reading() as connection:
            found = sql.games(connection, clauses, *values, -1 if limit is None else limit, offset)
        return [SavedGame.of(row) for row in found]

    def _relatives(self, record: Record) -> Iterator[int]:
        if record.identity:
            yield from (saved.id for saved in self._where("identity = ?", record.identity))

    def _refresh(self, saving: SavedJournal) -> sql.Row:
        """The name, the clock and the details change behind a journal's back."""
        with suppress(Refusal):
            with self.keeper.database.reading() as connection:
                row = rows.game_row(connection, saving.row["id"])
            if row["identity"] == saving.row["identity"]:
                details = "name", "seconds", "played", "place", "notes"
                saving.row |= {column: row[column] for column in details}
        return saving.row

    def _add(self, record: Record, referee: Referee[Any]) -> int:
        summary = referee.summary
        with self.keeper.database.writing() as connection:
            return rows.add_game(connection, record, summary, referee.past)

    def _update(self, id: int, **values: object) -> None:
        with self.keeper.database.writing() as connection:
            if not sql.update(connection, "game", values, id=id):
                raise NoSuchGame(id)


def _summary_of(result: Result) -> Summary:
    return Summary(tuple(placing.seat for placing in result.ranking), say("Final score"), 0, result)


def _journal_of(referee: Referee[Any]) -> SavedJournal:
    assert isinstance(referee.journal, SavedJournal), "not opened from a library"
    return referee.journal
