"""Who may decide what now."""

from companion.engine.game import Prompt
from companion.engine.memo import remembering_the_last
from companion.games.defcon_1.components.pieces import Bloc
from companion.games.defcon_1.components.steps import Step
from companion.games.defcon_1.moves import FreeAction
from companion.games.defcon_1.rules import facts, rewards, turns, uses
from companion.games.defcon_1.setup import RIVALS
from companion.games.defcon_1.state import State

# Each sub-phase's own moves, and those of the sub-phase that the bloc may go on to.
OF_STEP: dict[Step, tuple[str, ...]] = {
    "research": ("develop", "space_race", "open_factory"),
    "coups": ("coup", "destabilize"),
    "destabilization": ("destabilize",),
    "production": ("produce", "upgrade"),
    "strikes": ("strike",),
    "nuclear_production": ("build_missile",),
    "naval": ("oil_sea", "bombard", "naval_attack", "land_attack"),
    "ground": ("land_attack",),
}
_REWARDED: dict[FreeAction, str] = {
    "control": "take_control",
    "attack": "land_attack",
    "destabilize": "destabilize",
}


@remembering_the_last
def open_actions(state: State, bloc: Bloc) -> tuple[str, ...]:
    """The kinds of move that belong to this moment, whether or not the bloc can pay."""
    if state.responses or bloc != state.active:
        return (*["strike"] * (bloc == state.active), *_offered(state, bloc))
    kinds = [
        kind for kind in OF_STEP[state.step] if kind != "naval_attack" or state.allows(bloc, 4)
    ]
    kinds += _offered(state, bloc)
    if uses.ready(state, bloc):
        kinds.append("use")
    if state.count(bloc, "satellite") and state.tecsat:
        kinds.append("satellite")
    if state.count(bloc, "missions"):
        kinds += ["mission", "discard"]
    return tuple(dict.fromkeys(kinds))


def _offered(state: State, bloc: Bloc) -> list[str]:
    """What the bloc's rewards and triggered abilities allow, in anybody's phase."""
    kinds = [kind for action, kind in _REWARDED.items() if rewards.owed(state, bloc, action)]
    return kinds + ["use"] * any(chance.bloc == bloc for chance in state.chances)


def _out_of_turn(state: State, bloc: Bloc) -> Prompt:
    decline = ["done"] * rewards.may_decline(state, bloc)
    return Prompt(bloc, "free_action", (*_offered(state, bloc), *decline))


def prompts(state: State) -> list[Prompt]:
    if state.ending:
        return []
    if (bloc := state.active) is not None:
        others = [_out_of_turn(state, each) for each in rewards.waiting(state) if each != bloc]
        return [Prompt(bloc, "act", (*open_actions(state, bloc), "done")), *others]
    if keys := facts.wanted(state):
        return [Prompt(None, "box_facts", tuple(keys))]
    if turns.awaits_allegiance(state):
        return [Prompt(None, "allegiance", RIVALS)]
    return [Prompt(None, "start_turn")]
