"""Every move of a game record. Names and defaults are a stored format."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from companion.engine.errors import Unreadable
from companion.engine.moves import Count, Face, Flag, Model, Move, Name
from companion.engine.text import say
from companion.games.defcon.components import (
    HIGHEST_AGGRESSION,
    ROUNDS,
    Card,
    Holder,
    Item,
    Nobody,
    Phase,
    Power,
)
from companion.games.defcon.setup import Box, Options, Powers, TileNames

_HOLDERS = [holder.value for holder in (*Power, *Nobody)]


def _holder(name: object) -> object:
    """Pydantic would name only the first half of the union in its complaint."""
    if name not in _HOLDERS:
        choices = ", ".join(_HOLDERS)
        raise Unreadable(
            say("{found} is not one of {choices}", found=ascii(name)[:40], choices=choices)
        )
    return name


MOST = 100  # the largest `Count`

AnyHolder = Annotated[Holder, BeforeValidator(_holder)]
Cards = Annotated[tuple[Card, ...], Field(max_length=12)]
Faces = Annotated[tuple[Face, ...], Field(max_length=200)]
Hits = Annotated[int, Field(strict=True, ge=0, le=200)]
TileNumber = Annotated[int, Field(strict=True, ge=1, le=1000)]
MissileKind = Literal["conventional", "bombing", "nuclear"]
Place = Literal["board", "barracks", "transit"]
Choice = Literal["look", "discard", "fortification", "conventional_missile", "nuclear_missile"]


class Target(Model):
    """A territory, as far as the rules need to know it."""

    holder: AnyHolder
    colour: Power | None = None  # as printed; the holder's if left out
    capitals: Powers = ()
    eco_city: Flag = False
    piece: Literal["fortification", "fleet"] | None = None  # what a bombing destroys
    tile: TileNumber | None = None  # which of that colour; no rule depends on it

    @property
    def power(self) -> Power | None:
        return self.holder if isinstance(self.holder, Power) else None

    @property
    def printed(self) -> Power | None:
        return None if self.eco_city else self.colour or self.power


class PowerMove(Move):
    power: Power


# The round


class NextPhase(Move):
    move: Literal["next_phase"] = "next_phase"


class Done(PowerMove):
    move: Literal["done"] = "done"


class Buy(PowerMove):
    move: Literal["buy"] = "buy"
    items: dict[Item, Count] = Field(default_factory=dict)
    to_board: Count = 0  # of the troops bought; the others go to the barracks


class GiveBack(PowerMove):
    """Returns items bought in this Investment."""

    move: Literal["give_back"] = "give_back"
    items: dict[Item, Count] = Field(default_factory=dict)


class Redeploy(PowerMove):
    move: Literal["redeploy"] = "redeploy"
    to_board: Count = 0
    to_barracks: Count = 0
    between: Count = 0  # from one territory to another


class EndGame(Move):
    move: Literal["end_game"] = "end_game"


# Conflict


class Pass(PowerMove):
    move: Literal["pass"] = "pass"


class Invasion(PowerMove):
    """What a land attack declares, however it is then resolved."""

    target: Target
    chained: Flag = False
    cards: Cards = ()
    countered: Flag = False  # Counter-espionage against Airborne Troops


class LandAttack(Invasion):
    """Fought on the table and recorded by its result."""

    move: Literal["land_attack"] = "land_attack"
    result: Literal["taken", "held"]
    attackers: Count | None = None  # with tracked forces; left out, all that could go


class LandBattle(Invasion):
    """Opens a battle that is fought exchange by exchange."""

    move: Literal["land_battle"] = "land_battle"
    attackers: Count
    defenders: Count
    fort: Flag = False


class NavalAttack(PowerMove):
    move: Literal["naval_attack"] = "naval_attack"
    victim: Power


class NavalBattle(PowerMove):
    move: Literal["naval_battle"] = "naval_battle"
    victim: Power
    attackers: Count
    defenders: Count


class Exchange(PowerMove):
    """One roll of both sides. `power` attacks; faces are kept only for dice that the app rolled."""

    move: Literal["exchange"] = "exchange"
    victim: Power | None = None
    attacker_hits: Hits = 0
    defender_hits: Hits = 0
    attacker_faces: Faces = ()
    defender_faces: Faces = ()
    declined: Flag = False  # an empty territory's holder does not roll


class Retreat(PowerMove):
    move: Literal["retreat"] = "retreat"


class Losses(PowerMove):
    """What `power`'s attack cost, when it was recorded by result and forces are tracked."""

    move: Literal["losses"] = "losses"
    attackers: Count = 0
    defenders: Count = 0
    fort: Flag = False


