"""The final score and its tie-breaks, from plain counts: a game's, or a score sheet's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Literal

from companion.engine.results import Placing, Result, Rung
from companion.engine.text import Text, Value, joined, listed, say, say_n, verbatim
from companion.games.defcon.components import CAPITAL_POINTS, Power, Status, military_gdp
from companion.games.defcon.setup import TieBy
from companion.games.defcon.state import State

Step = Literal["score", "status", "box", "territories", "capitals", "foreign"]


@dataclass(frozen=True, slots=True)
class Tally:
    power: Power
    reputation: int | Status  # a box, or a Status where the box is not known
    territories: int
    capitals: int
    foreign: int | None = None
    player: str = ""

    @property
    def box(self) -> int | None:
        return None if isinstance(self.reputation, Status) else self.reputation

    @property
    def status(self) -> Status:
        known = self.reputation
        return known if isinstance(known, Status) else Status.of(known)

    @property
    def points(self) -> tuple[int, int, int]:
        """For reputation, territories and capitals."""
        return self.status.gdp, military_gdp(self.territories), CAPITAL_POINTS * self.capitals

    @property
    def score(self) -> int:
        return sum(self.points)

    @property
    def arithmetic(self) -> tuple[Text, ...]:
        counts = (
            self.status.label,
            say_n("{n} territory", "{n} territories", self.territories),
            say_n("{n} capital", "{n} capitals", self.capitals),
        )
        pairs = zip(counts, self.points, strict=True)
        return tuple(say("{what}: {points}", what=what, points=points) for what, points in pairs)


@dataclass(frozen=True, slots=True)
class Ranked:
    tally: Tally
    place: int
    decided_by: Step | None  # the last step needed to place it; None if it shares its place
    unknown: tuple[Step, ...] = ()  # steps skipped for want of a value

    @property
    def data(self) -> dict[str, object]:
        """Its entry in a JSON ranking."""
        sources = ("reputation", "territories", "capitals")
        return {
            "power": self.tally.power.value,
            "place": self.place,
            "score": self.tally.score,
            "points": dict(zip(sources, self.tally.points, strict=True)),
            "decided_by": self.decided_by,
            "could_settle": list(self.unknown),
        }


_VALUES: dict[Step, Callable[[Tally], int | None]] = {
    "score": lambda tally: tally.score,
    "status": lambda tally: tally.status,
    "box": lambda tally: tally.box,
    "territories": lambda tally: tally.territories,
    "capitals": lambda tally: tally.capitals,
    "foreign": lambda tally: tally.foreign,
}
STEP_NAMES: dict[Step, Text] = {
    "score": say("Score"),
    "status": say("Reputation status"),
    "box": say("Reputation box"),
    "territories": say("Territories"),
    "capitals": say("Capitals"),
    "foreign": say("Foreign territories"),
}
_GROUNDS: dict[Step, Text] = {
    "status": say("a better reputation"),
    "box": say("a higher reputation box"),
    "territories": say("more territories"),
    "capitals": say("more capitals"),
    "foreign": say("more territories outside its own eight"),
}


def tally(state: State, power: Power) -> Tally:
    return Tally(
        power,
        state.reputation(power),
        state.territories(power),
        len(state.capitals_of(power)),
        state.foreign(power),
        state.players.get(power, ""),
    )


def tallies(state: State) -> list[Tally]:
    return [tally(state, power) for power in state.order]


def places(counts: Sequence[Tally], tie_by: TieBy = "box") -> list[Ranked]:
    """Best first. Powers that are level throughout share a place (1, 1, 3)."""
    return list(_split(counts, _steps(tie_by), 1, ()))


def rank(counts: Sequence[Tally], tie_by: TieBy = "box", *, cut_short: bool = False) -> Result:
    ranking = places(counts, tie_by)
    placings = tuple(
        Placing(
            row.tally.power.seat(row.tally.player),
            row.place,
            Decimal(row.tally.score),
            verbatim(row.tally.score),
            row.tally.arithmetic,
        )
        for row in ranking
    )
    notes = (*_missing_values(ranking), *_other_reading(counts, ranking, tie_by))
    return Result(placings, _reason(ranking), tuple(_ladder(ranking, tie_by)), notes, cut_short)


def _steps(tie_by: TieBy) -> list[Step]:
    return [step for step in _VALUES if step != "box" or tie_by == "box"]


def _split(
    level: Sequence[Tally], steps: Sequence[Step], place: int, unknown: tuple[Step, ...]
) -> Iterator[Ranked]:
    if not steps:
        yield from (Ranked(count, place, None, unknown) for count in level)
        return
    step, value = steps[0], _VALUES[steps[0]]
    if any(value(count) is None for count in level):
        yield from _split(level, steps[1:], place, (*unknown, step))
        return
    for _, equals in groupby(sorted(level, key=lambda count: -(value(count) or 0)), value):
        group = list(equals)
        if len(group) == 1:
            yield Ranked(group[0], place, step, unknown)
        else:
            yield from _split(group, steps[1:], place, unknown)
        place += len(group)


def _reason(ranking: Sequence[Ranked]) -> Text:
    first = ranking[0]
    winner, score = first.tally.power.label, first.tally.score
    if first.decided_by is None:
        return say(
            "{powers} share the victory with {score} points: no tie-break parts them.",
            powers=listed(row.tally.power.label for row in ranking if row.place == 1),
            score=score,
        )
    if len(ranking) == 1:
        return say("{winner} has {score} points.", winner=winner, score=score)
    second = ranking[1].tally
    if first.decided_by == "score":
        return say(
            "{winner} has {score} points, {lead} more than {second}.",
            winner=winner,
            score=score,
            lead=score - second.score,
            second=second.power.label,
        )
    return say(
        "{winner} ties with {others} on {score} points and wins with {ground}.",
        winner=winner,
        others=listed(row.tally.power.label for row in ranking[1:] if row.tally.score == score),
        score=score,
        ground=_GROUNDS[first.decided_by],
    )


def _ladder(ranking: Sequence[Ranked], tie_by: TieBy) -> Iterator[Rung]:
    """The steps that the winner went through, if it was tied."""
    first = ranking[0]
    if first.decided_by == "score":
        return
    level = [row.tally for row in ranking if row.tally.score == first.tally.score]
    for step in _steps(tie_by):
        shown = joined(joined([count.power.label, _shown(count, step)], " ") for count in level)
        yield Rung(STEP_NAMES[step], shown, step == first.decided_by)
        if step == first.decided_by:
            return
        if step not in first.unknown:
            level = [count for count in level if _VALUES[step](count) == _VALUES[step](first.tally)]


def _shown(count: Tally, step: Step) -> Value:
    if step == "status":
        return joined(["(", count.status.label, ")"], "")
    value = _VALUES[step](count)
    return "?" if value is None else value


def _missing_values(ranking: Sequence[Ranked]) -> Iterator[Text]:
    for _, rows in groupby(ranking, lambda row: (row.tally.score, row.tally.status)):
        tied = list(rows)
        if names := [row.tally.power.label for row in tied if "box" in row.unknown]:
            yield say(
                "{powers} count as level on reputation: their boxes (1 to 10) could settle it.",
                powers=listed(names),
            )
    for _, rows in groupby(ranking, lambda row: row.place):
        if names := [row.tally.power.label for row in rows if "foreign" in row.unknown]:
            yield say(
                "{powers} count as level: their foreign territories could settle it.",
                powers=listed(names),
            )


def _other_reading(
    counts: Sequence[Tally], ranking: Sequence[Ranked], tie_by: TieBy
) -> Iterator[Text]:
    other = places(counts, "status" if tie_by == "box" else "box")
    if {(r.tally.power, r.place) for r in other} == {(r.tally.power, r.place) for r in ranking}:
        return
    order = joined((joined([row.place, row.tally.power.label], ". ") for row in other), ", ")
    yield with_the_other_reading(tie_by, order)


def with_the_other_reading(tie_by: TieBy, order: Text) -> Text:
    if tie_by == "box":
        return say("With ties broken by status, not by box, it would be: {order}.", order=order)
    return say("With ties broken by box, not by status, it would be: {order}.", order=order)
