"""Who would win if everybody passed now, and how near each power is to gaining or losing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.engine.memo import remembering_the_last
from companion.engine.text import Text, say, say_in, say_n, signed, verbatim
from companion.games.defcon.components import (
    BOXES,
    HIGHEST_AGGRESSION,
    Phase,
    Power,
    Status,
    military_gdp,
)
from companion.games.defcon.ledger import shifted
from companion.games.defcon.rules import aggression, scoring
from companion.games.defcon.rules.scoring import Ranked, Tally
from companion.games.defcon.state import State


@dataclass(frozen=True, slots=True)
class Threshold:
    """The least change, of one kind, that moves a power's GDP and so its score."""

    steps: int
    gdp: int  # gained, or lost if negative
    brief: Text  # what it takes
    words: Text


def tally(state: State, power: Power) -> Tally:
    """With the aggression that it owes paid."""
    paid = aggression.reputation_after(state, power)
    return replace(scoring.tally(state, power), reputation=paid)


@remembering_the_last
def standing(state: State) -> list[Ranked]:
    return scoring.places([tally(state, power) for power in state.order], state.options.tie_by)


def row_of(state: State, power: Power) -> Ranked:
    return next(row for row in standing(state) if row.tally.power is power)


def lead(state: State, power: Power) -> Text | None:
    """None for a power that is behind."""
    row, rows = row_of(state, power), standing(state)
    if row.place > 1 or all(other.place == 1 for other in rows):
        return None
    if row.decided_by is None:
        return say("Shares the lead")
    if row.decided_by != "score":
        return say("Leads the tie")
    return say("Leads by {n}", n=row.tally.score - rows[1].tally.score)


def lead_in_brief(state: State) -> Text:
    """Of whoever leads, where the whole words have no room."""
    first, second = standing(state)[:2]
    margin = first.tally.score - second.tally.score
    return verbatim(signed(margin)) if margin else say_in("short, of a power", "1st")


def explanation(state: State, power: Power) -> Iterator[Text]:
    row = row_of(state, power)
    if not state.over:
        yield say("If everybody passed now, and aggression were paid:")
    yield from row.tally.arithmetic
    yield from aggression.outlook(state, power)
    if row.decided_by not in (None, "score"):
        assert row.decided_by is not None
        step = scoring.STEP_NAMES[row.decided_by]
        yield say("Place {place}, after a tie-break: {step}.", place=row.place, step=step)


def box_after(state: State, power: Power, boxes: int = 0, level: int = 0) -> int:
    """Its reputation at the round's end, had it moved by `boxes` and reached that aggression."""
    start = shifted(state, power, boxes)
    return shifted(state, power, -aggression.penalty(state, power, level), start)


@remembering_the_last
def thresholds(state: State, power: Power) -> list[Threshold]:
    """The nearest first."""
    if state.over:
        return []
    found = (
        _by_territory(state, power, 1),
        _by_reputation(state, power, 1),
        _by_aggression(state, power),
        _by_territory(state, power, -1),
        _by_reputation(state, power, -1),
    )
    return sorted(filter(None, found), key=lambda threshold: threshold.steps)


def nearest(state: State, power: Power) -> tuple[Threshold | None, Threshold | None]:
    """A gain, and a loss."""
    found = thresholds(state, power)
    gain = next((each for each in found if each.gdp > 0), None)
    return gain, next((each for each in found if each.gdp < 0), None)


def _by_territory(state: State, power: Power, way: int) -> Threshold | None:
    held = state.territories(power)
    for n in range(1, len(BOXES) + 1):
        if gdp := military_gdp(held + way * n) - military_gdp(held):
            if way > 0:
                words = say_n(
                    "{n} more territory: {gdp} GDP more.",
                    "{n} more territories: {gdp} GDP more.",
                    n,
                    gdp=gdp,
                )
            else:
                words = say_n(
                    "{n} territory lost: {gdp} GDP less.",
                    "{n} territories lost: {gdp} GDP less.",
                    n,
                    gdp=-gdp,
                )
            return Threshold(n, gdp, say_n("{n} territory", "{n} territories", n), words)
    return None


def _by_reputation(state: State, power: Power, way: int) -> Threshold | None:
    now = Status.of(box_after(state, power))
    for n in range(1, HIGHEST_AGGRESSION + 3):
        status = Status.of(box_after(state, power, way * n))
        if gdp := status.gdp - now.gdp:
            if way > 0:
                words = say_n(
                    "{n} more box of reputation: {status}, {gdp} GDP more.",
                    "{n} more boxes of reputation: {status}, {gdp} GDP more.",
                    n,
                    status=status.label,
                    gdp=gdp,
                )
            else:
                words = say_n(
                    "{n} box of reputation lost: {status}, {gdp} GDP less.",
                    "{n} boxes of reputation lost: {status}, {gdp} GDP less.",
                    n,
                    status=status.label,
                    gdp=-gdp,
                )
            return Threshold(n, gdp, say_n("{n} reputation box", "{n} reputation boxes", n), words)
    return None


def _by_aggression(state: State, power: Power) -> Threshold | None:
    """Of the attacks that it has the means for."""
    headquarters, now = state.powers[power], Status.of(box_after(state, power))
    means = {1: True, 2: headquarters.conventional_missiles, 3: headquarters.nuclear_missiles}
    passed = state.phase is Phase.REORGANIZATION or (
        state.phase is Phase.CONFLICT and power in state.finished
    )
    for level in (level for level, able in means.items() if able and not passed):
        status = Status.of(box_after(state, power, level=level))
        if gdp := now.gdp - status.gdp:
            brief, words = {
                1: (
                    say("an attack"),
                    say("An attack: {status}, {gdp} GDP less.", status=status.label, gdp=gdp),
                ),
                2: (
                    say("a missile"),
                    say("A missile: {status}, {gdp} GDP less.", status=status.label, gdp=gdp),
                ),
                3: (
                    say("a nuclear strike"),
                    say(
                        "A nuclear strike: {status}, {gdp} GDP less.", status=status.label, gdp=gdp
                    ),
                ),
            }[level]
            return Threshold(1, -gdp, brief, words)
    return None
