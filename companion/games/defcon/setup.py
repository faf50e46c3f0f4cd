"""Who plays, and the table's options."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.engine.errors import Unreadable
from companion.engine.moves import Face, Flag, Model, Name
from companion.engine.text import Text, say
from companion.games.defcon.components import (
    HOME_TERRITORIES,
    LOWEST_BOX,
    START_BOX,
    TOP_BOX,
    Power,
)

FEWEST_POWERS = 2

TieBy = Literal["box", "status"]
Box = Annotated[int, Field(strict=True, ge=LOWEST_BOX, le=TOP_BOX)]


def _each_once(powers: tuple[Power, ...]) -> tuple[Power, ...]:
    for power in powers:
        if powers.count(power) > 1:
            raise Unreadable(say("{power} is listed twice.", power=power.label))
    return powers


Powers = Annotated[tuple[Power, ...], AfterValidator(_each_once)]
TileNames = dict[Power, Annotated[tuple[Name, ...], Field(max_length=HOME_TERRITORIES)]]


class Options(Model):
    armageddon: Literal["off", "no_loss", "one_for_all"] = "off"
    tie_by: TieBy = "box"
    sabotage_uses_turn: Flag = False
    interception_cancels_aggression: Flag = False
    bonus_dice: Literal["battle", "first_exchange"] = "battle"
    embargo_unit: Literal["items", "kinds"] = "items"
    shop_at_once: Flag = False
    track_forces: Flag = False
    quick_shop: Flag = False

    @property
    def light(self) -> bool:
        """Of each basket, only what moves a tracked figure is entered."""
        return self.quick_shop and not self.track_forces


class Setup(Model):
    # In the opening order of initiative.
    powers: Annotated[
        tuple[Power, ...], Field(min_length=FEWEST_POWERS), AfterValidator(_each_once)
    ]
    players: dict[Power, Name] = Field(default_factory=dict)
    options: Options = Field(default_factory=Options)
    reputation: Box = START_BOX
    hit_faces: Face | None = None  # a box fact: how many of the die's six faces hit
    tile_names: TileNames = Field(default_factory=dict)  # another: by printed colour


@dataclass(frozen=True, slots=True)
class TableOption:
    """An option in words, for the setup form and the log."""

    field: str  # of Options
    label: Text
    explanation: Text
    choices: tuple[tuple[str | bool, Text], ...]  # the default comes first

    def chosen(self, options: Options) -> Text:
        return dict(self.choices)[getattr(options, self.field)]


OPTIONS = (
    TableOption(
        "armageddon",
        say("ARMAGEDDON"),
        say("The rulebook’s optional last round, which it describes in two ways."),
        (
            ("off", say("Not used")),
            ("no_loss", say("Aggression is free in round 5")),
            ("one_for_all", say("Everybody loses one box in round 5")),
        ),
    ),
    TableOption(
        "quick_shop",
        say("Purchases"),
        say("The quick shop asks only for aid, missiles and sabotage, on one sheet for everybody."),
        ((False, say("Full shop")), (True, say("Quick shop"))),
    ),
    TableOption(
        "track_forces",
        say("Track forces"),
        say("Count troops, fortifications and fleets too. It takes more typing."),
        ((False, say("Scores only")), (True, say("Every piece"))),
    ),
    TableOption(
        "tie_by",
        say("Reputation ties"),
        say("The rulebook’s “level” may be a box or a status. We ruled: a box."),
        (("box", say("By box")), ("status", say("By status"))),
    ),
    TableOption(
        "sabotage_uses_turn",
        say("Sabotage"),
        say("The rulebook does not list it among the actions. We ruled: it is free."),
        ((False, say("Free in one’s turn")), (True, say("Uses the turn"))),
    ),
    TableOption(
        "interception_cancels_aggression",
        say("Intercepted missile"),
        say("We ruled that launching is what costs aggression."),
        ((False, say("Still costs aggression")), (True, say("Costs no aggression"))),
    ),
    TableOption(
        "bonus_dice",
        say("Card dice"),
        say("Air Raid and Speech to Parliament. We ruled that they last as a fortification does."),
        (("battle", say("The whole battle")), ("first_exchange", say("One exchange"))),
    ),
    TableOption(
        "embargo_unit",
        say("Embargo"),
        say("It allows five investments. We ruled that each item is one."),
        (("items", say("Five items")), ("kinds", say("Five kinds of item"))),
    ),
    TableOption(
        "shop_at_once",
        say("Shopping"),
        say("The rulebook has powers buy in order; buying at once is quicker."),
        ((False, say("In order of initiative")), (True, say("Everybody at once"))),
    ),
)
