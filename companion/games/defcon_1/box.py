"""Facts printed only on the components. The owner enters them; each game keeps a copy.

A fact's key is its field of `Box`, a dot, and its key there: `costs.france.a_bomb`.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Annotated, Any, Literal, cast

from pydantic import Field, ValidationError

from companion.engine.errors import Impossible
from companion.engine.moves import Count, Flag, Model, Name
from companion.engine.text import Text, joined, say, verbatim
from companion.games.defcon_1.components.abilities import ABILITIES, Ability
from companion.games.defcon_1.components.pieces import ICONS, RESOURCES, SHORT, Bloc, Icon, Resource
from companion.games.defcon_1.components.places import area_name
from companion.games.defcon_1.components.steps import ANY_PHASE
from companion.games.defcon_1.components.technologies import TECHNOLOGIES, Technology
from companion.games.defcon_1.components.tracks import Track

LONGEST_SPACE_TRACK = 40

TechnologyId = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}$")]
AreaName = Annotated[Name, Field(min_length=1)]
Yields = Annotated[tuple[Icon, ...], Field(max_length=10)]
_BlocAndTechnology = Annotated[str, Field(pattern=r"^[a-z_]{1,20}\.[a-z0-9_]{1,40}$")]
_BoxNumber = Annotated[str, Field(pattern=r"^[1-9][0-9]?$")]


class Stock(Model):
    influence: Count = 0
    research: Count = 0
    oil: Count = 0
    uranium: Count = 0

    @property
    def amounts(self) -> dict[Resource, int]:
        return {resource: getattr(self, resource) for resource in RESOURCES}


class Income(Stock):
    """What a bloc's areas and seas yield at the start of the game."""

    factory: Count = 0


class Level(Model):
    spaces: Annotated[int, Field(strict=True, ge=1, le=30)]


class Cost(Model):
    """A technology's place on one bloc's tree. One that costs nothing is there from the start."""

    first: Count
    second: Count = 0
    requires: TechnologyId | None = None
    also_requires: TechnologyId | None = None
    from_space: Flag = False


class Program(Model):
    """A box of the space race."""

    owner: Bloc | None = None
    technology: TechnologyId | None = None
    satellite: Flag = False
    last: Flag = False


class Tile(Model):
    """A technology as the owner's booklet has it: a correction to the draft's, or a new one."""

    name: Annotated[Name, Field(min_length=1)]
    effect: Annotated[str, Field(max_length=600)] = ""
    bloc: Bloc | None = None  # None: every bloc
    phase: Annotated[int, Field(strict=True, ge=1, le=5)] | None = None  # None: any
    # Only the words change, and the draft's effect is still applied. The rest is then unused.
    as_drafted: Flag = False
    once_a_turn: Flag = False
    bonus: Stock = Stock()  # on completion
    price: Stock = Stock()  # of each use
    gain: Stock = Stock()  # from each use


class NamedArea(Model):
    """An area as the map prints it, and who holds it when the game starts."""

    yields: Yields = ()
    colour: Bloc | None = None
    holder: Bloc | None = None  # if that bloc is played; None: the bloc of its colour, or nobody
    core: Flag = False
    idle_factory: Flag = False


class Box(Model):
    opening: dict[Bloc, Stock] = Field(default_factory=dict)
    limits: dict[Bloc, Stock] = Field(default_factory=dict)
    income: dict[Bloc, Income] = Field(default_factory=dict)
    levels: dict[Literal["5", "4", "3", "2"], Level] = Field(default_factory=dict)
    costs: dict[_BlocAndTechnology, Cost] = Field(default_factory=dict)
    space: dict[_BoxNumber, Program] = Field(default_factory=dict)
    tiles: dict[TechnologyId, Tile] = Field(default_factory=dict)
    areas: dict[AreaName, NamedArea] = Field(default_factory=dict)

    def merged(self, newer: "Box") -> "Box":
        parts = {part: {**getattr(self, part), **getattr(newer, part)} for part in Box.model_fields}
        return self.model_copy(update=parts)

    def with_the_book(self) -> "Box":
        """What the owner left blank and the rulebook states."""
        costs = {key: _completed(c, stated(f"costs.{key}")) for key, c in self.costs.items()}
        space = {key: _filled(p, stated(f"space.{key}")) for key, p in self.space.items()}
        return self.model_copy(update={"costs": costs, "space": space})

    def fact(self, key: str) -> Any:
        part, _, rest = key.partition(".")
        return getattr(self, part).get(rest) or BOOK.get(key)

    @property
    def keys(self) -> list[str]:
        return [f"{part}.{rest}" for part in Box.model_fields for rest in getattr(self, part)]

    def cost(self, bloc: Bloc, technology: str) -> Cost | None:
        cost: Cost | None = self.fact(f"costs.{bloc}.{technology}")
        return cost


# Facts made of figures alone are remembered a figure at a time: `limits.france.oil`.
FIGURES: dict[str, tuple[str, ...]] = {
    "opening": tuple(RESOURCES),
    "limits": tuple(RESOURCES),
    "income": tuple(ICONS),
    "levels": ("spaces",),
}


def box_of(facts: Mapping[str, Any]) -> Box:
    """From remembered facts. One that is unreadable or incomplete is left out, to be asked for."""
    values: dict[tuple[str, str], Any] = {}
    for key, value in facts.items():
        part, _, rest = key.partition(".")
        if part in FIGURES:
            rest = rest.partition(".")[0]
            typed = {figure: facts.get(f"{part}.{rest}.{figure}") for figure in FIGURES[part]}
            book = stated(f"{part}.{rest}")
            value = {figure: book.get(figure) if n is None else n for figure, n in typed.items()}
        values[part, rest] = value
    box = Box()
    for (part, rest), value in values.items():
        with suppress(ValidationError):
            box = box.merged(Box.model_validate({part: {rest: value}}))
    return box


