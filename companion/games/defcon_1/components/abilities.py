"""The actions that technologies give: their price, their timing and what must be said of them."""

from dataclasses import dataclass, field
from typing import Literal

from companion.engine.text import Text, say
from companion.games.defcon_1.components.pieces import Elite, Resource

# What the move must say: a rival, a rival or nobody, a number, an area, and so on.
Asks = Literal["victim", "anybody", "amount", "area", "unrest", "ship", "special", "technology"]
# An event that offers an ability at once, in whichever phase it happens.
Trigger = Literal["conquest", "defcon_2"]


@dataclass(frozen=True, slots=True)
class Ability:
    technology: str
    label: Text | None = None  # where a technology has several
    price: dict[Resource, int] = field(default_factory=dict)
    gain: dict[Resource, int] = field(default_factory=dict)
    once: str = ""  # the once-a-turn use that it spends; two abilities may share one
    asks: tuple[Asks, ...] = ()
    phases: tuple[int, ...] = ()  # if fewer than its technology's
    opens_phase: bool = False  # comes before the phase's own actions
    trigger: Trigger | None = None
    only_triggered: bool = False
    elite: Elite | None = None  # the unit that it moves
    factory: bool = False  # a working factory does it


A = Ability

# Spent for the whole game, not refreshed each turn.
FOR_GOOD = frozenset({"logistics"})

ABILITIES: dict[str, Ability] = {
    "logistics": A("logistics", once="logistics", opens_phase=True, asks=("unrest",)),
    # Translators: After a technology's name: a rival loses 1 of a resource.
    "embargo": A("oil_embargo", say("take 1"), {"influence": 1}, once="embargo", asks=("victim",)),
    "embargo_half": A(
        "oil_embargo",
        say("take half"),
        {"influence": 2, "research": 2},
        once="embargo_half",
        asks=("victim",),
    ),
    "navy_seals": A("navy_seals", price={"oil": 1}),
    "mk_ultra": A("mk_ultra", price={"research": 2}),
    "calm": A("manipulation", say("lift instability"), {"influence": 1}, asks=("unrest",)),
    "protect": A("manipulation", say("protect an area"), {"influence": 1}),
    "industry_unit": A(
        "heavy_industry",
        say("special unit"),
        once="heavy_industry",
        asks=("special",),
        factory=True,
    ),
    "industry_upgrade": A(
        "heavy_industry", say("free upgrade"), once="heavy_industry", factory=True
    ),
    "kgb": A("kgb", say("take 1"), {"influence": 1}, once="kgb", asks=("victim",)),
    "kgb_half": A("kgb", say("take half"), {"influence": 3}, once="kgb_half", asks=("victim",)),
    "satellite_killer": A("satellite_killer", price={"research": 1}, asks=("victim",)),
    "trans_siberian": A("trans_siberian", price={"oil": 1}),
    "pacifism": A("pacifism", once="pacifism", asks=("amount",), opens_phase=True),
    # Translators: After "Dirty Bomb".
    "build_dirty_bomb": A("dirty_bomb", say("build one"), {"uranium": 3}, phases=(3,)),
    # Translators: After "Dirty Bomb".
    "dirty_bomb": A("dirty_bomb", say("set one off"), asks=("anybody",)),
    "militia": A("militia", price={"influence": 1}),
    "kamikaze": A("kamikaze", once="kamikaze", asks=("area",)),
    "opec": A("opec", price={"oil": 2}),
    "system_d": A("system_d", price={"research": 1}),
    "piracy": A("piracy", gain={"oil": 1}, once="piracy", asks=("anybody",)),
    "fireship": A("fireship", asks=("victim", "ship")),
    # Translators: By parachute.
    "rdp_drop": A("rdp", say("drop in"), {"oil": 1}, once="rdp", elite="rdp"),
    "rdp_raid": A("rdp", say("attack anywhere"), {"oil": 1}, once="rdp", elite="rdp"),
    "dove": A("diplomatic_network", say("dove"), once="diplomatic_network", opens_phase=True),
    "sdece": A(
        "diplomatic_network",
        say("SDECE"),
        once="diplomatic_network",
        asks=("victim",),
        opens_phase=True,
        trigger="defcon_2",
    ),
    "foreign_legion": A("foreign_legion", once="foreign_legion", elite="legion", asks=("unrest",)),
    "colonial_power": A(
        "colonial_power", price={"influence": 1}, trigger="conquest", only_triggered=True
    ),
    "technology_transfer": A(
        "technology_transfer",
        price={"influence": 1},
        once="technology_transfer",
        asks=("technology",),
    ),
    "industrial_espionage": A(
        "industrial_espionage", once="industrial_espionage", asks=("technology",)
    ),
    "disband_corps": A("cultural_revolution", say("disband a corps"), gain={"influence": 1}),
    "disband_army": A("cultural_revolution", say("disband an army"), gain={"influence": 2}),
    "little_red_book": A("little_red_book", once="little_red_book"),
    "red_guards": A("red_guards", once="red_guards"),
    "great_leap": A(
        "great_leap",
        price={"influence": 1, "research": 1},
        gain={"oil": 1},
        once="great_leap",
        factory=True,
        opens_phase=True,
    ),
    "socialist_market": A("socialist_market", price={"influence": 2}, gain={"oil": 1}),
    "coastal_artillery": A("coastal_artillery", asks=("victim", "ship")),
}
