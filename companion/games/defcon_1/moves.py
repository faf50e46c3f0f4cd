"""Everything that can be entered. Field names and defaults are the record format."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from companion.engine.errors import Unreadable
from companion.engine.moves import Count, Face, Flag, Model, Move, Name
from companion.engine.text import say
from companion.games.defcon_1.box import AreaName, Box, Stock, TechnologyId, Yields
from companion.games.defcon_1.components.pieces import (
    Bloc,
    Bomb,
    Elite,
    Icon,
    Ship,
    Submarine,
    Troop,
    Unit,
    Whereabouts,
)
from companion.games.defcon_1.components.steps import Step
from companion.games.defcon_1.components.tracks import Track

MOST_MARKERS = 60

Submarines = Annotated[tuple[Submarine, ...], Field(max_length=20)]
# Whether a sea yields oil; "pirates" for the one that would, but for the piracy marker.
Sea = Flag | Literal["pirates"]
FreeAction = Literal["attack", "control", "destabilize"]
Upgraded = Literal["motorized", "mechanized", "armored", "cruiser", "carrier"]
Launch = Literal["silo", "ssbn", "dead_hand"]
SatelliteUse = Literal["recon", "communication", "spy"]


class Area(Model):
    """An area, told by what the rules need to know of it."""

    name: Name = ""  # one of the box's areas, which is then followed from move to move
    holder: Bloc | None = None  # None: neutral
    colour: Bloc | None = None  # whose main area it is; None: a grey, secondary one
    yields: Yields = ()
    unstable: Flag = False
    missiles: Count = 0  # in its silo
    core: Flag = False  # in the core territory of its `colour`, or of its holder if none is given


class Hit(Area):
    unit: Unit | None = None
    pirates: Flag = False  # the ship is in the pirates' sea


class Unrest(Model):
    """One of a bloc's areas that is under an instability marker."""

    yields: Yields = ()
    level: Annotated[int, Field(strict=True, ge=1, le=2)] = 1


class Progress(Model):
    """How much of an objective a bloc has."""

    named_held: Count
    named_total: Count
    other_held: Count
    other_total: Count

    @model_validator(mode="after")
    def _within_the_objective(self) -> Self:
        if self.named_held > self.named_total or self.other_held > self.other_total:
            raise Unreadable(say("A bloc cannot hold more areas than its objective asks for."))
        if not self.named_total + self.other_total:
            raise Unreadable(say("An objective asks for at least one area."))
        return self


class Act(Move):
    """A move made by one bloc."""

    bloc: Bloc


# The turn


class Allegiance(Move):
    move: Literal["allegiance"] = "allegiance"
    ally: Literal["atlantic_alliance", "warsaw_pact"]
    die: Face | None = None


class StartTurn(Move):
    """Ends the setup, or plays phase 0 for everybody."""

    move: Literal["start_turn"] = "start_turn"
    order: tuple[Bloc, ...] = ()  # under light tracking, who is ahead; the rest keep their order


class Done(Act):
    move: Literal["done"] = "done"


class NextPhase(Move):
    """Every bloc that has yet to play this phase passes."""

    move: Literal["next_phase"] = "next_phase"


# R&D


class Develop(Act):
    move: Literal["develop"] = "develop"
    technology: TechnologyId
    both_steps: Flag = False


class OpenFactory(Act):
    move: Literal["open_factory"] = "open_factory"
    area: Area | None = None  # only if it is unstable, with what it yielded before


class SpaceRace(Act):
    move: Literal["space_race"] = "space_race"
    boxes: Annotated[int, Field(strict=True, ge=1, le=2)] = 1


# Politics


class Coup(Act):
    move: Literal["coup"] = "coup"
    area: Area
    opponent: Bloc | None = None  # who contests a neutral area; a holder always does
    opponent_bid: Count = 0
    bid: Count = 0


class Destabilize(Act):
    move: Literal["destabilize"] = "destabilize"
    area: Area
    reward: Flag = False


# Production


class Produce(Act):
    move: Literal["produce"] = "produce"
    unit: Unit
    oil_sea: Sea = False  # a ship placed in an empty sea that yields oil


class Upgrade(Act):
    move: Literal["upgrade"] = "upgrade"
    to: Upgraded


# Nuclear


class Strike(Act):
    move: Literal["strike"] = "strike"
    bomb: Bomb
    launch: Launch = "silo"
    hits: Annotated[tuple[Hit, ...], Field(min_length=1, max_length=3)]
    intercepted: Flag = False


class BuildMissile(Act):
    move: Literal["build_missile"] = "build_missile"
    place: Literal["silo", "ssbn"] = "silo"


# Operations


class OilSea(Act):
    """A ship enters or leaves a sea that yields oil. No other redeployment is tracked."""

    move: Literal["oil_sea"] = "oil_sea"
    leaves: Flag = False
    pirates: Flag = False


class Bombard(Act):
    move: Literal["bombard"] = "bombard"
    ship: Ship
    area: Area
    destroys: Annotated[tuple[Troop, ...], Field(min_length=1, max_length=3)]


