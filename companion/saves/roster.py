"""The people who play: everybody named in a saved game. Renaming one rewrites those games."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from sqlite3 import Connection
from typing import Annotated, Any
from unicodedata import normalize
from uuid import uuid4

from pydantic import Field, TypeAdapter

from companion.engine.errors import Impossible, Unreadable
from companion.engine.moves import NAME_LENGTH
from companion.engine.text import say
from companion.saves import forms, glance, sql
from companion.saves.database import Database
from companion.saves.saved_game import Listed

_LATEST = "SELECT before, after, games, id FROM renaming ORDER BY id DESC LIMIT 1"
_MENTIONS = """SELECT number, added, removed FROM splice
    WHERE game_id = :game AND (instr(added, :name) OR instr(removed, :name))"""


@dataclass(frozen=True, slots=True)
class Renaming:
    before: str
    after: str


@lru_cache(maxsize=4096)
def person(name: str) -> str:
    """Case and spacing vary from one evening to the next. Accents and emoji tell people apart."""
    return " ".join(normalize("NFC", name).casefold().split())


def roster(games: Iterable[Listed]) -> list[str]:
    """Those who play most come first, each under the spelling that they have used most."""
    spellings = Counter(
        seat.player.strip()
        for saved in games
        if saved.glance and not saved.tutorial
        for seat in saved.glance.seats
    )
    names: dict[str, str] = {}
    seats: Counter[str] = Counter()
    for spelling, times in spellings.most_common():
        if spelling:
            seats[names.setdefault(person(spelling), spelling)] += times
    return [name for name, _ in seats.most_common()]


def strangers(name: str, games: Sequence[Listed]) -> list[str]:
    """Those who have never sat at a table with this player, and so may be the same person."""
    tables = ({person(s.player) for s in saved.glance.seats} for saved in games if saved.glance)
    met = set().union(*(table for table in tables if person(name) in table))
    return [other for other in roster(games) if person(other) not in met]


def rename(database: Database, before: str, after: str) -> None:
    """In every game, the bin's too. If somebody is already called `after`, the two become one."""
    after = " ".join(after.split())
    if not 0 < len(after) <= NAME_LENGTH:
        raise Impossible(say("A name has from 1 to {n} characters.", n=NAME_LENGTH))
    games = "SELECT id, glance FROM game WHERE tutorial = 0"
    with database.writing() as connection:
        former: dict[int, str] = {}
        for id, stored in connection.execute(games).fetchall():
            names = [seat.player for seat in glance.seats_in(stored)]
            if own := [name for name in names if person(name) == person(before)]:
                if any(person(name) == person(after) for name in names if name not in own):
                    reason = say(
                        "{one} and {other} have played in the same game, so they are two people.",
                        one=before,
                        other=after,
                    )
                    raise Impossible(reason)
                former[id] = own[0]
                _rewrite(connection, id, dict.fromkeys(own, after))
        if not former:
            raise Impossible(say("Nobody is called {name}.", name=before))
        done = {"before": before, "after": after, "games": forms.write_json(former)}
        sql.insert(connection, "renaming", done)


def last_renaming(database: Database) -> Renaming | None:
    with database.reading() as connection:
        row = connection.execute(_LATEST).fetchone()
    return None if row is None else Renaming(str(row[0]), str(row[1]))


def undo_renaming(database: Database) -> None:
    """Games played since, under the new name, keep it."""
    with database.writing() as connection:
        if (row := connection.execute(_LATEST).fetchone()) is None:
            raise Impossible(say("There is nothing to undo."))
        _, after, games, renaming = row
        for id, spelling in _former_spellings(games).items():
            _rewrite(connection, id, {after: spelling})
        connection.execute("DELETE FROM renaming WHERE id = ?", [renaming])


def _former_spellings(stored: str) -> dict[int, str]:
    try:
        return TypeAdapter(dict[Annotated[int, Field(ge=0, lt=2**63)], str]).validate_json(stored)
    except ValueError as error:
        reason = say("This change of name cannot be undone: what was stored about it is garbled.")
        raise Unreadable(reason) from error


def _rewrite(connection: Connection, id: int, names: dict[str, str]) -> None:
    """As JSON, unchecked, since there may be thousands. What cannot be read stays as it is."""
    found = connection.execute("SELECT setup, summary, glance FROM game WHERE id = ?", [id])
    if (row := found.fetchone()) is None:  # erased since
        return
    setup, summary, short = row
    news = {
        "setup": _renamed(setup, names),
        "summary": _respelt(summary, names),
        "glance": _respelt(short, names),
    }
    sql.update(connection, "game", {"seal": uuid4().hex, **news}, id=id)
    # A correction may have named the player in mid-game.
    seats = [seat.id for seat in glance.seats_in(short)]
    splices = {
        splice[0]: splice
        for name in names
        for splice in connection.execute(_MENTIONS, {"game": id, "name": forms.write_json(name)})
    }
    for number, added, removed in splices.values():
        news = {"added": _renamed(added, names, seats), "removed": _renamed(removed, names, seats)}
        sql.update(connection, "splice", news, game_id=id, number=number)


def _respelt(stored: Any, names: dict[str, str]) -> Any:
    """A summary or a glance, as text: parsing them took most of a renaming's time.

    A name there is a Seat's `player` or ends a Text's pair, where a figure is also a string.
    Quotes within a string are escaped, so no other words can look like either.
    """
    if not isinstance(stored, str):
        return stored
    for before, after in names.items():
        new = json.dumps(after)
        for old in _as_stored(before):
            stored = stored.replace(f'"player":{old}', f'"player":{new}')
            if not before.isdigit():
                stored = stored.replace(f'",{old}]', f'",{new}]')
    return stored


def _renamed(stored: Any, names: dict[str, str], seats: Collection[str] = ()) -> Any:
    """A setup, or a list of moves."""

    def new(value: Any) -> Any:
        return names.get(value, value) if isinstance(value, str) else value

    def rename_in(data: dict[str, Any]) -> dict[str, Any]:
        if isinstance(players := data.get("players"), dict):
            data["players"] = {seat: new(name) for seat, name in players.items()}
        if "move" in data and data.get("player"):
            # A move's `player` is a name or, beside the `name`, a seat's id.
            field = "name" if "name" in data else "player"
            if data[field] not in seats:
                data[field] = new(data[field])
        return data

    try:
        if not any(form in stored for name in names for form in _as_stored(name)):
            return stored
        return forms.write_json(json.loads(stored, object_hook=rename_in))
    except (ValueError, LookupError, TypeError, RecursionError):
        return stored


@lru_cache(maxsize=16)
def _as_stored(name: str) -> frozenset[str]:
    return frozenset({json.dumps(name), json.dumps(name, ensure_ascii=False)})
