"""Setting an event off: what bars it, what it cancels, and what it leaves in effect."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.cards import CARDS, WARS
from companion.games.twilight_struggle.components.map import (
    AREAS,
    COUNTRIES,
    battlegrounds,
    controlled,
)
from companion.games.twilight_struggle.components.sides import US, USSR, Side, other
from companion.games.twilight_struggle.ledger import Step
from companion.games.twilight_struggle.rules.steps import Gain
from companion.games.twilight_struggle.state import Pending, State

# An event's steps; a function where they depend on the table, or on who plays a neutral card.
Script = tuple[Step, ...] | Callable[[State, Side], Iterable[Step]]

BARRED_BY = {
    "socialist_governments": "iron_lady",
    "arab_israeli_war": "camp_david",
    "willy_brandt": "tear_down_this_wall",
    "muslim_revolution": "awacs",
    "flower_power": "evil_empire",
    "opec": "north_sea_oil",
}
CANCELS = {
    "quagmire": "norad",
    "tear_down_this_wall": "willy_brandt",
    "evil_empire": "flower_power",
}
# The last two bind the next action round, though their titles are not underlined.
LASTING = (
    *(card.id for card in CARDS.values() if card.lasting or card.for_the_turn),
    "we_will_bury_you",
    "missile_envy",
)


def barred(state: State, card: str, side: Side) -> Text | None:
    """Why that event cannot happen now."""
    if (blocker := BARRED_BY.get(card)) and state.effect(blocker):
        return say("{card} prevents it.", card=state.card(blocker).name)
    match card:
        case "nato" if not (state.effect("marshall_plan") or state.effect("warsaw_pact")):
            return say("It needs the Marshall Plan or the Warsaw Pact first.")
        case "solidarity" if not state.effect("john_paul_ii"):
            return say("It needs John Paul II first.")
        case "star_wars" if state.space.us <= state.space.ussr:
            return say("The US does not lead the space race.")
        case "one_small_step" if state.space.of(side) >= state.space.of(other(side)):
            return say("That side is not behind in the space race.")
        case "kitchen_debates" if _battlegrounds(state, US) <= _battlegrounds(state, USSR):
            return say("The US does not control more battlegrounds than the USSR.")
        case "wargames" if state.defcon != 2:
            return say("DEFCON is not at 2.")
        case "cambridge_five" if state.era == "late":
            return say("It has no event in the Late War.")
        case "special_relationship" if state.controller("united_kingdom") != US:
            return say("The US does not control the United Kingdom.")
        case "our_man_in_tehran" if not controlled(state.influence, US, AREAS["middle_east"]):
            return say("The US controls no country in the Middle East.")
    return None


def _battlegrounds(state: State, side: Side) -> int:
    return len(controlled(state.influence, side, battlegrounds(tuple(COUNTRIES))))


def flower_power(state: State, side: Side, card: str) -> tuple[Step, ...]:
    """What follows a card that `side` plays for its event or its ops."""
    pays = side == US and card in WARS and state.effect("flower_power")
    return (Gain(USSR, 2, "flower_power"),) if pays and not barred(state, card, side) else ()


@dataclass(frozen=True)
class Event(Pending):
    """An event about to happen. Some set off others, so `events` carries it out."""

    card: str
    player: Side  # a neutral event is theirs; any other belongs to the card's side
    by_hand: bool = False
    insisted: bool = False  # the table overruled what bars it
