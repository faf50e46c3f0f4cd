"""The one-page player aid."""

from companion.engine.teaching import AidSection
from companion.engine.text import joined, say, verbatim
from companion.games.defcon_1.components.pieces import (
    BLAST,
    BOMBS,
    STRENGTH,
    UNITS,
    Resource,
    Unit,
    amounts,
)
from companion.games.defcon_1.components.steps import ALLOWS, PHASES, STEPS
from companion.games.defcon_1.describe import ACTION_NOUNS
from companion.games.defcon_1.rules.nuclear import MISSILE_COST
from companion.games.defcon_1.rules.research import FACTORY_COST

_PRICES: dict[str, dict[Resource, int]] = {
    "open_factory": {"research": FACTORY_COST},
    "space_race": {"research": 1},
    "coup": {"influence": 1},
    "destabilize": {"influence": 1},
    "upgrade": {"oil": 1, "research": 1},
    "build_missile": {"uranium": MISSILE_COST},
    "bombard": {"oil": 1},
    "naval_attack": {"oil": 1},
    "land_attack": {"oil": 1},
}
_CLASSES: tuple[tuple[Unit, Unit], ...] = (
    ("motorized", "frigate"),
    ("mechanized", "cruiser"),
    ("armored", "carrier"),
)


def player_aid() -> list[AidSection]:
    contents = (
        say("Missions, markers, income, initiative"),
        say("Technologies, factories, space"),
        joined((STEPS["coups"], STEPS["destabilization"]), " › "),
        say("One unit a factory, upgrades"),
        joined((STEPS["strikes"], STEPS["nuclear_production"]), " › "),
        joined((STEPS["naval"], STEPS["ground"]), " › "),
    )
    phases = tuple((joined((n, PHASES[n]), " "), text) for n, text in enumerate(contents))
    levels = tuple((verbatim(level), text) for level, text in ALLOWS.items())
    prices = tuple((ACTION_NOUNS[kind], amounts(price)) for kind, price in _PRICES.items())
    units = tuple((verbatim(STRENGTH[land]), UNITS[land], UNITS[sea]) for land, sea in _CLASSES)
    bombs = tuple((name, verbatim(BLAST[bomb])) for bomb, name in BOMBS.items())
    return [
        AidSection(say("Order of play"), phases),
        AidSection(say("The DEFCON track"), levels),
        AidSection(say("What things cost"), prices),
        AidSection(say("Unit strength"), units),
        AidSection(say("Areas hit by a bomb"), bombs),
    ]
