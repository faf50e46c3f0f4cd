"""The table as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from companion.engine.errors import Impossible
from companion.engine.overview import Seat
from companion.engine.text import Text, say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    ACTIONS_A_TURN,
    BORDER,
    Action,
    Building,
    Colour,
    Phase,
    Stage,
    storage,
)
from companion.games.one_more_barrel.moves import Battle, Wealth


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    money: Decimal
    cash_counted: bool = True  # if not, `money` is only what has changed hands since joining
    oil: int = 0  # in the reserve
    media: int = 0
    pacifism: int = 0
    influence: int = 0
    contracts: int = 0  # the space on the track
    border_troops: int = 0
    border_logistics: int = 0
    spoken: bool = False
    rebel_strength: int = 0  # 0: out of play
    rebel_region: str = ""  # "": outside the country
    # For this turn only
    actions: int = 0
    taxed: bool = False
    developed: tuple[str, ...] = ()  # the kinds: contract, influence or building
    owes: int = 0  # a fine that cash did not cover
    lost_uncounted: int = 0  # light level: troops lost beyond those that the last sheet counted

    def can_pay(self, amount: Decimal | int) -> bool:
        """Cash that was never counted is taken to be enough."""
        return self.money >= amount or not self.cash_counted

    @property
    def rebels_inside(self) -> bool:
        return bool(self.rebel_strength and self.rebel_region)


@dataclass(frozen=True, slots=True)
class Region:
    name: str
    holder: Colour | None = None
    troops: tuple[tuple[Colour, int], ...] = ()  # in order of arrival
    local_army: int | None = None  # None until troops first enter
    logistics: int = 0
    buildings: tuple[Building, ...] = ()
    oil: int = 0

    @property
    def in_conflict(self) -> bool:
        return bool(self.troops and self.local_army)

    @property
    def army(self) -> int:
        return sum(count for _, count in self.troops)

    @property
    def storage(self) -> int:
        return storage(self.buildings.count(Building.TANK))

    def troops_of(self, colour: Colour) -> int:
        return dict(self.troops).get(colour, 0)


@dataclass(frozen=True, slots=True)
class Damage:
    """A damaged building whose owner has yet to say whether it is repaired."""

    owner: Colour
    region: str
    building: Building
    cost: int


@dataclass(frozen=True, slots=True)
class State:
    players: Mapping[Colour, Player]  # in the opening order
    order: tuple[Colour, ...]
    turns_per_phase: int
    box: box.Box
    rules: int  # the version
    regions: Mapping[str, Region] = field(default_factory=dict)
    neighbours: frozenset[frozenset[str]] = frozenset()  # as play has shown, or players said
    rebel_starts: tuple[str, ...] = ()  # shown to be in the east, the latest first
    turn: int = 1
    stage: Stage = Stage.SETUP
    price_space: int = 0
    government_oil: int = 0
    cut_short: bool = False
    # At the light level no region is kept, and all of a player's troops count as on the border.
    light: bool = False
    government_intake: int = 0  # last turn's
    counted: Mapping[Colour, Wealth] = field(default_factory=dict)
    # This turn
    taken: Mapping[tuple[Action, int], Colour] = field(default_factory=dict)
    sellers: frozenset[Colour] = frozenset()
    done: frozenset[Colour] = frozenset()  # with the present stage
    fought: frozenset[str] = frozenset()
    # The latest action
    last_actor: Colour | None = None
    moves_left: int = 0
    attacked: frozenset[str] = frozenset()  # where allies may lend support
    supported: frozenset[tuple[Colour, str]] = frozenset()  # by whom, and where
    # Waiting for a die, a box fact or an answer
    unreinforced: tuple[str, ...] = ()
    battle: Battle | None = None
    crash_die: int | None = None
    damage: Damage | None = None

    @property
    def over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def last_turn(self) -> int:
        return len(Phase) * self.turns_per_phase

    @property
    def phase(self) -> Phase:
        return list(Phase)[(self.turn - 1) // self.turns_per_phase]

    @property
    def columns(self) -> range:
        return range(1, len(self.order))

    @property
    def price(self) -> Decimal:
        return box.track_value(self.box, "price", self.price_space)

    @property
    def to_act(self) -> Colour | None:
        """Who chooses the next action."""
        first = min(self.order, key=lambda colour: self.players[colour].actions)
        return first if self.players[first].actions < ACTIONS_A_TURN else None

    @property
    def waiting(self) -> list[Colour]:
        return [colour for colour in self.order if colour not in self.done]

    @property
    def uncounted(self) -> list[Colour]:
        """Those whose cash is not known, in a game that was joined."""
        return [colour for colour in self.order if not self.players[colour].cash_counted]

    @property
    def unfought(self) -> list[str]:
        regions = self.regions.values()
        return [r.name for r in regions if r.in_conflict and r.name not in self.fought]

    def must_include(self, *colours: Colour) -> None:
        for colour in colours:
            if colour not in self.players:
                raise Impossible(say("{seat} is not in this game.", seat=self.seat(colour).name))

    def player(self, colour: Colour) -> Player:
        self.must_include(colour)
        return self.players[colour]

    def seat(self, colour: Colour) -> Seat:
        return components.seat(colour, self.players[colour].name if colour in self.players else "")

    def name(self, colour: Colour) -> Text:
        return self.seat(colour).called

    def region(self, name: str) -> Region:
        """One that nobody has entered yet is empty. It is refused until its numbers are known."""
        if name in self.regions:
            return self.regions[name]
        for key in box.region_keys(name):
            box.figure(self.box, key)
        return Region(name)

    def held_by(self, colour: Colour) -> list[Region]:
        return [region for region in self.regions.values() if region.holder is colour]

    def troops_at(self, colour: Colour, place: str) -> int:
        if place == BORDER:
            return self.player(colour).border_troops
        return self.region(place).troops_of(colour)

    def logistics_at(self, colour: Colour, place: str) -> int:
        if place == BORDER:
            return self.player(colour).border_logistics
        return self.region(place).logistics

    def garrisons(self, colour: Colour) -> dict[str, int]:
        counts = {place: self.troops_at(colour, place) for place in (BORDER, *self.regions)}
        return {place: count for place, count in counts.items() if count}

    def troops(self, colour: Colour) -> int:
        return sum(self.garrisons(colour).values())

    def barrels(self, colour: Colour) -> int:
        """In the reserve and on the board."""
        return self.players[colour].oil + sum(region.oil for region in self.held_by(colour))

    def contracts(self, colour: Colour) -> Decimal:
        return box.track_value(self.box, "contracts", self.players[colour].contracts)

    def output(self, region: Region) -> tuple[int, int]:
        """Barrels produced and logistics needed, with any refinery."""
        production, needed = (box.figure(self.box, key) for key in box.region_keys(region.name))
        if Building.REFINERY in region.buildings:
            return production + 1, max(1, needed - 1)
        return production, needed

    def can_produce(self, region: Region) -> bool:
        return region.holder is not None and region.logistics >= self.output(region)[1]

    def next_to(self, name: str) -> list[str]:
        return [other for other in self.regions if frozenset((name, other)) in self.neighbours]
