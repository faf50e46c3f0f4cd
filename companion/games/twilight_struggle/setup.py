"""What a table agrees on before a game, as it is stored."""

from typing import Annotated

from pydantic import Field

from companion.engine.moves import Flag, Model, Name
from companion.games.twilight_struggle.components.cards import Edition
from companion.games.twilight_struggle.components.sides import US, USSR, Side
from companion.games.twilight_struggle.moves import CardId


class Options(Model):
    """The designers' optional rules."""

    realign_at_any_defcon: Flag = False
    realign_without_loss: Flag = False
    mixed_operations: Flag = False
    optional_space_roll: Flag = False


class Setup(Model):
    players: dict[Side, Name] = Field(default_factory=dict)
    edition: Edition = "deluxe"
    optional_cards: Flag = False
    tournament: Flag = False
    bid: Annotated[int, Field(strict=True, ge=0, le=19)] = 0  # VP that `bid_by` gives up
    bid_by: Side = USSR
    handicap: Annotated[int, Field(strict=True, ge=0, le=20)] = 0  # extra starting influence
    handicap_for: Side = US
    options: Options = Field(default_factory=Options)
    # Cards whose hand is known, as in practice. They are not offered to the other side.
    dealt: dict[Side, tuple[CardId, ...]] = Field(default_factory=dict, exclude_if=lambda d: not d)