class Garrison(PowerMove):
    """Leaves more survivors on the territory just taken, beside the one that must stay."""

    move: Literal["garrison"] = "garrison"
    troops: Count


class Missile(PowerMove):
    move: Literal["missile"] = "missile"
    kind: MissileKind
    target: Target
    countered: Flag = False
    cards: Cards = ()
    troops: Count | None = None  # killed, with tracked forces
    fort: Flag = False  # one stood under a nuclear strike


class Sabotage(PowerMove):
    move: Literal["sabotage"] = "sabotage"
    victim: Power
    countered: Flag = False


class Traitor(Model):
    victim: Power
    place: Place = "board"


class PlayCard(PowerMove):
    move: Literal["card"] = "card"
    card: Card
    victim: Power | None = None
    target: Target | None = None
    result: Literal["accepted", "refused"] | None = None
    order: Powers = ()
    choice: Choice | None = None
    traitors: Annotated[tuple[Traitor, ...], Field(max_length=12)] = ()
    capital: Power | None = None  # whose capital is transferred
    colour: Power | None = None  # of the land that it moves to
    tile: TileNumber | None = None
    troops: Count | None = None  # sent to their barracks from land that is ceded or made neutral
    fort: Flag = False  # one stood on that land
    countered: Flag = False


# The table's own moves


class Effect(Model):
    """A card that still binds `on`. Under Maginot Line, `on` may not attack `by`."""

    card: Card
    on: Power
    by: Power | None = None


class Capital(Model):
    """Where a capital token is. With no holder it has left the game."""

    holder: AnyHolder | None = None
    colour: Power | None = None  # of the land under it, if known
    trophy: Flag = False
    shared: Flag = False  # it may stand with another capital


class Figures(Model):
    """One power's corrected values; those left out stay as they are."""

    reputation: Box | None = None
    aggression: Annotated[int, Field(strict=True, ge=0, le=HIGHEST_AGGRESSION)] | None = None
    eco_cities: Count | None = None
    conventional_missiles: Count | None = None
    nuclear_missiles: Count | None = None
    sabotage_tokens: Count | None = None
    budget: Annotated[int, Field(strict=True, ge=-10_000, le=10_000)] | None = None  # left
    sabotaged: Powers | None = None
    barracks: Count | None = None
    transit: Count | None = None
    board: Count | None = None
    forts: Count | None = None
    fleets: Count | None = None


class Correction(Move):
    """Makes the app match the board. Whatever is left out stays as it is."""

    move: Literal["correction"] = "correction"
    round: Annotated[int, Field(strict=True, ge=1, le=ROUNDS)] | None = None
    phase: Phase | None = None
    order: Powers | None = None
    turn: Power | None = None
    finished: Powers | None = None  # who has passed, or is done
    last_round: Flag | None = None
    powers: dict[Power, Figures] = Field(default_factory=dict)
    land: dict[AnyHolder, dict[Power, Count]] = Field(default_factory=dict)  # holder, then colour
    capitals: dict[Power, Capital] = Field(default_factory=dict)
    effects: Annotated[tuple[Effect, ...], Field(max_length=100)] | None = None
    closed: Annotated[tuple[Target, ...], Field(max_length=32)] | None = None


class Settings(Move):
    move: Literal["settings"] = "settings"
    players: dict[Power, Name] | None = None
    options: Options | None = None


class PlaceCapital(Move):
    """Says which of its holder's territories a capital stands on."""

    move: Literal["place_capital"] = "place_capital"
    capital: Power
    colour: Power
    tile: TileNumber


class NameTiles(Move):
    """A box fact: what the board calls each territory of a colour."""

    move: Literal["name_tiles"] = "name_tiles"
    names: TileNames


class Die(Move):
    """A box fact: how many of the combat die's six faces show a hit."""

    move: Literal["die"] = "die"
    hit_faces: Face


AnyMove = (
    NextPhase
    | Done
    | Buy
    | GiveBack
    | Redeploy
    | EndGame
    | Pass
    | LandAttack
    | LandBattle
    | NavalAttack
    | NavalBattle
    | Exchange
    | Retreat
    | Losses
    | Garrison
    | Missile
    | Sabotage
    | PlayCard
    | Correction
    | Settings
    | PlaceCapital
    | NameTiles
    | Die
)
MOVE_TYPE: Any = Annotated[AnyMove, Field(discriminator="move")]
