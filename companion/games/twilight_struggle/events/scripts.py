"""Every event in one table. Prerequisites, cancellations and lasting effects are in `triggers`."""

from companion.games.twilight_struggle.cards import SCORED_AREAS
from companion.games.twilight_struggle.effects import Score
from companion.games.twilight_struggle.events.early import EARLY_WAR
from companion.games.twilight_struggle.events.late import LATE_WAR
from companion.games.twilight_struggle.events.mid import MID_WAR
from companion.games.twilight_struggle.sides import Side
from companion.games.twilight_struggle.state import State, Step
from companion.games.twilight_struggle.triggers import Script

SCRIPTS: dict[str, Script] = {
    **{card: (Score(area),) for card, area in SCORED_AREAS.items()},
    **EARLY_WAR,
    **MID_WAR,
    **LATE_WAR,
}


def script(state: State, card: str, side: Side) -> tuple[Step, ...]:
    steps = SCRIPTS[card]
    return steps if isinstance(steps, tuple) else tuple(steps(state, side))
