"""The moves, as records store them."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictInt, StrictStr, field_validator

from companion.engine.errors import Unreadable
from companion.engine.moves import Count, Face, Flag, Model, Move, Name
from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import (
    BORDER,
    MOST_PACIFISM,
    MOST_PLAYERS,
    MOST_STRENGTH,
    Action,
    Building,
    Colour,
    Stage,
)

MOST_MONEY = 99_999
MOST_BARRELS = 999


def _place(name: str) -> str:
    return name if name == BORDER else box.valid_region_name(name)


def _distinct(colours: tuple[Colour, ...]) -> tuple[Colour, ...]:
    if len(set(colours)) < len(colours):
        raise Unreadable(say("Each player needs a colour of their own."))
    return colours


RegionName = Annotated[Name, AfterValidator(box.valid_region_name)]
Place = Annotated[Name, AfterValidator(_place)]  # a region, or "border"
Colours = Annotated[tuple[Colour, ...], AfterValidator(_distinct)]
Column = Annotated[int, Field(strict=True, ge=1, le=MOST_PLAYERS - 1)]
Barrels = Annotated[int, Field(strict=True, ge=0, le=MOST_BARRELS)]
Pacifism = Annotated[int, Field(strict=True, ge=0, le=MOST_PACIFISM)]
Space = Annotated[int, Field(strict=True, ge=0, le=box.MOST_SPACES)]
Money = Annotated[Decimal, Field(ge=-MOST_MONEY, le=MOST_MONEY, decimal_places=2)]
Family = Literal["contract", "influence", "building"]  # of developments
Target = Literal["troops", "logistics", "tank", "police", "pipeline", "refinery"]


class PlayerMove(Move):
    player: Colour


class Muster(PlayerMove):
    """The opening purchase, placed on the border."""

    move: Literal["muster"] = "muster"
    troops: Count = 0
    logistics: Count = 0


# Actions. `column` counts the row's spaces from the left.


class Media(PlayerMove):
    move: Literal["media"] = "media"
    column: Column
    points: Count


class Purchase(Model):
    """By land to the border; by air anywhere else."""

    to: Place = BORDER
    troops: Count = 0
    logistics: Count = 0
    friendly: Flag = False  # leaves an unguarded region to its holder


class Buy(PlayerMove):
    """Takes a space of purchases and moves. The moves follow one by one."""

    move: Literal["buy"] = "buy"
    column: Column
    purchases: Annotated[tuple[Purchase, ...], Field(max_length=30)] = ()


class March(PlayerMove):
    move: Literal["march"] = "march"
    origin: Place
    destination: Place
    troops: Count = 0
    logistics: Count = 0
    steps: Count = 1  # the moves that it costs: players say what is adjacent
    support: Flag = False  # an ally's free move
    friendly: Flag = False  # leaves an unguarded region to its holder


class Withdraw(PlayerMove):
    """Takes troops off the board from the border."""

    move: Literal["withdraw"] = "withdraw"
    troops: Count


class Retreat(PlayerMove):
    move: Literal["retreat"] = "retreat"
    origin: RegionName
    destination: Place
    allies: Colours = ()
    loser: Colour | None = None


class Halt(PlayerMove):
    """Gives up the moves that are left."""

    move: Literal["halt"] = "halt"


class Development(Model):
    kind: Literal["contract", "influence", "tank", "police", "pipeline", "refinery"]
    region: RegionName | None = None


class Develop(PlayerMove):
    move: Literal["develop"] = "develop"
    column: Column
    developments: Annotated[tuple[Development, ...], Field(max_length=30)] = ()


class Cash(PlayerMove):
    move: Literal["cash"] = "cash"
    column: Column


class TurnOrder(PlayerMove):
    move: Literal["turn_order"] = "turn_order"
    column: Column


class Produce(PlayerMove):
    move: Literal["produce"] = "produce"
    skip: tuple[RegionName, ...] = ()


class Tax(PlayerMove):
    move: Literal["tax"] = "tax"


class Speech(PlayerMove):
    move: Literal["speech"] = "speech"


class Sell(PlayerMove):
    move: Literal["sell"] = "sell"
    barrels: Barrels


class Give(PlayerMove):
    """One side of a trade. Logistics go from `origin` to `destination`; `region` is ceded."""

    move: Literal["give"] = "give"
    to: Colour
    money: Annotated[Money, Field(ge=0)] = Decimal(0)
    barrels: Barrels = 0
    logistics: Count = 0
    origin: Place = BORDER
    destination: Place = BORDER
    region: RegionName | None = None


# The end of a turn


class Reinforce(Move):
    move: Literal["reinforce"] = "reinforce"
    region: RegionName
    die: Face


class Battle(Move):
    """Allies may agree who takes the region, and who loses troops first."""

    move: Literal["battle"] = "battle"
    region: RegionName
    player_die: Face
    local_die: Face
    victor: Colour | None = None
    losses: Colours = ()


class MoveRebels(PlayerMove):
    """Places them if they are out of play. No region: outside the country."""

    move: Literal["move_rebels"] = "move_rebels"
    region: RegionName | None = None


class ArmRebels(PlayerMove):
    move: Literal["arm_rebels"] = "arm_rebels"


class RestRebels(PlayerMove):
    move: Literal["rest_rebels"] = "rest_rebels"


class Attack(PlayerMove):
    move: Literal["attack"] = "attack"
    region: RegionName
    victim: Colour
    target: Target
    dice: tuple[Face, Face]
    neighbours: tuple[RegionName, ...] = ()
    apart: tuple[RegionName, ...] = ()  # not next door, whatever was thought before
    allies: Colours = ()  # whose rebels join in
    defenders: Colours = ()  # whose police stations help the victim


class Repair(PlayerMove):
    move: Literal["repair"] = "repair"
    pay: Flag


class CheckPacifism(Move):
    move: Literal["check_pacifism"] = "check_pacifism"


class PayFine(PlayerMove):
    """For a player short of cash: barrels sold, and troops taken off the board by place."""

    move: Literal["pay_fine"] = "pay_fine"
    barrels: Barrels = 0
    troops: dict[Place, Count] = Field(default_factory=dict)


class SetPrice(Move):
    move: Literal["set_price"] = "set_price"
    die: Face | None = None  # for a crash


class Collect(PlayerMove):
    move: Literal["collect"] = "collect"
    barrels: dict[RegionName, Count] = Field(default_factory=dict)
    neighbours: dict[RegionName, tuple[RegionName, ...]] = Field(default_factory=dict)  # pipelines’


class NextTurn(Move):
    move: Literal["next_turn"] = "next_turn"


# The light level


class Lighten(Move):
    """Lowers full tracking to light."""

    move: Literal["lighten"] = "lighten"


class Reading(Model):
    """A player's troops and markers before the pacifism check."""

    troops: Count = 0
    media: Count = 0
    pacifism: Pacifism = 0


