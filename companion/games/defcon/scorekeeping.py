"""Scoring a game that was not recorded, from a form or from a sheet."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.engine.commands import Command, Option, Report
from companion.engine.errors import Impossible
from companion.engine.moves import NAME_LENGTH
from companion.engine.results import Result
from companion.engine.sheets import Column, Row, find_name, parse_number, refuse_repeats
from companion.engine.text import Text, joined, listed, say
from companion.games.defcon.components import (
    HIGHEST_AGGRESSION,
    HOME_TERRITORIES,
    LOWEST_BOX,
    TOP_BOX,
    Power,
    Status,
    military_box,
    on_the_table,
)
from companion.games.defcon.rules import scoring
from companion.games.defcon.rules.scoring import Step, Tally
from companion.games.defcon.setup import TieBy

MOST_CAPITALS = len(Power)
# The whole map, with room to spare for Eco-cities: the book does not say how many there are.
MOST_TERRITORIES = HOME_TERRITORIES * (len(Power) + 1)

REMINDER = say("Count reputation after the last round’s aggression has been paid.")

_POWERS = {power: power.label for power in Power}

COLUMNS = (
    Column(
        "power",
        say("Power"),
        aliases=(
            "megapower",
            "mégapuissance",
            "puissance",
            "superpower",
            "megapotenza",
            "superpotenza",
        ),
        knows=lambda typed: find_name(typed, _POWERS),
    ),
    Column("reputation", say("Reputation"), aliases=("indice de réputation", "status", "statut")),
    Column(
        "territories",
        say("Territories"),
        aliases=("territory", "territoire", "indice militaire", "territorio"),
    ),
    Column("capitals", say("Capitals"), aliases=("capital", "capitale")),
    Column(
        "foreign",
        say("Foreign territories"),
        required=False,
        aliases=("étrangers", "étranger", "stranieri"),
    ),
    Column("unpaid_aggression", say("Unpaid aggression"), required=False),
    Column("player", say("Player"), required=False),
)

_STATUSES = {status.name.lower(): status.label for status in Status}
_SHORT_STATUSES = {
    "voyou": "rogue",
    "menace": "threat",
    "surveillance": "watched",
    "sous surveillance": "watched",
    "exemplaire": "exemplary",
    "catalyseur": "catalyst",
    "canaglia": "rogue",
    "minaccia": "threat",
    "sorvegliato": "watched",
    "esemplare": "exemplary",
    "catalizzatore": "catalyst",
}


def read_tallies(rows: Sequence[Row]) -> list[Tally]:
    tallies = [_read_tally(row) for row in rows]
    refuse_repeats(rows, "power", (tally.power for tally in tallies))
    _refuse_too_few(tallies)
    return tallies


def score(tallies: Sequence[Tally], tie_by: TieBy = "box", awaited: Sequence[Power] = ()) -> Result:
    """Odd totals warn and never block: the rulebook's own example has 31 territories."""
    if awaited and len(tallies) < 2:
        raise Impossible(
            say(
                "Click where each power’s markers stand on the consensus table, and count its "
                "capitals. Untick the powers that did not play."
            )
        )
    _refuse_too_few(tallies)
    result = scoring.rank(tallies, tie_by)
    if awaited:
        names = listed(power.label for power in awaited)
        reason = say("Left out until a reputation is chosen: {powers}.", powers=names)
        return replace(result, reason=reason, ladder=(), notes=())
    leaders = [row for row in scoring.places(tallies, tie_by) if row.place == 1]
    if len(leaders) > 1 and leaders[0].unknown:
        reason = say(
            "{powers} are level on {score} points, as far as is known.",
            powers=listed(row.tally.power.label for row in leaders),
            score=leaders[0].tally.score,
        )
        result = replace(result, reason=reason)
    return replace(result, notes=(*result.notes, *_oddities(tallies)))


def questions(tallies: Sequence[Tally], tie_by: TieBy) -> list[tuple[Step, Power]]:
    """The boxes and foreign territories on which a place hangs, whether given yet or not."""
    vague = [replace(tally, reputation=tally.status) for tally in tallies]
    boxes = _wanting("box", vague, tie_by)
    counted = [replace(tally, foreign=None) for tally in tallies]
    # One question at a time: the boxes may well settle it.
    unanswered = _wanting("box", tallies, tie_by)
    foreign = [power for power in _wanting("foreign", counted, tie_by) if power not in unanswered]
    return [*(("box", power) for power in boxes), *(("foreign", power) for power in foreign)]


def tie_reading_matters(tallies: Sequence[Tally]) -> bool:
    """Whether comparing reputation by box or by status could change a place."""
    return any(step == "box" for step, _ in questions(tallies, "box"))


