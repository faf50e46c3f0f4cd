"""The table at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion.engine.overview import Seat
from companion.games.defcon_1.box import Box, tree_of
from companion.games.defcon_1.components.pieces import (
    BLOCS,
    Bloc,
    Elite,
    Icon,
    Resource,
    Whereabouts,
    seat,
)
from companion.games.defcon_1.components.steps import PHASE_OF, Step
from companion.games.defcon_1.components.technologies import Technology
from companion.games.defcon_1.components.tracks import SPENT, Special, Track
from companion.games.defcon_1.moves import FreeAction, Progress, Unrest
from companion.games.defcon_1.setup import Setup

HAND = 3

# A raid is the 13th RDP's attack, already paid for.
Owed = FreeAction | Literal["raid"]


@dataclass(frozen=True, slots=True)
class BlocBoard:
    player: str = ""
    counts: Mapping[Track, int] = field(default_factory=dict)
    # Icons won and lost since the start, so that the opening ones can be entered late.
    conquered: Mapping[Icon, int] = field(default_factory=dict)
    unstable: tuple[Unrest, ...] = ()
    developed: frozenset[str] = frozenset()
    started: Mapping[str, int] = field(default_factory=dict)  # the turn of the first step
    tiles: frozenset[str] = frozenset()  # received from the space race
    used: frozenset[str] = frozenset()  # once-a-turn uses
    elites: Mapping[Elite, Whereabouts] = field(default_factory=dict)  # those that have moved


@dataclass(frozen=True, slots=True)
class AreaNow:
    """What play can change in a named area."""

    holder: Bloc | None
    yields: tuple[Icon, ...]
    unrest: int = 0  # the level of its instability marker


@dataclass(frozen=True, slots=True)
class Reward:
    """A free action that a bloc has earned and not yet made."""

    bloc: Bloc
    action: Owed


@dataclass(frozen=True, slots=True)
class Chance:
    """An ability that an event has just offered to a bloc."""

    bloc: Bloc
    ability: str


@dataclass(frozen=True, slots=True)
class Response:
    """A bloc that was struck may fire back before its `doomed` missiles are destroyed."""

    bloc: Bloc
    against: Bloc
    doomed: int = 0


@dataclass(frozen=True, slots=True)
class Ending:
    how: Literal["objective", "scenario", "concession", "stopped"]
    winners: tuple[Bloc, ...] = ()
    progress: Mapping[Bloc, Progress] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    box: Box
    blocs: Mapping[Bloc, BlocBoard]
    order: tuple[Bloc, ...]  # the initiative track
    rules: int
    turn: int = 1
    step: Step = "setup"
    queue: tuple[Bloc, ...] = ()  # who has yet to finish this phase, the active bloc first
    begun: bool = False  # the active bloc has taken one of the phase's own actions
    # Both lapse when the bloc whose phase it is ends that phase.
    rewards: tuple[Reward, ...] = ()
    chances: tuple[Chance, ...] = ()
    responses: tuple[Response, ...] = ()
    defcon: int = 5
    defcon_space: int = 1  # within the level
    space: int = 0
    tecsat: int = 0  # how many satellite effects are active
    ally: Bloc | None = None  # the wildcard's
    ally_drawn: bool = False
    conceded: tuple[Bloc, ...] = ()
    ending: Ending | None = None
    light: bool = False  # of all that a bloc counts, only its DEFCON score is tracked
    areas: Mapping[str, AreaNow] = field(default_factory=dict)  # those that play has touched
    ruined: frozenset[str] = frozenset()  # named areas whose icons a strike has destroyed

    @property
    def phase(self) -> int:
        return PHASE_OF[self.step]

    @property
    def active(self) -> Bloc | None:
        """Whom the table waits for: a bloc that may fire back, or else the phase's."""
        if self.ending:
            return None
        if self.responses:
            return self.responses[-1].bloc
        return self.queue[0] if self.queue else None

    @property
    def playing(self) -> tuple[Bloc, ...]:
        return tuple(bloc for bloc in self.order if bloc not in self.conceded)

    @property
    def unplayed(self) -> tuple[Bloc, ...]:
        return tuple(bloc for bloc in BLOCS if bloc not in self.blocs)

    @property
    def nuclear_order(self) -> tuple[Bloc, ...]:
        return tuple(sorted(self.playing, key=lambda bloc: -self.count(bloc, "defcon_score")))

    def is_firing_back(self, bloc: Bloc) -> bool:
        return bool(self.responses) and bloc == self.active

    def seat(self, bloc: Bloc) -> Seat:
        return seat(bloc, self.blocs[bloc].player if bloc in self.blocs else "")

    def allies(self, bloc: Bloc) -> tuple[Bloc, ...]:
        sides, wildcard = self.setup.sides, self.setup.rules.wildcard
        if wildcard and self.ally:
            sides = ((wildcard, self.ally),)
        return tuple(other for side in sides if bloc in side for other in side if other != bloc)

    def rivals(self, bloc: Bloc) -> tuple[Bloc, ...]:
        friends = (bloc, *self.allies(bloc))
        return tuple(other for other in self.order if other not in friends)

    def allows(self, bloc: Bloc, level: int) -> bool:
        return self.defcon <= level or bloc == self.setup.rules.wildcard

    def count(self, bloc: Bloc, track: Track) -> int:
        return self.blocs[bloc].counts.get(track, 0)

    def tracks(self, track: Track) -> bool:
        return track == "defcon_score" or not self.light

    def affords(self, bloc: Bloc, track: Track, amount: int = 1) -> bool:
        """What is not tracked is the table's to check."""
        return self.light or self.count(bloc, track) >= amount

    def owned(self, bloc: Bloc, special: Special) -> int:
        return self.count(bloc, special) + self.count(bloc, SPENT[special])

    def missiles(self, bloc: Bloc) -> int:
        return self.count(bloc, "silo") + self.count(bloc, "aboard")

    def limit(self, bloc: Bloc, resource: Resource) -> int | None:
        limits = self.box.limits.get(bloc)
        return limits.amounts[resource] if limits else None

    def hand_limit(self, bloc: Bloc) -> int:
        return HAND + self.applies(bloc, "politburo") if self.setup.missions else 0

    def tree(self, bloc: Bloc) -> dict[str, Technology]:
        return tree_of(self.box, bloc)

    def has(self, bloc: Bloc, technology: str) -> bool:
        if bloc not in self.blocs:
            return False
        if technology in self.blocs[bloc].developed:
            return True
        cost = self.box.cost(bloc, technology)
        return cost is not None and not (cost.first or cost.second or cost.from_space)

    def applies(self, bloc: Bloc, technology: str) -> bool:
        """The bloc has it, and the owner has not replaced the draft's effect with their own."""
        tile = self.box.tiles.get(technology)
        return self.has(bloc, technology) and (tile is None or tile.as_drafted)


def start(setup: Setup, box: Box, rules: int) -> State:
    order = tuple(bloc for bloc in BLOCS if bloc in setup.blocs)
    blocs, light = {}, setup.tracking == "light"
    for bloc in order:
        counts: dict[Track, int] = {
            "missions": HAND if setup.missions else 0,
            "ssn": 1 if bloc == "warsaw_pact" else 0,
        }
        blocs[bloc] = BlocBoard(setup.players.get(bloc, "").strip(), {} if light else counts)
    return State(setup, box, blocs, order, rules, light=light)
