"""The little of a summary that lists and statistics need, stored so that thousands read at once."""

import json
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from companion.engine.journal import Summary
from companion.engine.overview import Seat
from companion.engine.text import Text
from companion.engine.translation import ENGLISH, translator
from companion.saves import forms


class Rank(NamedTuple):
    seat: Seat
    place: int
    score: Decimal | None


class Glance(NamedTuple):
    moves: int
    moment: Text
    seats: tuple[Seat, ...]
    ranking: tuple[Rank, ...] | None  # best first; None until the game is over
    cut_short: bool

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(rank.seat for rank in self.ranking or () if rank.place == 1)


def columns(summary: Summary) -> dict[str, Any]:
    """All that a game's row takes from its summary."""
    return {
        "summary": forms.write_summary(summary),
        "glance": write_glance(summary),
        "finished": summary.result is not None,
    }


def warm_up() -> None:
    """Pydantic builds its writers on first use, which the first save would wait for."""
    forms.summaries(), _adapter(Text), _adapter(Seat)


def write_glance(summary: Summary) -> str:
    """A line of figures, then the moment and each seat as a line: those are read only once."""
    result = summary.result
    placings = result.ranking if result else ()
    seats = list(dict.fromkeys([*summary.seats, *(placing.seat for placing in placings)]))
    ranks = [
        [seats.index(each.seat), each.place, None if each.score is None else str(each.score)]
        for each in placings
    ]
    cut_short = bool(result and result.cut_short)
    figures = [summary.moves, len(summary.seats), ranks if result else None, cut_short]
    lines = [_adapter(Text).dump_json(summary.moment), *map(_adapter(Seat).dump_json, seats)]
    return "\n".join([forms.write_json(figures), *(line.decode() for line in lines)])


def read_glance(stored: str) -> Glance | None:
    """None unless all of it can be shown."""
    try:
        figures, moment, *lines = stored.split("\n")
        moves, seated, ranks, cut_short = json.loads(figures)
        seats = tuple(map(_seat, lines))
        ranking = None
        if ranks is not None:
            ranking = tuple([Rank(seats[n], int(place), _score(s)) for n, place, s in ranks])
        return Glance(int(moves), _moment(moment), seats[:seated], ranking, bool(cut_short))
    except (ValueError, LookupError, AttributeError, TypeError, ArithmeticError):
        return None


def seats_in(stored: str) -> list[Seat]:
    """Far quicker than reading all of it. Empty if one is unreadable."""
    try:
        return list(map(_seat, stored.split("\n")[2:]))
    except (ValueError, LookupError, AttributeError, TypeError):
        return []


def _score(stored: str | None) -> Decimal | None:
    return None if stored is None else Decimal(stored)


@lru_cache(maxsize=4096)
def _seat(line: str) -> Seat:
    seat: Seat = _adapter(Seat).validate_json(line)
    translator(ENGLISH)(seat.name)
    return seat


@lru_cache(maxsize=4096)
def _moment(line: str) -> Text:
    moment: Text = _adapter(Text).validate_json(line)
    translator(ENGLISH)(moment)
    return moment


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