def off_the_scale(tallies: Sequence[Tally]) -> list[Power]:
    """Those tied in an end box of the military track, which does not show their exact count."""
    keys = [(tally.score, tally.status, military_box(tally.territories)) for tally in tallies]
    return [
        tally.power
        for tally, key in zip(tallies, keys, strict=True)
        if key[2] in (LOWEST_BOX, TOP_BOX) and keys.count(key) > 1
    ]


def paid(reputation: int | Status, aggression: int) -> int | Status:
    """Where the marker ends, once the last round's aggression has cost it its boxes."""
    if not aggression:
        return reputation
    if isinstance(reputation, Status):
        raise Impossible(say("Unpaid aggression needs the reputation’s box, from 1 to 10."))
    return on_the_table(reputation - aggression)


def payment(power: Power, box: int, aggression: int) -> Text:
    return say(
        "{power} still owed {aggression} for aggression: reputation {before} counts as {after}.",
        power=power.label,
        aggression=aggression,
        before=box,
        after=int(paid(box, aggression)),
    )


def _wanting(step: Step, tallies: Sequence[Tally], tie_by: TieBy) -> list[Power]:
    wanting = {row.tally.power for row in scoring.places(tallies, tie_by) if step in row.unknown}
    return [tally.power for tally in tallies if tally.power in wanting]


def _refuse_too_few(tallies: Sequence[Tally]) -> None:
    if len(tallies) < 2:
        raise Impossible(say("A game has 2 to 4 powers, and this has {n}.", n=len(tallies)))


def _read_tally(row: Row) -> Tally:
    power = row.choice("power", _POWERS)
    unpaid = "unpaid_aggression"
    aggression = row.integer(unpaid, 0, HIGHEST_AGGRESSION) if row.has(unpaid) else 0
    try:
        reputation = paid(_read_reputation(row), aggression)
    except Impossible as refusal:
        raise row.refuse("reputation", refusal.text) from refusal
    territories = row.integer("territories", 0, MOST_TERRITORIES)
    return Tally(
        power,
        reputation,
        territories,
        row.integer("capitals", 0, MOST_CAPITALS),
        row.integer("foreign", 0, territories) if row.has("foreign") else None,
        row.player("power", _POWERS)[:NAME_LENGTH],
    )


def _read_reputation(row: Row) -> int | Status:
    if parse_number(row.words("reputation")) is not None:
        return row.integer("reputation", LOWEST_BOX, TOP_BOX)
    return Status[row.choice("reputation", _STATUSES, _SHORT_STATUSES).upper()]


def _oddities(tallies: Sequence[Tally]) -> Iterator[Text]:
    land, on_the_map = sum(tally.territories for tally in tallies), HOME_TERRITORIES * len(tallies)
    if land < on_the_map:
        yield say(
            "Territories add up to {total}, not {expected}: right only if the rest are irradiated "
            "or neutral.",
            total=land,
            expected=on_the_map,
        )
    elif land > on_the_map:
        yield say(
            "Territories add up to {total}, not {expected}: right only if the rest are Eco-cities.",
            total=land,
            expected=on_the_map,
        )
    capitals = sum(tally.capitals for tally in tallies)
    if capitals != len(tallies):
        yield say(
            "Capitals add up to {total}, but the game began with {expected}.",
            total=capitals,
            expected=len(tallies),
        )
    for tally in tallies:
        if tally.foreign is not None and tally.territories - tally.foreign > HOME_TERRITORIES:
            yield say(
                "{power} has more than 8 territories that are not foreign.", power=tally.power.label
            )


def _run(options: Namespace, rows: Sequence[Row]) -> Report:
    tallies, tie_by = read_tallies(rows), options.tie_by
    result, places = score(tallies, tie_by), scoring.places(tallies, tie_by)
    lines = []
    for placing in result.ranking:
        scored = say("{label}: {value}", label=placing.seat.title, value=placing.shown)
        lines += [
            joined((placing.place, scored), ". "),
            joined(("   ", joined(placing.arithmetic)), ""),
        ]
    lines.append(result.reason)
    for rung in result.ladder:
        step = say("{label}: {value}", label=rung.name, value=rung.values)
        lines.append(
            joined(("  ", step, "←", say("decides")) if rung.decides else ("  ", step), " ")
        )
    data = {
        "ranking": [row.data for row in places],
        "tie_by": tie_by,
        "reason": result.reason,
        "notes": list(result.notes),
    }
    reminder = [] if any(row.has("unpaid_aggression") for row in rows) else [REMINDER]
    return Report(data, [*lines, *result.notes, *reminder])


COMMAND = Command(
    "score",
    say("Rank the powers on a score sheet"),
    _run,
    (
        Option(
            "--tie-by",
            # Translators: “box” and “status” are typed as they are: keep them, and explain them.
            say(
                "how tied reputations compare: “box” by the exact box (the default), "
                "“status” by the status alone"
            ),
            choices=("box", "status"),
            default="box",
        ),
    ),
    COLUMNS,
)
