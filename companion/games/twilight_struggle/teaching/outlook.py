"""What weighs on the next card: the scoring still to come, and the military operations owed."""

from companion.engine.text import Text, joined, say
from companion.games.twilight_struggle.components.map import AREA_NAMES
from companion.games.twilight_struggle.components.sides import lead
from companion.games.twilight_struggle.rules.scoring import score_now
from companion.games.twilight_struggle.rules.seen import scoring_to_come
from companion.games.twilight_struggle.rules.turn import military_shortfall
from companion.games.twilight_struggle.state import State


def scoring(state: State) -> Text:
    regions = [
        say("{change} ({cause})", change=AREA_NAMES[area], cause=score_now(state, area).shown)
        for area in scoring_to_come(state)
    ]
    if not regions:
        return say("No scoring card is left before the next reshuffle or era.")
    return say("Scoring cards still to come: {regions}", regions=joined(regions, ", "))


def military_matters(state: State) -> bool:
    """From the moment of their lesson: nothing speaks of them to a newcomer before it."""
    well_begun = state.phase == "action" and (state.turn > 1 or state.round >= 3)
    return not state.ending and (well_begun or any(state.military))


def military(state: State) -> Text | None:
    if not military_matters(state):
        return None
    owed = military_shortfall(state)
    if not any(owed):
        return say("No military operations are owed.")
    return say(
        "Military operations owed: US {us}, USSR {ussr} ({lead} as it stands)",
        us=owed.us,
        ussr=owed.ussr,
        lead=lead(owed.ussr - owed.us),
    )
