"""Who may decide what now."""

from companion.engine.game import Prompt
from companion.engine.memo import remembering_the_last
from companion.games.defcon_1.components.pieces import Bloc
from companion.games.defcon_1.components.steps import Step
from companion.games.defcon_1.rules import facts, missions, turns, uses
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


@remembering_the_last
def open_actions(state: State, bloc: Bloc) -> tuple[str, ...]:
    """The kinds of move that belong to this moment, whether or not the bloc can pay."""
    if state.responses:
        return ("strike",)
    kinds = [
        kind for kind in OF_STEP[state.step] if kind != "naval_attack" or state.allows(bloc, 4)
    ]
    if missions.owed(state, "control"):
        kinds.append("take_control")
    if missions.owed(state, "attack"):
        kinds.append("land_attack")
    if missions.owed(state, "destabilize"):
        kinds.append("destabilize")
    if uses.ready(state, bloc):
        kinds.append("use")
    if state.count(bloc, "satellite") and state.tecsat:
        kinds.append("satellite")
    if state.count(bloc, "missions"):
        kinds += ["mission", "discard"]
    return tuple(dict.fromkeys(kinds))


def prompts(state: State) -> list[Prompt]:
    if state.ending:
        return []
    if (bloc := state.active) is not None:
        return [Prompt(bloc, "act", (*open_actions(state, bloc), "done"))]
    if keys := facts.wanted(state):
        return [Prompt(None, "box_facts", tuple(keys))]
    if turns.awaits_allegiance(state):
        return [Prompt(None, "allegiance", RIVALS)]
    return [Prompt(None, "start_turn")]
