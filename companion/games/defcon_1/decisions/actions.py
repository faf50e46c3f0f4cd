"""Each of a bloc's actions: its form, its key, and the answers that give one of its moves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from companion.engine.form_parts import Answers
from companion.engine.text import Text, say, say_in
from companion.games.defcon_1.decisions import (
    endings,
    missions,
    nuclear,
    operations,
    politics,
    production,
    research,
    technologies,
    turns,
)
from companion.games.defcon_1.decisions.asking import Asking
from companion.games.defcon_1.state import State


@dataclass(frozen=True, slots=True)
class Action:
    fill: Callable[[Asking], None]
    answers: Callable[[State, Any], Iterable[Answers]] = lambda state, move: [{}]
    key: str | None = None
    short: Text | None = None  # on its chip, where its name is long


# By the name of the move, in the order of the turn.
OF_A_BLOC: dict[str, Action] = {
    "develop": Action(research.develop, research.develop_answers, "D"),
    "space_race": Action(research.space_race, research.space_answers, "E"),
    "open_factory": Action(research.open_factory, research.factory_answers, "F", say("Factory")),
    "coup": Action(politics.coup, politics.coup_answers, "C", say_in("DEFCON 1", "Coup")),
    "destabilize": Action(politics.destabilize, politics.destabilize_answers, "I"),
    "produce": Action(production.produce, production.produce_answers, "U"),
    "upgrade": Action(production.upgrade, production.upgrade_answers, "G"),
    "strike": Action(nuclear.strike, nuclear.strike_answers, "K"),
    "build_missile": Action(nuclear.build_missile, nuclear.missile_answers, "R"),
    "oil_sea": Action(operations.oil_sea, operations.oil_sea_answers, "O"),
    "bombard": Action(operations.bombard, operations.bombard_answers, "B"),
    "naval_attack": Action(operations.naval_attack, operations.naval_answers, "N"),
    "land_attack": Action(operations.land_attack, operations.land_answers, "L"),
    "take_control": Action(politics.take_control, politics.control_answers, "A"),
    "use": Action(technologies.use, technologies.use_answers, "T", say("Technology")),
    "satellite": Action(missions.satellite, missions.satellite_answers, "S"),
    "mission": Action(missions.mission, missions.mission_answers, "M", say("Mission")),
    "discard": Action(missions.discard, missions.discard_answers, "X", say_in("verb", "Discard")),
    "done": Action(turns.done, key="P"),
    "victory": Action(endings.victory, endings.victory_answers, "V"),
    "concede": Action(endings.concede),
}
