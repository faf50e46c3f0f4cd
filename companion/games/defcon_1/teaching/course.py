"""When each of DEFCON 1's cards is due. Their words are in lessons.<language>.md.

Only what light tracking follows is read here: the phase, the tracks and the technologies.
"""

from collections.abc import Callable

from companion.engine.course import Course, Lesson, Step
from companion.games.defcon_1.components.pieces import BLOCS
from companion.games.defcon_1.setup import MAJORS, RIVALS, Setup
from companion.games.defcon_1.state import State
from companion.games.defcon_1.teaching.practice import PRACTICE

Due = Callable[[State], object]

# The modes are those that the rulebook advises. Leaving China out at four is our choice.
_FIRST_GAMES = {
    2: Setup(blocs=RIVALS, mode="confrontation", tracking="light"),
    3: Setup(blocs=MAJORS, mode="circle_of_death", tracking="light"),
    4: Setup(blocs=tuple(bloc for bloc in BLOCS if bloc != "china"), tracking="light"),
    5: Setup(blocs=tuple(BLOCS), tracking="light"),
}


def _in_phase(phase: int, due: Due = lambda _: True) -> Due:
    return lambda state: state.phase == phase and due(state)


def _missions_from(phase: int) -> Due:
    return lambda state: state.phase >= phase and state.setup.missions


def _from_defcon(level: int) -> Due:
    return lambda state: any(state.allows(bloc, level) for bloc in state.playing)


def _anybody_has(state: State, technology: str) -> bool:
    return any(state.has(bloc, technology) for bloc in state.playing)


def _anything_is_developed(state: State) -> bool:
    return state.turn > 1 or any(board.developed for board in state.blocs.values())


def _new_turn(state: State) -> bool:
    return state.step == "initialization"


def _tension_matters(state: State) -> bool:
    """Light tracking asks who raises it from the first Politics on."""
    raised = any(state.count(bloc, "defcon_score") for bloc in state.blocs)
    return raised or state.phase >= (2 if state.light else 5)


def _support_matters(state: State) -> object:
    return _from_defcon(4)(state) or _anybody_has(state, "tactical_launcher")


COURSE = Course[State](
    players=tuple(_FIRST_GAMES),
    steps=(
        Step("blocs_for_two", players=(2,)),
        Step("blocs_for_three", players=(3,)),
        Step("blocs_for_four", players=(4,)),
        Step("blocs_for_five", players=(5,)),
        Step("map"),
        Step("kit"),
        Step("units"),
        Step("alliance"),
        Step("pact"),
        Step("non_aligned", players=(3, 4, 5)),
        Step("france", players=(4, 5)),
        Step("china", players=(5,)),
        Step("unplayed", players=(2, 3, 4)),
        Step("trouble_spots"),
        Step("neutrals"),
        Step("tracks"),
        Step("first_resources"),
        Step("papers"),
        Step("objectives_for_two", players=(2,)),
        Step("objectives_for_three", players=(3,)),
        Step("objectives_for_four", players=(4,)),
        Step("objectives_for_five", players=(5,)),
        Step("missions_for_two", players=(2,)),
        Step("first_missions", players=(3, 4, 5)),
    ),
    lessons=(
        Lesson("goal", lambda _: True, "victory"),
        Lesson("allies", lambda state: state.setup.sides or state.ally, "alliances"),
        Lesson("turns", lambda _: True, "turn"),
        Lesson("resources", lambda _: True, "resources"),
        Lesson("telling", lambda state: state.light, "tracking"),
        Lesson("technologies", _in_phase(1), "research"),
        Lesson("booklet", _in_phase(1), "using"),
        Lesson("factories", _in_phase(1), "research"),
        Lesson("missions", _missions_from(1), "missions"),
        Lesson("reward_icons", _missions_from(1), "missions"),
        Lesson("using", _in_phase(1, _anything_is_developed), "using"),
        Lesson("space", _in_phase(1, lambda s: s.turn > 1 or _anybody_has(s, "icbm")), "space"),
        Lesson("satellites", lambda state: state.tecsat, "satellites"),
        Lesson("coups", _in_phase(2), "coups"),
        Lesson("struggle", _in_phase(2), "coups"),
        Lesson("destabilizing", _in_phase(2), "destabilization"),
        Lesson("unrest_at_home", _in_phase(2, lambda state: state.turn > 1), "destabilization"),
        Lesson("tension", _tension_matters, "defcon"),
        Lesson("levels", _tension_matters, "defcon"),
        Lesson("reward_land", _missions_from(2), "missions"),
        Lesson("producing", _in_phase(3), "production"),
        Lesson("adjacency", lambda state: state.phase >= 3, "map"),
        Lesson("upgrading", _in_phase(3), "production"),
        Lesson("rewards", _missions_from(3), "missions"),
        Lesson("sailing", _in_phase(5), "redeployment"),
        Lesson("marching", _in_phase(5), "redeployment"),
        Lesson("attacking", _in_phase(5), "land_combat"),
        Lesson("sea_battle", _in_phase(5, _from_defcon(4)), "naval_combat"),
        Lesson("support", _in_phase(5, _support_matters), "land_combat"),
        Lesson("new_turn", _new_turn, "initialization"),
        Lesson("initiative", _new_turn, "turn"),
        Lesson("missiles", _from_defcon(3), "missiles"),
        Lesson("homelands", _from_defcon(2), "defcon"),
        Lesson("strikes", _from_defcon(1), "strikes"),
    ),
    practice=PRACTICE,
    setup_for=_FIRST_GAMES.get,
)
