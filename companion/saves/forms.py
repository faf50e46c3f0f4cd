"""How moves, times and summaries are written down. Every later release must read these."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from companion.engine.errors import Unreadable
from companion.engine.game import AnyGame
from companion.engine.history import Played
from companion.engine.journal import Summary
from companion.engine.moves import write_move
from companion.engine.text import Text, say
from companion.engine.translation import ENGLISH, translator

PLAYED_AT = "played_at"  # beside a move's own fields, so no game may have one of this name


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def read_json(stored: str | None) -> Any:
    try:
        return json.loads(stored or "")
    except (ValueError, TypeError, RecursionError) as error:
        raise Unreadable(say("what was stored is garbled")) from error


def write_time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def read_time(written: object) -> datetime:
    """A time without an offset is taken as UTC."""
    try:
        moment = datetime.fromisoformat(written)  # type: ignore[arg-type]
        if 1971 <= moment.year < 3000:  # what every system can show as local time
            return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (TypeError, ValueError):
        pass
    found = ascii(written)[:40]
    raise Unreadable(say("{found} is not a time such as 2030-01-31T20:15:00Z", found=found))


def write_played(played: Played) -> dict[str, Any]:
    data = write_move(played.move)
    return data if played.at is None else {**data, PLAYED_AT: write_time(played.at)}


def read_played(game: AnyGame, data: object) -> Played:
    if not isinstance(data, dict):
        raise Unreadable(say("a move must be a JSON object"))
    fields = dict(data)
    at = fields.pop(PLAYED_AT, None)
    return Played(game.read_move(fields), None if at is None else read_time(at))


def write_moves(moves: Iterable[Played]) -> str:
    return write_json([write_played(played) for played in moves])


def read_moves(game: AnyGame, stored: str) -> tuple[Played, ...]:
    if stored == "[]":
        return ()
    moves = read_json(stored)
    if not isinstance(moves, list):
        raise Unreadable(say("what was stored is garbled"))
    return tuple(read_played(game, data) for data in moves)


def write_summary(summary: Summary) -> str:
    return summaries().dump_json(summary, exclude_defaults=True).decode()


def read_summary(stored: str) -> Summary | None:
    """None unless all of it can be shown."""
    try:
        summary = summaries().validate_json(stored)
        for text in _texts(summary):
            translator(ENGLISH)(text)
    except (ValueError, LookupError, AttributeError, TypeError):
        return None
    return summary


def _texts(summary: Summary) -> Iterable[Text]:
    yield summary.moment
    yield from (text for _, figure in summary.figures for text in (figure.label, figure.value))
    yield from (seat.name for seat in summary.seats)
    if result := summary.result:
        yield from (result.reason, *result.arithmetic, *result.notes)
        for placing in result.ranking:
            yield from (placing.seat.name, placing.shown, *placing.arithmetic)
            yield from (text for step in placing.account for text in step)
        for rung in result.ladder:
            yield from (rung.name, rung.values)


@cache
def summaries() -> TypeAdapter[Summary]:
    return TypeAdapter(Summary)
