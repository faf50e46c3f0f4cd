"""Who plays, and the table's options."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.engine.errors import Unreadable
from companion.engine.moves import Face, Flag, Model, Name
from companion.engine.text import say
from companion.games.defcon.components import LOWEST_BOX, START_BOX, TOP_BOX, Power

TieBy = Literal["box", "status"]
Box = Annotated[int, Field(strict=True, ge=LOWEST_BOX, le=TOP_BOX)]


def _each_once(powers: tuple[Power, ...]) -> tuple[Power, ...]:
    for power in powers:
        if powers.count(power) > 1:
            raise Unreadable(say("{power} is listed twice.", power=power.label))
    return powers


Powers = Annotated[tuple[Power, ...], AfterValidator(_each_once)]


class Options(Model):
    armageddon: Literal["off", "no_loss", "one_for_all"] = "off"
    tie_by: TieBy = "box"
    sabotage_uses_turn: Flag = False
    interception_cancels_aggression: Flag = False
    bonus_dice: Literal["battle", "first_exchange"] = "battle"
    embargo_unit: Literal["items", "kinds"] = "items"
    shop_at_once: Flag = False
    track_forces: Flag = False


class Setup(Model):
    # In the opening order of initiative.
    powers: Annotated[tuple[Power, ...], Field(min_length=2), AfterValidator(_each_once)]
    players: dict[Power, Name] = Field(default_factory=dict)
    options: Options = Field(default_factory=Options)
    reputation: Box = START_BOX
    hit_faces: Face | None = None  # a box fact: how many of the die's six faces hit
