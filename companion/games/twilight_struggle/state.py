"""Everything that is public at the table. Hands are only counted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from companion.engine.overview import Seat
from companion.games.twilight_struggle.components.cards import EDITIONS, Card, Era, era_of
from companion.games.twilight_struggle.components.map import Influence, controller
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, US, USSR, Pair, Side
from companion.games.twilight_struggle.moves import Pile
from companion.games.twilight_struggle.setup import Setup

Phase = Literal["setup", "headline", "action", "turn_end", "over"]
Reason = Literal[
    "vp",
    "europe",
    "defcon",
    "missile_crisis",
    "wargames",
    "held_scoring",
    "final_scoring",
    "conceded",
    "cut_short",
]

LAST_TURN = 10
WINNING_VP = 20
_IN_HANDS: tuple[Pile, ...] = ("unseen", "held")
NOTHING = Pair()


@dataclass(frozen=True)
class Pending:
    """Something still to happen."""


@dataclass(frozen=True)
class CloseEvent(Pending):
    """Lies under the steps of an event, and puts its card away."""

    card: str


@dataclass(frozen=True)
class Owed(Pending):
    """Points that the card in play has yet to give."""

    side: Side
    points: int


@dataclass(frozen=True, slots=True)
class Effect:
    """An event that still binds play."""

    card: str
    side: Side  # who played the event
    turn: int
    region: str | None = None  # Chernobyl's
    order: tuple[str, ...] = ()  # the US cards as the 2nd edition's Aldrich Ames arranged them


@dataclass(frozen=True, slots=True)
class Ending:
    winner: Side | None
    reason: Reason


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    influence: Influence
    at_round_start: Influence  # fixes where ops may place influence
    piles: Mapping[str, Pile]  # every card of this game but the China Card
    hands: Pair
    rules: int  # their version
    turn: int = 1
    phase: Phase = "setup"
    round: int = 0  # the action round; 0 before the first
    phasing: Side = USSR
    vp: int = 0  # the US lead
    defcon: int = 5
    military: Pair = NOTHING
    space: Pair = NOTHING
    space_attempts: Pair = NOTHING
    china: Side = USSR
    china_face_up: bool = True
    effects: tuple[Effect, ...] = ()
    fell_to_defcon_2: bool = False  # in this action round, for NORAD
    reshuffles: int = 0
    stack: tuple[Pending, ...] = ()  # what is still to happen, next first
    ending: Ending | None = None

    @property
    def era(self) -> Era:
        return era_of(self.turn)

    @property
    def resolving(self) -> str | None:
        """The card whose event is under way."""
        return next((step.card for step in self.stack if isinstance(step, CloseEvent)), None)

    @property
    def in_hands(self) -> tuple[str, ...]:
        """Every card that a hand might hold."""
        return self.cards_in(*_IN_HANDS)

    def may_be_held(self, card: str) -> bool:
        return self.piles.get(card) in _IN_HANDS

    @property
    def draw_pile(self) -> int:
        return max(0, len(self.in_hands) - sum(self.hands))

    def card(self, card: str) -> Card:
        """As this game's edition prints it."""
        return EDITIONS[self.setup.edition][card]

    def cards_in(self, *piles: Pile) -> tuple[str, ...]:
        return tuple(card for card, pile in self.piles.items() if pile in piles)

    def controller(self, country: str) -> Side | None:
        return controller(self.influence, country)

    def effect(self, card: str, side: Side | None = None) -> Effect | None:
        """That event if it is in effect, and was played by `side` if one is given."""
        return next((e for e in self.effects if e.card == card and side in (None, e.side)), None)

    def seat(self, side: Side) -> Seat:
        return seat(side, self.setup.players.get(side, ""))


def seat(side: Side, player: str = "") -> Seat:
    if side == US:
        return Seat(side, SIDE_NAMES[side], "#3d7fd9", "circle", player)
    return Seat(side, SIDE_NAMES[side], "#d9453d", "star", player)
