"""The table as a game opens, and the free influence."""

from dataclasses import dataclass

from companion.engine.text import say
from companion.games.twilight_struggle.components.cards import CARDS, CHINA
from companion.games.twilight_struggle.components.map import (
    AREA_NAMES,
    AREAS,
    EMPTY,
    PRINTED_INFLUENCE,
)
from companion.games.twilight_struggle.components.sides import US, USSR, Pair, toward
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.moves import Pile
from companion.games.twilight_struggle.rules.picks import Spread, footholds
from companion.games.twilight_struggle.rules.turn import hand_size
from companion.games.twilight_struggle.setup import Setup
from companion.games.twilight_struggle.state import State


def opening(setup: Setup, rules: int) -> State:
    influence = {**EMPTY, **PRINTED_INFLUENCE}
    if setup.edition == "second":
        influence["canada"] = Pair()
    piles: dict[str, Pile] = {
        card.id: "unseen" if card.era == "early" else "future"
        for card in CARDS.values()
        if card.id != CHINA and (setup.optional_cards or not card.optional)
    }
    free = (
        Spread(USSR, 6, AREAS["eastern_europe"], AREA_NAMES["eastern_europe"], most=6),
        Spread(US, 7, AREAS["western_europe"], AREA_NAMES["western_europe"], most=7),
    )
    return State(
        setup,
        influence,
        influence,
        piles,
        hands=Pair(hand_size(1), hand_size(1)),
        rules=rules,
        vp=-toward(setup.bid_by, setup.bid),
        stack=(*free, Handicap()),
    )


@dataclass(frozen=True)
class Handicap(Step):
    """Waits for the free influence, which widens where it may go."""

    def run(self, ledger: Ledger) -> None:
        side, points = ledger.state.setup.handicap_for, ledger.state.setup.handicap
        if points:
            where = say("handicap, where you have influence")
            ledger.push(Spread(side, points, footholds(ledger.state, side), where, most=points))
