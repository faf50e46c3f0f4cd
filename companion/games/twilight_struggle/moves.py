"""The moves, as they are stored."""

from collections.abc import Container
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.engine.errors import Unreadable
from companion.engine.moves import Count, Face, Flag, Model, Move, Name
from companion.engine.text import say
from companion.games.twilight_struggle.components.cards import CARDS
from companion.games.twilight_struggle.components.map import COUNTRIES, REGIONS
from companion.games.twilight_struggle.components.sides import Side


def _among(known: Container[str]) -> AfterValidator:
    def validate(name: str) -> str:
        if name not in known:
            raise Unreadable(say("“{name}” is unknown", name=ascii(name)[1:-1][:40]))
        return name

    return AfterValidator(validate)


CountryId = Annotated[str, _among(COUNTRIES)]
CardId = Annotated[str, _among(CARDS)]
RegionId = Annotated[str, _among(REGIONS)]
MOST_PICKS, MOST_NAMED = 40, 20  # the countries and the cards that one move can hold
Countries = Annotated[tuple[CountryId, ...], Field(min_length=1, max_length=MOST_PICKS)]

# "ops" lets an opponent's event follow the operations, and "event_first" puts it before them.
# "un" plays the card with UN Intervention. "discard" gives it up to Quagmire or Bear Trap.
Use = Literal["event", "ops", "event_first", "space", "un", "discard"]
# "unseen" is the draw pile or a hand; "held" is known to be a hand; "table" is face up in play;
# "future" waits for its era.
Pile = Literal["unseen", "held", "table", "discard", "removed", "future"]


class Answer(Move):
    """A move that answers the open question."""

    side: Side


class Headline(Answer):
    move: Literal["headline"] = "headline"
    card: CardId
    by_hand: Flag = False  # the event is resolved on the board


class Play(Answer):
    move: Literal["play"] = "play"
    card: CardId
    use: Use
    by_hand: Flag = False


class Place(Answer):
    """Influence bought with ops: one country for each point, in order."""

    move: Literal["place"] = "place"
    countries: Countries


class Coup(Answer):
    move: Literal["coup"] = "coup"
    country: CountryId
    die: Face


class Realign(Answer):
    move: Literal["realign"] = "realign"
    country: CountryId
    dice: tuple[Face, Face]  # US, USSR


class Pick(Answer):
    move: Literal["pick"] = "pick"
    countries: Countries


class Choose(Answer):
    move: Literal["choose"] = "choose"
    option: Name


class NameCards(Answer):
    move: Literal["name_cards"] = "name_cards"
    cards: Annotated[tuple[CardId, ...], Field(min_length=1, max_length=MOST_NAMED)]


class Roll(Answer):
    move: Literal["roll"] = "roll"
    dice: Annotated[tuple[Face, ...], Field(min_length=1, max_length=2)]  # two: US, USSR


class Skip(Answer):
    """Declines, stops or passes."""

    move: Literal["skip"] = "skip"


class Resolved(Move):
    """The rest of the open event was done on the board."""

    move: Literal["resolved"] = "resolved"


class Defuse(Move):
    """Gives up two influence to end the Cuban Missile Crisis."""

    move: Literal["defuse"] = "defuse"
    side: Side
    country: CountryId


class HeldScoring(Move):
    move: Literal["held_scoring"] = "held_scoring"
    side: Side


class Concede(Move):
    move: Literal["concede"] = "concede"
    side: Side


class End(Move):
    move: Literal["end"] = "end"


class InEffect(Model):
    card: CardId
    side: Side | None = None  # who played the event; needed only for a neutral card
    region: RegionId | None = None  # Chernobyl's
    this_turn: Flag = False  # North Sea Oil's eighth round is still to come


class Correct(Move):
    """Makes the app match the board. What is left out stays as it is."""

    move: Literal["correct"] = "correct"
    influence: dict[CountryId, tuple[Count, Count]] = Field(default_factory=dict)  # US, USSR
    vp: Annotated[int, Field(strict=True, ge=-20, le=20)] | None = None  # the US lead
    defcon: Annotated[int, Field(strict=True, ge=1, le=5)] | None = None
    military: dict[Side, Annotated[int, Field(strict=True, ge=0, le=5)]] = Field(
        default_factory=dict
    )
    space: dict[Side, Annotated[int, Field(strict=True, ge=0, le=8)]] = Field(default_factory=dict)
    space_attempts: dict[Side, Count] = Field(default_factory=dict)
    hands: dict[Side, Count] = Field(default_factory=dict)
    china: Side | None = None
    china_face_up: Flag | None = None
    # Any of these three drops what was unfinished and starts that round. Round 0: headlines.
    turn: Annotated[int, Field(strict=True, ge=1, le=10)] | None = None
    round: Annotated[int, Field(strict=True, ge=0, le=8)] | None = None
    phasing: Side | None = None
    cards: dict[CardId, Pile] = Field(default_factory=dict)
    reshuffle: Flag = False
    effects: Annotated[tuple[InEffect, ...], Field(max_length=60)] | None = None  # all of them
    note: Annotated[str, Field(max_length=200)] = ""


AnyMove = Annotated[
    Headline
    | Play
    | Place
    | Coup
    | Realign
    | Pick
    | Choose
    | NameCards
    | Roll
    | Skip
    | Resolved
    | Defuse
    | HeldScoring
    | Concede
    | End
    | Correct,
    Field(discriminator="move"),
]
