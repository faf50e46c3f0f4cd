"""The battle, the race, the consensus table and the land, for a phone."""

from collections.abc import Iterator
from contextlib import suppress

from companion.engine.errors import Impossible
from companion.engine.form_parts import Side, Stretch
from companion.engine.panels import Cell, Grid, Panel
from companion.engine.text import Text, joined, say, say_in, say_n, verbatim
from companion.games.defcon.box import GUESSED_HIT_FACES
from companion.games.defcon.components import Holder, Nobody, Power, Status
from companion.games.defcon.decisions import battles
from companion.games.defcon.rules import race
from companion.games.defcon.state import State


def phone_board(state: State, viewer: str | None) -> Iterator[Panel]:
    yield from _battle(state)
    yield _race(state, next((power for power in state.order if power == viewer), None))
    yield _consensus(state)
    yield _territories(state)


def _battle(state: State) -> Iterator[Panel]:
    battle = state.battle
    if battle is None or (fight := battle.fight) is None:
        return

    def side(holder: Holder, troops: int, dice: int) -> Side:
        seat = state.seat(holder) if isinstance(holder, Power) else None
        return Side(seat, holder.label, troops, say_n("{n} die", "{n} dice", dice))

    bar: list[Stretch] = []
    notes: tuple[Text, ...] = ()
    with suppress(Impossible):  # past a hundred a side
        bar = battles.chances(fight, state.hit_faces, at_sea=battle.at_sea)
        if not bar:
            notes = (battles.WORKING,)
        elif not state.hit_faces:
            notes = (say("The odds guess {n} hit faces of 6.", n=GUESSED_HIT_FACES),)
    yield Panel(
        say_in("defcon", "Battle"),
        sides=(
            side(battle.power, fight.attackers, fight.attack_dice),
            side(battle.defender, fight.defenders, fight.defence_dice),
        ),
        bar=tuple(bar),
        notes=notes,
    )


def _race(state: State, own: Power | None) -> Panel:
    rows = []
    for row in race.standing(state):
        power = row.tally.power
        why = (*race.explanation(state, power), *_thresholds(state, power))
        score = Cell(verbatim(row.tally.score), (), "strong", why)
        rows.append((_named(state, power), Cell(race.lead(state, power) or verbatim("")), score))
    notes = _thresholds(state, own) if own else ()
    return Panel(say("If everybody passed now"), grid=Grid((), tuple(rows)), notes=notes)


def _thresholds(state: State, power: Power) -> tuple[Text, ...]:
    return tuple(each.words for each in race.nearest(state, power) if each)


def _consensus(state: State) -> Panel:
    def box(number: int) -> Cell:
        here = (state.seat(power) for power in state.order if state.reputation(power) == number)
        return Cell(verbatim(number), tuple(here), "muted")

    rows = tuple(
        (Cell(status.label), *map(box, status.boxes), Cell(verbatim(status.gdp), tone="strong"))
        for status in reversed(Status)
    )
    blank = Cell(verbatim(""))
    headers = (blank, blank, blank, Cell(say("GDP")))
    return Panel(say("Consensus table"), grid=Grid(headers, rows))


def _territories(state: State) -> Panel:
    """Who holds land, by the colour printed on it."""
    colours = tuple(state.powers)
    holders: list[Holder] = [*colours, *(each for each in Nobody if state.held(each))]
    rows = []
    for holder in holders:
        total = state.territories(holder) if isinstance(holder, Power) else state.held(holder)
        held = (Cell(verbatim(state.held(holder, colour) or "·")) for colour in colours)
        rows.append((_named(state, holder), *held, Cell(verbatim(total), tone="strong")))
    blank = verbatim("")
    headers = (Cell(blank), *(Cell(blank, (state.seat(c),)) for c in colours), Cell(say("Total")))
    capitals = (
        say("{label}: {value}", label=joined([say("Capitals"), holder.label]), value=names)
        for holder in holders
        if (owners := state.capitals_of(holder)) and owners != (holder,)
        for names in [joined((owner.label for owner in owners), ", ")]
    )
    return Panel(say("Territories"), grid=Grid(headers, tuple(rows)), notes=tuple(capitals))


def _named(state: State, holder: Holder) -> Cell:
    return Cell(holder.label, (state.seat(holder),) if isinstance(holder, Power) else ())
