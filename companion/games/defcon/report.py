"""The table as `replay --json` prints it. Scripts rely on every field."""

from dataclasses import asdict
from typing import Any

from companion.games.defcon import scoring
from companion.games.defcon.components import Nobody, Phase, Power
from companion.games.defcon.state import State


def report(state: State) -> dict[str, Any]:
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
