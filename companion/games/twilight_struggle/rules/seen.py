"""What everybody at the table may know: where the cards are, and what is in effect."""

from companion.engine.text import Text, joined, say, say_in
from companion.games.twilight_struggle.components.cards import SCORED_AREAS
from companion.games.twilight_struggle.components.map import REGIONS
from companion.games.twilight_struggle.components.sides import SIDE_NAMES
from companion.games.twilight_struggle.moves import Pile
from companion.games.twilight_struggle.state import Effect, Phase, State

PILE_NAMES: dict[Pile, Text] = {
    "unseen": say_in("card pile", "Unseen"),
    "held": say_in("card pile", "In a hand"),
    "table": say_in("card pile", "On the table"),
    "discard": say_in("card pile", "Discarded"),
    "removed": say_in("card pile", "Removed"),
    "future": say_in("card pile", "Not in the deck yet"),
}
PHASE_NAMES: dict[Phase, Text] = {
    "setup": say_in("twilight struggle", "Setup"),
    "headline": say("Headlines"),
    "action": say("Action rounds"),
    "turn_end": say("End of the turn"),
    "over": say("Game over"),
}


def scoring_piles(state: State) -> dict[str, Pile]:
    """Where each region's scoring card is."""
    return {area: state.piles[card] for card, area in SCORED_AREAS.items()}


def scoring_to_come(state: State) -> tuple[str, ...]:
    """The regions that can be scored before the next reshuffle or era."""
    return tuple(area for area, pile in scoring_piles(state).items() if pile in ("unseen", "held"))


def effect_words(state: State, effect: Effect) -> Text:
    """Its name, with who played a neutral card, or Chernobyl's region."""
    card = state.card(effect.card)
    detail = REGIONS[effect.region] if effect.region else None
    if card.side is None:
        detail = SIDE_NAMES[effect.side]
    return say("{change} ({cause})", change=card.name, cause=detail) if detail else card.name


def moment(state: State) -> Text:
    phase = PHASE_NAMES[state.phase]
    if state.phase == "action":
        phase = say("{side} round {n}", side=SIDE_NAMES[state.phasing], n=state.round)
    return joined([say("Turn {n}", n=state.turn), phase])