class Checks(Move):
    """The end of a turn. A player who is left out stands as before."""

    move: Literal["checks"] = "checks"
    players: dict[Colour, Reading] = Field(default_factory=dict)
    sellers: Count = 0
    die: Face | None = None  # for a crash
    government_barrels: Barrels = 0  # gained this turn
    first: Colours = ()  # the head of the next turn's order


class Skirmish(Move):
    """A battle worked out by its dice or, without the battle table, told by the troops lost."""

    move: Literal["skirmish"] = "skirmish"
    player: Colour
    troops: Annotated[Count, Field(ge=1)]
    local_army: Annotated[Count, Field(ge=1)]
    dice: tuple[Face, Face] | None = None
    lost: Count = 0


class Bombing(Move):
    move: Literal["bombing"] = "bombing"
    victim: Colour
    target: Target
    present: Annotated[Count, Field(ge=1)] = 1  # the units that could be destroyed
    troops: Count = 0  # there and next door, outside conflicts
    bonus: Count = 0  # from police and influence
    strength: Count = 1
    dice: tuple[Face, Face]
    repaired: Flag = False


class Wealth(Model):
    cash: Money = Decimal(0)
    barrels: Barrels = 0
    contracts: Annotated[Money, Field(ge=0)] = Decimal(0)
    regions: Count = 0
    influence: Count = 0


