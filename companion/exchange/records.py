"""The game record: one game as JSON, for scripts, other computers and later releases."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from itertools import accumulate
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter, field_validator

from companion import games
from companion.engine import history
from companion.engine.errors import Impossible, Refusal, Unreadable
from companion.engine.game import AnyGame
from companion.engine.history import Played
from companion.engine.journal import one_by_one
from companion.engine.moves import Flag, Model, read
from companion.engine.referee import Referee
from companion.engine.text import Text, say
from companion.exchange.documents import as_text
from companion.saves import forms
from companion.saves.record import LONGEST_NAME, LONGEST_NOTES, MOST_SECONDS, Record

FORMAT = 1
DEEPEST = 32

_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


class _Cover(Model):
    """All but the setup and the moves, which are the game's to read."""

    model_config = ConfigDict(extra="ignore")

    format: Annotated[int, Field(strict=True, ge=1)]
    game: str
    rules: Annotated[int, Field(strict=True, ge=1)] = 1
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    identity: Annotated[str, Field(max_length=64)] | None = None
    created: str | None = None
    updated: str | None = None
    seconds: Annotated[int, Field(strict=True, ge=0, le=MOST_SECONDS)] = 0
    tutorial: Flag = False
    played: str | None = None
    place: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""

    @field_validator("played", "place", "notes", mode="wrap")
    @classmethod
    def _if_it_is_ours(cls, value: object, check: Callable[[object], object]) -> object:
        """Scripts were free to use these names for anything before the app read them."""
        try:
            return check(value)
        except ValueError:
            return ""


def read_record(content: bytes | str) -> Record:
    """Checks the form of everything. Whether the moves can be played is for `replay` to say."""
    data = _parsed(as_text(content))
    if not isinstance(data, dict):
        raise Unreadable(say("This is not a game record: it must be a JSON object."))
    if not data.keys() & {"format", "game", "setup", "moves"}:
        raise Unreadable(say("This is not a game record: it names no game and has no moves."))
    if type(data.get("format")) is int and data["format"] > FORMAT:
        raise Unreadable(say("This record was made by a newer release. Update the app first."))
    with _within(say("The record")):
        cover = read(TypeAdapter(_Cover), data)
        moves = _listed_moves(data)
        created, updated = _time(cover.created), _time(cover.updated)
    played = None
    with suppress(Unreadable):
        played = _time(cover.played)
    game = games.load(cover.game).under(cover.rules)
    with _within(say("The setup")):
        setup = game.read_setup(data.get("setup", {}))
        game.start(setup)
    return Record(
        game,
        setup,
        [_played(game, number, move) for number, move in enumerate(moves, 1)],
        name=cover.name,
        identity=cover.identity,
        created=created,
        updated=updated,
        seconds=cover.seconds,
        tutorial=cover.tutorial,
        played=played,
        place=cover.place,
        notes=cover.notes,
    )


def write_record(record: Record) -> bytes:
    """UTF-8, with a line for each move, so that records can be read and compared."""
    cover = {
        "format": FORMAT,
        "game": record.game.id,
        "rules": record.game.rules,
        "name": record.name,
        "identity": record.identity,
        "created": record.created and forms.write_time(record.created),
        "updated": record.updated and forms.write_time(record.updated),
        "seconds": record.seconds,
        "tutorial": record.tutorial,
        "played": record.played and forms.write_time(record.played),
        "place": record.place,
        "notes": record.notes,
    }
    fields = {key: value for key, value in cover.items() if value}
    fields["setup"] = record.setup.model_dump(mode="json")
    head = "".join(f" {_json(key)}: {_json(value)},\n" for key, value in fields.items())
    moves = ",".join(f"\n  {_json(forms.write_played(played))}" for played in _as_refereed(record))
    return f'{{\n{head} "moves": [{moves}\n ]\n}}\n'.encode()


def replay(record: Record, upto: int | None = None) -> Any:
    """The state after that many moves. Refuses the first objection that was not overruled."""
    if upto is not None and upto > len(record.moves):
        last = len(record.moves)
        raise Impossible(say("There is no move {number}: the last is {n}.", number=upto, n=last))
    return referee(replace(record, moves=record.moves[:upto])).state


def referee(record: Record) -> Referee[Any]:
    """The game in memory, ready to go on. Refuses what `replay` does."""
    game = record.game
    running = Referee(game, record.setup, past=one_by_one(record.moves))
    # The release that exported older moves refereed them, and a stricter rule strands none.
    exported = game.rules < game.rules_version and record.identity
    for number, entry in enumerate(running.entries, 1):
        if not (exported and entry.played.at):
            history.refuse_if_objected(game, entry, number)
    if running.damage:
        raise Impossible(running.damage)
    return running


def _as_refereed(record: Record) -> Iterator[Played]:
    """A stored move stands even if today's rules object to it, so it goes out as overruled."""
    game = record.game
    for entry in history.unfold(game, game.start(record.setup), record.moves):
        if history.unanswered(game, entry):
            entry = replace(entry, played=entry.played.overruled())
        yield entry.played


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, allow_nan=False)


def _parsed(text: str) -> object:
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
    if any(depth > DEEPEST for depth in accumulate(steps)):
        raise Unreadable(say("This is nested more than {n} levels deep.", n=DEEPEST))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        rest = text[error.pos : error.pos + 20].strip()
        found = say("“{found}” is unexpected", found=rest.splitlines()[0]) if rest else None
        raise Unreadable(
            say(
                "This is not valid JSON. Line {line}, column {column}: {cause}.",
                line=error.lineno,
                column=error.colno,
                cause=found or say("it ends too soon"),
            )
        ) from error
    except ValueError as error:
        raise Unreadable(say("This holds a number with thousands of digits.")) from error


def _number(written: str) -> float:
    """JSON does not tell 4.0 from 4, and some programs write the one for the other."""
    amount = float(written)
    return int(amount) if amount.is_integer() and abs(amount) < 2**53 else amount


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            where = json.dumps(fields)[:80]
            cause = say("“{field}” is given twice, after {where}", field=key[:40], where=where)
            raise Unreadable(cause)
        fields[key] = value
    return fields


def _listed_moves(data: dict[str, Any]) -> list[object]:
    # Other fields are ignored, but a misspelt "moves" must not pass for a game without any.
    if "moves" not in data and data.keys() - _Cover.model_fields.keys() - {"setup"}:
        raise Unreadable(say("the field {field} is missing", field="'moves'"))
    moves = data.get("moves", [])
    if not isinstance(moves, list):
        raise Unreadable(say("“moves” must be a list"))
    return moves


def _played(game: AnyGame, number: int, data: object) -> Played:
    with _within(say("Move {number}", number=number)):
        return forms.read_played(game, data)


def _time(written: str | None) -> datetime | None:
    return None if written is None else forms.read_time(written)


@contextmanager
def _within(place: Text) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        raise Unreadable(say("{place}: {cause}", place=place, cause=error.text)) from error
