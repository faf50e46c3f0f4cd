"""Where an outcome differs between versions of the rules. Older games keep the old one."""

from companion.games.defcon_1.box import Box
from companion.games.defcon_1.state import State

NEWEST = 2


def box_in_play(rules: int, box: Box) -> Box:
    """Version 1 knew a prerequisite, a space tile or a box's owner only if it was typed in."""
    return box if rules == 1 else box.with_the_book()


def pools_rewards(state: State) -> bool:
    """In version 1 any bloc's free action spent the first reward, and none could be declined."""
    return state.rules == 1


def triggers_spend_the_use(state: State) -> bool:
    """In version 1 the SDECE's move at DEFCON 2 spent the marker's once-a-turn use."""
    return state.rules == 1


def stacks_unrest(state: State) -> bool:
    """In version 1 an unstable area took a second marker, and so lost its yield twice."""
    return state.rules == 1
