"""The table at a glance: each figure with the arithmetic that it opens into."""

from dataclasses import asdict
from typing import Any

from companion.engine.memo import remembering_the_last
from companion.engine.overview import Figure, Overview, Standing, Track
from companion.engine.text import Text, say, say_n, verbatim
from companion.games.defcon.components import (
    PHASES,
    ROUNDS,
    Card,
    Nobody,
    Phase,
    Power,
    military_gdp,
)
from companion.games.defcon.rules import aggression as aggression_rules
from companion.games.defcon.rules import investment, lasting, race, scoring
from companion.games.defcon.state import State

_DEFCONS = tuple(verbatim(level) for level in range(ROUNDS, 0, -1))
_PHASES = tuple(phase.label for phase in PHASES)
STOCK_NAMES = {
    "conventional_missiles": say("Conventional missiles"),
    "nuclear_missiles": say("Nuclear missiles"),
    "sabotage_tokens": say("Sabotage tokens"),
    "barracks": say("Troops in barracks"),
    "transit": say("Troops in transit"),
    "board": say("Troops on the board"),
    "forts": say("Fortifications"),
    "fleets": say("Fleets"),
}


def gdp(state: State, power: Power) -> Figure:
    lines = scoring.tally(state, power).arithmetic[:2]
    return Figure(say("GDP"), verbatim(state.gdp(power)), lines)


def score(state: State, power: Power) -> Figure:
    """If everybody passed now: the aggression that it owes is counted."""
    points = race.row_of(state, power).tally.score
    return Figure(say("Score"), verbatim(points), tuple(race.explanation(state, power)))


def reputation(state: State, power: Power) -> Figure:
    status = state.status(power)
    line = say(
        "{status}: {gdp} GDP, and a hand of {limit}",
        status=status.label,
        gdp=status.gdp,
        limit=status.hand_limit,
    )
    lines = (line, *aggression_rules.outlook(state, power))
    return Figure(say("Reputation"), verbatim(state.reputation(power)), lines)


def territories(state: State, power: Power) -> Figure:
    count = state.territories(power)
    parts = (
        *((say("{power}’s colour", power=c.label), state.held(power, c)) for c in state.powers),
        (Card.ECO_CITY.label, state.powers[power].eco_cities),
    )
    lines = (
        *(say("{what}: {points}", what=what, points=n) for what, n in parts if n),
        say("Worth {gdp} GDP", gdp=military_gdp(count)),
    )
    return Figure(say("Territories"), verbatim(count), lines)


def capitals(state: State, power: Power) -> Figure:
    lines = tuple(
        say("The capital of {owner}, as a trophy: 3 points", owner=owner.label)
        if state.capitals[owner].trophy
        else say("The capital of {owner}: 3 points", owner=owner.label)
        for owner in state.capitals_of(power)
    )
    return Figure(say("Capitals"), verbatim(len(lines)), lines)


def aggression(state: State, power: Power) -> Figure:
    lines = (
        say("The round’s worst act: invasion 1, missile 2, nuclear strike 3."),
        *aggression_rules.outlook(state, power),
    )
    return Figure(say("Aggression"), verbatim(state.powers[power].aggression), lines)


def stock(state: State, power: Power) -> tuple[Figure, ...]:
    """Its arsenal, and its forces where they are tracked."""
    headquarters = state.powers[power]
    return tuple(
        Figure(label, verbatim(getattr(holder, name)))
        for name, label in STOCK_NAMES.items()
        for holder in (headquarters, headquarters.forces)
        if hasattr(holder, name)
    )


def badges(state: State, power: Power) -> tuple[Text, ...]:
    finished = say("Passed") if state.phase is Phase.CONFLICT else say("Done")
    return (*([finished] if power in state.finished else []), *lasting.badges(state, power))


@remembering_the_last
def overview(state: State) -> Overview:
    if state.over:
        moment = state.phase.label
    else:
        moment = say("DEFCON {level} · {phase}", level=state.defcon, phase=state.phase.label)
    return Overview(
        state.round,
        Track(_DEFCONS, state.round - 1, say("DEFCON")),
        Track(_PHASES, None if state.over else PHASES.index(state.phase)),
        moment,
        tuple(_standing(state, power) for power in state.order),
        tuple(_unheld(state, holder) for holder in Nobody if state.held(holder)),
    )


def _standing(state: State, power: Power) -> Standing:
    money = investment.budget_figure if state.phase is Phase.INVESTMENT else gdp
    shown = (score, money, reputation, territories, capitals, aggression)
    return Standing(
        state.seat(power),
        tuple(figure(state, power) for figure in shown),
        acting=power in state.acting,
        badges=badges(state, power),
        stock=stock(state, power),
    )


def _unheld(state: State, holder: Nobody) -> Figure:
    lines = [
        say("{what}: {points}", what=say("{power}’s colour", power=colour.label), points=count)
        for (whose, colour), count in state.land.items()
        if whose is holder
    ]
    if holder is Nobody.NEUTRAL and (closed := len(state.closed)):
        lines.append(say_n("{n} is closed this round", "{n} are closed this round", closed))
    return Figure(holder.label, verbatim(state.held(holder)), tuple(lines))


def report(state: State) -> dict[str, Any]:
    """The table as `replay --json` prints it. Scripts rely on every field."""
    data: dict[str, Any] = {
        "round": state.round,
        "phase": state.phase.value,
        "order": [power.value for power in state.order],
        "to_play": [power.value for power in state.acting],
        "powers": {power.value: _power(state, power) for power in state.order},
        **{holder.value: state.held(holder) for holder in Nobody},
    }
    if state.battle and (fight := state.battle.fight):
        data["battle"] = {"attackers": fight.attackers, "defenders": fight.defenders}
    if state.over:
        data["cut_short"] = state.cut_short
        ranking = scoring.places(scoring.tallies(state), state.options.tie_by)
        data["ranking"] = [row.data for row in ranking]
    return data


def _power(state: State, power: Power) -> dict[str, Any]:
    headquarters = state.powers[power]
    return {
        "reputation": headquarters.reputation,
        "territories": state.territories(power),
        "capitals": len(state.capitals_of(power)),
        "aggression": headquarters.aggression,
        "gdp": state.gdp(power),
        "budget": state.budget_left(power) if state.phase is Phase.INVESTMENT else None,
        "score": scoring.tally(state, power).score,
        "foreign": state.foreign(power),
        "conventional_missiles": headquarters.conventional_missiles,
        "nuclear_missiles": headquarters.nuclear_missiles,
        "sabotage_tokens": headquarters.sabotage_tokens,
        "effects": [effect.card.value for effect in state.effects if effect.on is power],
        "forces": asdict(headquarters.forces) if headquarters.forces else None,
    }
