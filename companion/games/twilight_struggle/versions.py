"""What differs between versions of the rules. A saved game keeps the version that it began with."""

from companion.games.twilight_struggle.state import State

NEWEST = 2


def reshuffles_at_once(state: State) -> bool:
    """Version 1 left the draw pile empty until a card had to be drawn from it."""
    return state.rules >= 2


def pays_both_sides_before_victory(state: State) -> bool:
    """Version 1 ended the game at 20 VP, whatever the same card still owed the other side."""
    return state.rules >= 2


def envy_gives_ops_for_a_barred_event(state: State) -> bool:
    return state.rules < 2


def may_discard_a_held_scoring_card(state: State) -> bool:
    """With the sixth box of the space race. Records of version 1 must still replay."""
    return state.rules < 2


def checks_corrections(state: State) -> bool:
    """Version 1 took any list of effects, and its records must still replay."""
    return state.rules >= 2
