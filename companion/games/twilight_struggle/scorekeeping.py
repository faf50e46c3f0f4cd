"""Scoring a position with no game recorded: in the window, and as `score twilight-struggle`."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from companion.engine.commands import Command, Option, Report
from companion.engine.results import Result
from companion.engine.sheets import Column, Row, find_name, refuse_repeats
from companion.engine.text import Text, joined, say
from companion.games.twilight_struggle.components.map import AREA_NAMES, COUNTRIES, EMPTY, Influence
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Pair,
    Side,
)
from companion.games.twilight_struggle.ledger import MOST_INFLUENCE
from companion.games.twilight_struggle.rules.endings import placings, why
from companion.games.twilight_struggle.rules.scoring import (
    SCORED,
    FinalScore,
    RegionScore,
    score_region,
    score_world,
)
from companion.games.twilight_struggle.state import Ending

COLUMNS = (
    Column(
        "country",
        say("Country"),
        aliases=("countries", "paesi", "nazione"),
        knows=lambda typed: find_name(typed, _NAMES, _ALIASES),
        headings=tuple(AREA_NAMES.values()),
    ),
    Column(
        "us",
        SIDE_NAMES[US],
        aliases=("usa", "u.s.", "united states", "états-unis", "eu", "stati uniti"),
    ),
    Column(
        "ussr",
        SIDE_NAMES[USSR],
        aliases=("u.s.s.r.", "soviet union", "union soviétique", "unione sovietica"),
    ),
)
_NAMES: dict[str, Text] = {key: country.name for key, country in COUNTRIES.items()}
# What the board and the cards print, and what players write for short.
_ALIASES: dict[str, str] = {
    "uk": "united_kingdom",
    "u.k.": "united_kingdom",
    "great britain": "united_kingdom",
    "grande-bretagne": "united_kingdom",
    "gran bretagna": "united_kingdom",
    "w. germany": "west_germany",
    "rfa": "west_germany",
    "germania occidentale": "west_germany",
    "e. germany": "east_germany",
    "rda": "east_germany",
    "germania orientale": "east_germany",
    "spain": "spain_portugal",
    "espagne": "spain_portugal",
    "spagna": "spain_portugal",
    "laos": "laos_cambodia",
    "cambodge/laos": "laos_cambodia",
    "tailandia": "thailand",
    "malesia": "malaysia",
    "n. korea": "north_korea",
    "s. korea": "south_korea",
    "viêt nam": "vietnam",
    "dominican rep.": "dominican_republic",
    "southeast african states": "se_african_states",
}


def read_sheet(rows: Sequence[Row]) -> Influence:
    """A country that is left out, or an empty cell, has no influence."""
    countries = [row.choice("country", _NAMES, _ALIASES) for row in rows]
    refuse_repeats(rows, "country", countries)
    influence = dict(EMPTY)
    for country, row in zip(countries, rows, strict=True):
        points = (row.integer(side, 0, MOST_INFLUENCE) if row.has(side) else 0 for side in SIDES)
        influence[country] = Pair(*points)
    return influence


def result_of(score: FinalScore, players: dict[Side, str] | None = None) -> Result:
    ending = Ending(score.winner, "europe" if score.europe else "final_scoring")
    ranking = placings(ending, score.vp, players or {})
    return Result(ranking, why(ending, score.vp), arithmetic=score.arithmetic)


def _data(score: RegionScore) -> dict[str, Any]:
    data: dict[str, Any] = {"us_net": score.us_net}
    if score.winner:
        data["winner"] = score.winner
    for side in SIDES:
        own = score.of(side)
        data[side] = {
            "level": own.level,
            "points": own.points,
            "countries": own.countries,
            "battlegrounds": own.battlegrounds,
        }
    return data


def _score(arguments: Namespace, rows: Sequence[Row]) -> Report:
    influence = read_sheet(rows)
    formosa, shuttle = arguments.formosan_resolution, arguments.shuttle_diplomacy
    scores = [
        score_region(influence, region, formosa=formosa, shuttle=shuttle) for region in SCORED
    ]
    lines: list[Text] = []
    for score in scores:
        lines += [score.words, *(joined(["  ", line], "") for line in score.arithmetic)]
    world = score_world(influence, formosa=formosa)
    lines.append(say("The six regions together: {lead}", lead=world.shown))
    return Report({"regions": {score.region: _data(score) for score in scores}}, lines)


_EVENTS = (
    Option("--formosan-resolution", say("Taiwan is a battleground if the US controls it")),
    Option(
        "--shuttle-diplomacy",
        say("The USSR counts one battleground fewer in Asia or the Middle East, not in the total"),
    ),
)
SCORE = Command("score", say("Score each region of a position"), _score, _EVENTS, COLUMNS)