class FinalCount(Move):
    move: Literal["final_count"] = "final_count"
    players: dict[Colour, Wealth]


# The table's own. In a correction, None leaves a value as it is.


class Join(Move):
    """Takes up a game that is under way, in place of the opening purchases."""

    move: Literal["join"] = "join"


class BoxFacts(Move):
    move: Literal["box_facts"] = "box_facts"
    facts: dict[str, StrictInt | StrictStr | None]  # None forgets

    @field_validator("facts")
    @classmethod
    def _are_known(cls, facts: dict[str, int | str | None]) -> dict[str, int | str | None]:
        return {
            box.fact(key).key: None if value is None else box.stored(key, value)
            for key, value in facts.items()
        }


class CorrectPlayer(Move):
    move: Literal["correct_player"] = "correct_player"
    player: Colour
    name: Name | None = None
    money: Money | None = None
    oil: Barrels | None = None
    media: Count | None = None
    pacifism: Pacifism | None = None
    influence: Count | None = None
    contracts: Space | None = None
    border_troops: Count | None = None
    border_logistics: Count | None = None
    spoken: Flag | None = None
    rebel_strength: Annotated[int, Field(strict=True, ge=0, le=MOST_STRENGTH)] | None = None
    developed: Annotated[tuple[Family, ...], Field(max_length=30)] | None = None  # this turn
    rebel_region: RegionName | Literal[""] | None = None  # "": outside the country


class CorrectRegion(Move):
    move: Literal["correct_region"] = "correct_region"
    region: RegionName
    name: RegionName | None = None
    holder: Colour | Literal["nobody"] | None = None
    troops: dict[Colour, Count] | None = None
    local_army: Count | None = None
    logistics: Count | None = None
    oil: Barrels | None = None
    buildings: Annotated[tuple[Building, ...], Field(max_length=12)] | None = None
    neighbours: tuple[RegionName, ...] | None = None


class Pawn(Model):
    """On an action space."""

    action: Action
    column: Column
    player: Colour


class CorrectTable(Move):
    move: Literal["correct_table"] = "correct_table"
    turn: Count | None = None
    order: Colours | None = None
    price_space: Space | None = None
    government_oil: Barrels | None = None
    sellers: Colours | None = None
    # Where the turn stands
    stage: Stage | None = None
    taken: tuple[Pawn, ...] | None = None
    actions: dict[Colour, Count] | None = None
    taxed: Colours | None = None
    fought: tuple[RegionName, ...] | None = None
    done: Colours | None = None  # with their rebels, or with collecting


class EndGame(Move):
    move: Literal["end_game"] = "end_game"


AnyMove = Annotated[
    Muster
    | Media
    | Buy
    | March
    | Withdraw
    | Retreat
    | Halt
    | Develop
    | Cash
    | TurnOrder
    | Produce
    | Tax
    | Speech
    | Sell
    | Give
    | Reinforce
    | Battle
    | MoveRebels
    | ArmRebels
    | RestRebels
    | Attack
    | Repair
    | CheckPacifism
    | PayFine
    | SetPrice
    | Collect
    | NextTurn
    | Lighten
    | Checks
    | Skirmish
    | Bombing
    | FinalCount
    | Join
    | BoxFacts
    | CorrectPlayer
    | CorrectRegion
    | CorrectTable
    | EndGame,
    Field(discriminator="move"),
]
