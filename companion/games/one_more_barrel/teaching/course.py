"""When each of One More Barrel's cards is due. Their words are in lessons.<language>.md."""

from collections.abc import Callable

from companion.engine.course import Course, Lesson, Step
from companion.games.one_more_barrel.components import Colour, Phase, Stage
from companion.games.one_more_barrel.setup import Setup
from companion.games.one_more_barrel.state import State
from companion.games.one_more_barrel.teaching.practice import PRACTICE

Due = Callable[[State], object]
_STAGES = list(Stage)


def _from(turn: int, stage: Stage = Stage.ACTIONS, phase: Phase = Phase.INVASION) -> Due:
    """From that step of that turn of the phase, until it is read.

    The light level sees no steps: a turn's cards are all due at its start, in the order of play.
    """

    def due(state: State) -> bool:
        first = list(Phase).index(phase) * state.turns_per_phase + turn
        reached = state.light or _STAGES.index(state.stage) >= _STAGES.index(stage)
        return state.turn > first or (state.turn == first and reached)

    return due


def _opening(state: State) -> bool:
    return state.turn == 1 if state.light else state.stage is Stage.SETUP


def _first_actions(state: State) -> bool:
    return state.turn == 1 and state.stage is Stage.ACTIONS


def _may_retreat(state: State) -> object:
    return _from(2)(state) and (state.light or state.unfought)


def _may_speak(state: State) -> object:
    high = any(player.pacifism >= 7 for player in state.players.values())
    return state.phase is not Phase.GOVERNMENT and (high or _from(4)(state))


def _rebels_arrive(state: State) -> bool:
    """From the phase's start, because the local army's die goes at once."""
    return state.phase is not Phase.INVASION


_always, _acting = _from(1, Stage.SETUP), _from(1)
_battles, _checks = _from(1, Stage.BATTLES), _from(1, Stage.PACIFISM)
_bombs = _from(2, Stage.REBELS, Phase.GUERRILLA)
_government = _from(1, phase=Phase.GOVERNMENT)

COURSE = Course[State](
    players=(3, 4, 5),
    steps=(
        Step("board"),
        Step("pieces"),
        Step("tracks"),
        Step("markers"),
        Step("columns_for_three", players=(3,)),
        Step("columns_for_four", players=(4,)),
        Step("columns_for_five", players=(5,)),
        Step("order"),
        Step("border"),
    ),
    lessons=(
        Lesson("goal", _always, "final_count"),
        Lesson("oil", _always, "production"),
        Lesson("opening", _opening, "setup", pause=True),
        Lesson("turn", _acting, "turn"),
        Lesson("actions", _acting, "actions", pause=True),
        Lesson("buying", _acting, "purchases", pause=True),
        Lesson("moving", _acting, "moves", pause=True),
        Lesson("invading", _acting, "local_army", pause=True),
        Lesson("allies", _acting, "support"),
        Lesson("limit", _acting, "pacifism"),
        Lesson("media", _acting, "media"),
        Lesson("money", _acting, "order"),
        Lesson("your_go", _first_actions, "actions", pause=True),
        Lesson("battle", _battles, "battles"),
        Lesson("outcome", _battles, "battles", pause=True),
        Lesson("fines", _checks, "fines"),
        Lesson("price", _checks, "price"),
        Lesson("next_turn", _checks, "order"),
        Lesson("production", _from(2), "production"),
        Lesson("collection", _from(2), "collection"),
        Lesson("developments", _from(2), "developments"),
        Lesson("buildings", _from(2), "buildings"),
        Lesson("guard", _from(2), "control"),
        Lesson("retreat", _may_retreat, "retreat"),
        Lesson("selling", _from(3), "selling"),
        Lesson("deals", _from(3), "trades"),
        Lesson("speech", _may_speak, "speech"),
        Lesson("rebels", _rebels_arrive, "rebels"),
        Lesson("rebel_turn", _bombs, "rebels"),
        Lesson("bomb", _bombs, "attacks"),
        Lesson("damage", _bombs, "damage"),
        Lesson("joint", _from(3, Stage.REBELS, Phase.GUERRILLA), "joint"),
        Lesson("government", _government, "government"),
        Lesson("share_out", _government, "share_out"),
        Lesson("final_count", _from(2, phase=Phase.GOVERNMENT), "final_count"),
    ),
    practice=PRACTICE,
    setup_for=lambda players: Setup(order=tuple(Colour)[:players], tracking="light"),
)