class NavalAttack(Act):
    move: Literal["naval_attack"] = "naval_attack"
    ship: Ship
    victim: Bloc
    target: Ship
    support: Submarines = ()
    defence: Submarines = ()
    # The submarine that Anti-Submarine Warfare destroys as it is engaged.
    hunted_support: Submarine | None = None
    hunted_defence: Submarine | None = None
    # Aboard the SSBNs that are destroyed, for a bloc that still has another.
    support_missiles: Count = 0
    defence_missiles: Count = 0
    oil_sea: Sea = False
    moves_in: Flag = False
    leaves_oil_sea: Sea = False


class LandAttack(Act):
    move: Literal["land_attack"] = "land_attack"
    unit: Troop | None = None  # None: the table settled the combat, and the attack won
    area: Area
    target: Troop | None = None  # None: no unit, only a marker or nothing
    support: Count = 0  # tactical launchers
    defence: Count = 0
    reward: Flag = False


# At any time


class Use(Act):
    """A technology's action."""

    move: Literal["use"] = "use"
    ability: Annotated[str, Field(max_length=60)]
    victim: Bloc | None = None
    amount: Count = 0
    area: Area | None = None
    unit: Unit | None = None
    technology: TechnologyId | None = None
    oil_sea: Sea = False


class Satellite(Act):
    move: Literal["satellite"] = "satellite"
    use: SatelliteUse
    victim: Bloc | None = None


class Discard(Act):
    move: Literal["discard"] = "discard"
    bonus: Literal["research", "frigate"]
    oil_sea: Sea = False


class Mission(Act):
    """A completed mission and its reward. The card itself stays on the table."""

    move: Literal["mission"] = "mission"
    gain: Stock = Stock()
    cards: Count = 0
    satellites: Count = 0
    space: Count = 0
    technology: TechnologyId | None = None
    units: Annotated[tuple[Unit, ...], Field(max_length=10)] = ()
    actions: Annotated[tuple[FreeAction, ...], Field(max_length=10)] = ()
    oil_sea: Sea = False  # where a ship that it gives is placed


class TakeControl(Act):
    """A mission's reward."""

    move: Literal["take_control"] = "take_control"
    area: Area


# The end


class Victory(Act):
    move: Literal["victory"] = "victory"
    core_lost: Flag = False
    progress: dict[Bloc, Progress] = Field(default_factory=dict)


class Concede(Act):
    move: Literal["concede"] = "concede"


class EndGame(Move):
    move: Literal["end_game"] = "end_game"
    progress: dict[Bloc, Progress] = Field(default_factory=dict)


# The table's own


class Tension(Move):
    """A DEFCON adjustment, whatever caused it."""

    move: Literal["tension"] = "tension"
    bloc: Bloc


class SetIncome(Move):
    move: Literal["set_income"] = "set_income"
    bloc: Bloc
    income: dict[Icon, Count]


class LowerTracking(Move):
    move: Literal["lower_tracking"] = "lower_tracking"


class BoxFacts(Move):
    move: Literal["box_facts"] = "box_facts"
    box: Box


class CorrectBloc(Move):
    move: Literal["correct_bloc"] = "correct_bloc"
    bloc: Bloc
    counts: dict[Track, Count] = Field(default_factory=dict)
    areas: dict[Icon, Count] = Field(default_factory=dict)  # icons held, unstable ones included
    unstable: Annotated[tuple[Unrest, ...], Field(max_length=MOST_MARKERS)] | None = None
    technologies: dict[TechnologyId, Literal["none", "started", "developed"]] = Field(
        default_factory=dict
    )
    used: Annotated[tuple[Name, ...], Field(max_length=60)] | None = None
    player: Name | None = None
    elites: dict[Elite, Whereabouts] = Field(default_factory=dict)


class CorrectTable(Move):
    move: Literal["correct_table"] = "correct_table"
    defcon: Annotated[int, Field(strict=True, ge=1, le=5)] | None = None
    defcon_space: Annotated[int, Field(strict=True, ge=1, le=30)] | None = None
    space: Annotated[int, Field(strict=True, ge=0, le=40)] | None = None
    tecsat: Annotated[int, Field(strict=True, ge=0, le=3)] | None = None
    order: tuple[Bloc, ...] | None = None
    step: Step | None = None
    active: Bloc | None = None
    ally: Literal["atlantic_alliance", "warsaw_pact"] | None = None


class CorrectArea(Move):
    """Changes nobody's income: `correct_bloc` does that."""

    move: Literal["correct_area"] = "correct_area"
    name: AreaName
    holder: Bloc | None = None
    unrest: Annotated[int, Field(strict=True, ge=0, le=2)] = 0


AnyMove = (
    Allegiance
    | StartTurn
    | Done
    | NextPhase
    | Develop
    | OpenFactory
    | SpaceRace
    | Coup
    | Destabilize
    | Produce
    | Upgrade
    | Strike
    | BuildMissile
    | OilSea
    | Bombard
    | NavalAttack
    | LandAttack
    | Use
    | Satellite
    | Discard
    | Mission
    | TakeControl
    | Victory
    | Concede
    | EndGame
    | BoxFacts
    | CorrectBloc
    | CorrectTable
    | CorrectArea
    | Tension
    | SetIncome
    | LowerTracking
)