def facts_of(box: Box) -> dict[str, Any]:
    """As they are remembered."""
    facts: dict[str, Any] = {}
    for key in box.keys:
        value = box.fact(key).model_dump(mode="json")
        if key.partition(".")[0] in FIGURES:
            facts |= {f"{key}.{figure}": amount for figure, amount in value.items()}
        else:
            facts[key] = value
    return facts


class Missing(Impossible):
    """The move needs a fact that has not been entered yet."""

    def __init__(self, key: str, title: Text) -> None:
        super().__init__(say("Enter this from the box first: {fact}.", fact=title))
        self.key = key


# What the rulebook's examples give in full.
BOOK: dict[str, Model] = {
    "costs.warsaw_pact.politburo": Cost(first=1, second=2),
    "costs.non_aligned.uranium": Cost(first=1),
    "costs.atlantic_alliance.icbm": Cost(first=1),
    "costs.atlantic_alliance.nasa": Cost(first=2, from_space=True),
}

# What they give in part: the owner is asked only for the rest.
BOOK_IN_PART: dict[str, dict[str, Any]] = {
    "opening.atlantic_alliance": {"research": 5},
    "costs.atlantic_alliance.nasa": {"from_space": True},
    "costs.france.a_bomb": {"requires": "civil_nuclear"},
    "costs.france.h_bomb": {"requires": "a_bomb"},
    "costs.non_aligned.biohazard": {"first": 1, "requires": "uranium"},
    "costs.warsaw_pact.tsar_bomba": {"from_space": True},
    "space.1": {"owner": "warsaw_pact"},
    "space.2": {"owner": "atlantic_alliance", "technology": "nasa"},
    "space.3": {"owner": "warsaw_pact", "technology": "tsar_bomba"},
    "space.4": {"owner": "france"},
}


def stated(key: str) -> Mapping[str, Any]:
    """The fields of a fact that the rulebook gives, and that are never asked for."""
    return BOOK_IN_PART.get(key, {})


def _filled(program: Program, book: Mapping[str, Any]) -> Program:
    if not book or program.owner not in (None, book["owner"]):
        return program
    technology = program.technology or book.get("technology")
    return program.model_copy(update={"owner": book["owner"], "technology": technology})


def _completed(cost: Cost, book: Mapping[str, Any]) -> Cost:
    if not book:
        return cost
    named = dict.fromkeys(filter(None, (cost.requires, cost.also_requires, book.get("requires"))))
    first, second, *_ = (*named, None, None)
    from_space = cost.from_space or book.get("from_space", False)
    return cost.model_copy(
        update={"requires": first, "also_requires": second, "from_space": from_space}
    )


def catalogue(box: Box) -> dict[str, Technology]:
    """The draft's technologies, with the owner's corrections and additions."""
    if not box.tiles:
        return TECHNOLOGIES
    found = dict(TECHNOLOGIES)
    for key, tile in box.tiles.items():
        name = verbatim(tile.name)
        effect = verbatim(tile.effect) if tile.effect.strip() else name
        if tile.as_drafted and key in found:
            found[key] = replace(found[key], name=name, effect=effect, source="owner")
        else:
            bonus: dict[Track, int] = {each: n for each, n in tile.bonus.amounts.items() if n}
            phases = (tile.phase,) if tile.phase else ANY_PHASE
            found[key] = Technology(name, effect, phases, bonus, tile.bloc, "owner")
    return found


def tree_of(box: Box, bloc: str | None) -> dict[str, Technology]:
    """The common technologies, and the bloc's own."""
    return {key: each for key, each in catalogue(box).items() if each.bloc in (None, bloc)}


def spare_key(box: Box) -> str:
    """For the next technology that the owner adds."""
    return next(key for n in count(1) if (key := f"own_{n}") not in box.tiles)


def name_of(box: Box, key: str) -> Text:
    known = catalogue(box).get(key)
    return known.name if known else verbatim(key)


def abilities(box: Box) -> dict[str, Ability]:
    """A technology that the owner redefined has one action, as they priced it."""
    own = {key: tile for key, tile in box.tiles.items() if not tile.as_drafted}
    if not own:
        return ABILITIES
    found = {key: each for key, each in ABILITIES.items() if each.technology not in own}
    for key, tile in own.items():
        price, gain = tile.price.amounts, tile.gain.amounts
        if tile.once_a_turn or any(price.values()) or any(gain.values()):
            use = f"own.{key}"
            found[use] = Ability(key, None, price, gain, use if tile.once_a_turn else "")
    return found


PARTS = {
    "opening": say("First-turn resources"),
    "limits": say("Pool limits"),
    "income": say("Opening income"),
    "levels": say("The DEFCON track"),
}


def fact_title(box: Box, key: str) -> Text:
    part, _, rest = key.partition(".")
    bloc, _, technology = rest.partition(".")
    match part:
        case "levels":
            return say("Length of DEFCON {level}", level=rest)
        case "space":
            return say("Space race, box {number}", number=rest)
        case "tiles":
            return name_of(box, rest) if rest in catalogue(box) else say("Add a technology")
        case "areas":
            return area_name(rest)
    what = PARTS.get(part) or name_of(box, technology)
    return joined((SHORT.get(cast(Bloc, bloc), bloc), what))
