"""The table at one moment. Nothing here grows with the log."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from companion.engine.consequences import Consequence
from companion.engine.overview import Seat
from companion.games.defcon.components import (
    BUBBLE_GDP,
    CAPITAL_DICE,
    CARD_DICE,
    FORT_DICE,
    HOME_TERRITORIES,
    ROUNDS,
    TRADE_GDP,
    Card,
    Holder,
    Item,
    Phase,
    Power,
    Status,
    box_gdp,
    military_gdp,
)
from companion.games.defcon.moves import Capital, Effect, Exchange, Target
from companion.games.defcon.setup import Options, Setup
from companion.games.defcon.versions import VERSIONS, Version

Spot = tuple[Power, int]  # of a tile: a printed colour, and a number within it


class Outcome(StrEnum):
    TAKEN = "taken"
    HELD = "held"
    BOTH_DESTROYED = "both_destroyed"
    RETREATED = "retreated"


def survivors(troops: int, hits: int) -> int:
    """Each hit removes one; the excess is lost."""
    return max(0, troops - hits)


def outcome_of(attackers: int, defenders: int) -> Outcome | None:
    if attackers:
        return None if defenders else Outcome.TAKEN
    return Outcome.HELD if defenders else Outcome.BOTH_DESTROYED


@dataclass(frozen=True, slots=True)
class Fight:
    """The exchange rule, by land and sea. Battles and their odds both rest on it."""

    attackers: int
    defenders: int
    fort: bool = False
    capital: bool = False
    air_raids: int = 0
    speeches: int = 0
    cards_last: bool = True  # False: card dice count in one exchange only
    exchanges: int = 0
    walkover: bool = False  # the last roll was an empty territory's

    @property
    def attack_dice(self) -> int:
        """None on an empty territory, where there is nothing to hit."""
        return self.attackers + CARD_DICE * self.air_raids if self.defenders else 0

    @property
    def defence_dice(self) -> int:
        works = FORT_DICE * self.fort + CAPITAL_DICE * self.capital
        return self.defenders + works + CARD_DICE * self.speeches

    @property
    def outcome(self) -> Outcome | None:
        """None while there are dice to roll."""
        if self.attackers and not self.exchanges and self.defence_dice:
            return None
        if self.walkover and not self.attackers:
            return Outcome.HELD
        return outcome_of(self.attackers, self.defenders)

    def after(self, attacker_hits: int, defender_hits: int) -> Fight:
        """Losses are simultaneous."""
        return replace(
            self,
            attackers=survivors(self.attackers, defender_hits),
            defenders=survivors(self.defenders, attacker_hits),
            air_raids=self.air_raids if self.cards_last else 0,
            speeches=self.speeches if self.cards_last else 0,
            exchanges=self.exchanges + 1,
            walkover=not self.defenders,
        )


@dataclass(frozen=True, slots=True)
class Forces:
    barracks: int = 0
    transit: int = 0
    board: int = HOME_TERRITORIES
    forts: int = 0
    fleets: int = 1

    @property
    def troops(self) -> int:
        return self.barracks + self.transit + self.board


@dataclass(frozen=True, slots=True)
class Basket:
    """One power's Investment."""

    income: int = 0  # its GDP when the phase opened
    correction: int = 0
    bought: Mapping[Item, int] = field(default_factory=dict)
    to_board: int = 0  # of the troops bought
    aid_boxes: int = 0  # what its aid really gained, so that giving it back is exact
    reopened: bool = False  # by a Trade Agreement

    @property
    def spent(self) -> int:
        return sum(item.cost * count for item, count in self.bought.items())


@dataclass(frozen=True, slots=True)
class Headquarters:
    """What belongs to one power, apart from land and capitals."""

    reputation: int
    aggression: int = 0
    eco_cities: int = 0
    conventional_missiles: int = 0
    nuclear_missiles: int = 0
    sabotage_tokens: int = 0
    sabotaged: tuple[Power, ...] = ()  # its victims this round
    redeployed: int = 0
    retreated_fleets: int = 0  # these make no further attack in this round
    basket: Basket = field(default_factory=Basket)
    forces: Forces | None = None  # None unless forces are tracked


@dataclass(frozen=True, slots=True)
class Attack:
    """The battle being fought, or the attack just made, until somebody acts or passes."""

    power: Power
    defender: Holder
    target: Target | None  # None at sea
    sent: int | None  # None where nobody counted
    fight: Fight | None = None  # None when recorded by result
    outcome: Outcome | None = None  # None while it is fought, and for a naval attack by result
    # How the last roll fell is only shown: tables that differ in nothing else are the same.
    last_exchange: Exchange | None = field(default=None, compare=False)
    earlier: Fight | None = None  # as it stood before that roll
    chained: bool = False
    cards: tuple[Card, ...] = ()
    lost: int = 0
    spare: int | None = None  # survivors in transit, free to chain or to stay as a garrison
    losses_due: bool = False
    most_spare: int | None = None  # a bound on `spare`, known even where losses are not counted
    charged: bool = False  # it counts for aggression
    follows: Attack | None = None  # the conquest that it chains from

    @property
    def at_sea(self) -> bool:
        return self.target is None


@dataclass(frozen=True, slots=True)
class Offence:
    """What the last action did to its author's aggression, which a late card can excuse."""

    power: Power
    excuse: Card
    before: int
    links: int = 1  # of a chain, each needing a card of its own


