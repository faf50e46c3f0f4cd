"""The tracks, the projected final score, and each region's score and influence, for a phone."""

from collections.abc import Iterator

from companion.engine.overview import Figure, Seat
from companion.engine.panels import Cell, Grid, Panel, Spaces
from companion.engine.text import joined, say, verbatim
from companion.games.twilight_struggle.components.map import AREA_NAMES, AREAS, COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES, Side, lead
from companion.games.twilight_struggle.rules import scoring
from companion.games.twilight_struggle.state import State


def phone_board(state: State) -> Iterator[Panel]:
    final = scoring.final_scoring(state)
    levels = tuple(Cell(verbatim(level)) for level in range(5, 0, -1))
    yield Panel(
        # Translators: The race for victory points, not the space race.
        say("The race"),
        figures=(
            Figure(say("VP"), lead(state.vp)),
            Figure(say("Projected final score"), final.shown, final.arithmetic),
        ),
        tracks=(Spaces(levels, 5 - state.defcon, verbatim("DEFCON")),),
    )
    for region in scoring.SCORED:
        yield _region(state, region)


def _region(state: State, region: str) -> Panel:
    score = scoring.score_now(state, region)
    headers = (
        Cell(say("★ Battleground")),
        Cell(say("Stability")),
        *(Cell(SIDE_NAMES[side]) for side in SIDES),
    )
    countries = sorted(AREAS[region], key=lambda country: not COUNTRIES[country].battleground)
    return Panel(
        AREA_NAMES[region],
        grid=Grid(headers, tuple(_country(state, country) for country in countries)),
        notes=score.arithmetic,
        summary=Cell(score.shown, _marker(state, score.ahead), "strong"),
    )


def _country(state: State, id: str) -> tuple[Cell, ...]:
    country, holder = COUNTRIES[id], state.controller(id)

    def influence(side: Side) -> Cell:
        points = verbatim(state.influence[id].of(side) or "·")
        return Cell(points, _marker(state, side), "strong") if side == holder else Cell(points)

    name = joined([country.name, "★"], " ") if country.battleground else country.name
    return Cell(name), Cell(verbatim(country.stability), tone="muted"), *map(influence, SIDES)


def _marker(state: State, side: Side | None) -> tuple[Seat, ...]:
    return (state.seat(side),) if side else ()