@dataclass(frozen=True, slots=True)
class Reply:
    """A card that can still answer a move of `author`'s."""

    card: Card
    victim: Power | None  # None: anybody may answer
    author: Power
    instead: State  # the table as it would be, had the card come with that move
    notes: tuple[Consequence, ...]


@dataclass(frozen=True, slots=True)
class Tile:
    """One territory's place on the screen, which it keeps all game."""

    colour: Power
    number: int
    holder: Holder
    capitals: tuple[Power, ...] = ()

    @property
    def spot(self) -> Spot:
        return self.colour, self.number


@dataclass(frozen=True, slots=True)
class State:
    rules: int
    order: tuple[Power, ...]
    powers: Mapping[Power, Headquarters]  # in the opening order
    land: Mapping[tuple[Holder, Power], int]  # by holder and printed colour; no zeros
    capitals: Mapping[Power, Capital]  # by owner
    options: Options
    players: Mapping[Power, str]
    hit_faces: int | None = None
    round: int = 1
    phase: Phase = Phase.INITIATIVE
    turn: Power | None = None
    finished: frozenset[Power] = frozenset()  # passed, or done with this phase
    acted: frozenset[Power] = frozenset()  # in this cycle of Conflict
    last_actor: Power | None = None  # may still chain, sabotage and play Conflict cards
    attack: Attack | None = None
    offence: Offence | None = None
    replies: tuple[Reply, ...] = ()  # latest last
    conquests: tuple[tuple[Power, Power], ...] = ()  # this phase's winners and losers, latest last
    effects: tuple[Effect, ...] = ()
    closed: tuple[Target, ...] = ()  # neutral land that cannot be attacked this round
    last_round: bool = False  # a power has lost its last territory
    cut_short: bool = False
    tiles: tuple[Tile, ...] = ()  # they follow `land` and `capitals`, which the rules read
    contested: Spot | None = None  # the tile under the battle
    fled: tuple[Power, ...] = ()  # capitals that the last move drove off their territory
    tile_names: Mapping[Power, tuple[str, ...]] = field(default_factory=dict)

    @property
    def version(self) -> Version:
        return VERSIONS[self.rules]

    @property
    def defcon(self) -> int:
        return ROUNDS + 1 - self.round

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def final_round(self) -> bool:
        return self.round == ROUNDS or self.last_round

    @property
    def battle(self) -> Attack | None:
        """The attack whose dice are being rolled."""
        attack = self.attack
        return attack if attack and attack.fight and attack.outcome is None else None

    @property
    def acting(self) -> tuple[Power, ...]:
        """Whom the table is waiting for."""
        if self.battle:
            return (self.battle.power,)
        if self.phase is Phase.INVESTMENT and self.options.shop_at_once:
            return tuple(power for power in self.order if power not in self.finished)
        return (self.turn,) if self.turn else ()

    def seat(self, power: Power) -> Seat:
        return power.seat(self.players.get(power, ""))

    def rivals(self, power: Power) -> tuple[Power, ...]:
        return tuple(other for other in self.order if other is not power)

    def reputation(self, power: Power) -> int:
        return self.powers[power].reputation

    def status(self, power: Power) -> Status:
        return Status.of(self.reputation(power))

    def held(self, holder: Holder, colour: Power | None = None) -> int:
        """Territories on the map, of one printed colour or of all."""
        if colour:
            return self.land.get((holder, colour), 0)
        return sum(count for (whose, _), count in self.land.items() if whose is holder)

    def territories(self, power: Power) -> int:
        return self.held(power) + self.powers[power].eco_cities

    def foreign(self, power: Power) -> int:
        return self.territories(power) - self.held(power, power)

    def capitals_of(self, holder: Holder, *, trophies: bool = True) -> tuple[Power, ...]:
        return tuple(
            owner
            for owner, capital in self.capitals.items()
            if capital.holder is holder and (trophies or not capital.trophy)
        )

    def gdp(self, power: Power) -> int:
        return box_gdp(self.reputation(power)) + military_gdp(self.territories(power))

    def budget(self, power: Power) -> int:
        """All that it may spend in this Investment."""
        basket = self.powers[power].basket
        trade = TRADE_GDP * self.copies(Card.TRADE_AGREEMENT, power)
        bubbles = BUBBLE_GDP * self.copies(Card.SPECULATIVE_BUBBLE, power)
        return max(0, basket.income + trade - bubbles) + basket.correction

    def budget_left(self, power: Power) -> int:
        return self.budget(power) - self.powers[power].basket.spent

    def copies(self, card: Card, on: Power, by: Power | None = None) -> int:
        """How many of that card bind a power."""
        return sum(e.card is card and e.on is on and by in (None, e.by) for e in self.effects)


def start(setup: Setup, rules: int) -> State:
    forces = Forces() if setup.options.track_forces else None
    return State(
        rules=rules,
        order=setup.powers,
        powers={power: Headquarters(setup.reputation, forces=forces) for power in setup.powers},
        land={(power, power): HOME_TERRITORIES for power in setup.powers},
        capitals={power: Capital(holder=power, colour=power) for power in setup.powers},
        options=setup.options,
        players=setup.players,
        hit_faces=setup.hit_faces,
        tiles=tuple(
            Tile(power, number, power, (power,) if number == 1 else ())
            for power in setup.powers
            for number in range(1, HOME_TERRITORIES + 1)
        ),
        tile_names=setup.tile_names,
    )
