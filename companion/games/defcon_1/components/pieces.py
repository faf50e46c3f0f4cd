"""The blocs, resources and units, with their names and printed strengths."""

from collections.abc import Iterable
from typing import Literal

from companion.engine.overview import Seat, Shape
from companion.engine.text import Text, joined, say, say_in

Bloc = Literal["atlantic_alliance", "warsaw_pact", "france", "non_aligned", "china"]
Resource = Literal["influence", "research", "oil", "uranium"]
Icon = Resource | Literal["factory"]
Ship = Literal["frigate", "cruiser", "carrier"]
Troop = Literal["motorized", "mechanized", "armored", "bunker", "kotin", "rdp", "legion"]
Elite = Literal["kotin", "rdp", "legion"]
Whereabouts = Literal["pool", "play", "removed"]
Submarine = Literal["ssn", "ssbn"]
Support = Submarine | Literal["launcher"]
Unit = Troop | Ship | Support
Bomb = Literal["a_bomb", "h_bomb", "tsar_bomba"]

# In the first turn's initiative order.
BLOCS: dict[Bloc, Text] = {
    "atlantic_alliance": say("Atlantic Alliance"),
    "warsaw_pact": say("Warsaw Pact"),
    "france": say("French Republic"),
    "non_aligned": say("Non-Aligned Movement"),
    "china": say("People's Republic of China"),
}
SHORT: dict[Bloc, Text] = {
    "atlantic_alliance": say_in("bloc", "Alliance"),
    "warsaw_pact": say_in("bloc", "Pact"),
    "france": say_in("bloc", "France"),
    "non_aligned": say_in("bloc", "Non-Aligned"),
    "china": say_in("bloc", "China"),
}
_LOOKS: dict[Bloc, tuple[str, Shape]] = {
    "atlantic_alliance": ("#3f66d4", "star"),
    "warsaw_pact": ("#d9453d", "square"),
    "france": ("#62b8ea", "hexagon"),
    "non_aligned": ("#3fa55f", "circle"),
    "china": ("#ee9330", "triangle"),
}

RESOURCES: dict[Resource, Text] = {
    "influence": say_in("resource", "Influence"),
    "research": say_in("resource", "R&D"),
    "oil": say_in("resource", "Oil"),
    "uranium": say_in("resource", "Uranium"),
}
ICONS: dict[Icon, Text] = {
    **{resource: name for resource, name in RESOURCES.items()},  # noqa: C416
    "factory": say("Factory"),
}

UNITS: dict[Unit, Text] = {
    "motorized": say("Motorized division"),
    "mechanized": say("Mechanized corps"),
    "armored": say("Armored army"),
    "bunker": say("Bunker"),
    "kotin": say("Object 279 Kotin"),
    "rdp": say("13th RDP"),
    "legion": say("Foreign Legion"),
    "frigate": say("Frigate division"),
    "cruiser": say("Cruiser squadron"),
    "carrier": say("Carrier group"),
    "ssn": say("SSN"),
    "ssbn": say("SSBN"),
    "launcher": say("Tactical launcher"),
}
STRENGTH: dict[Unit, int] = {
    "motorized": 1,
    "mechanized": 2,
    "armored": 3,
    "bunker": 3,
    "kotin": 3,
    "rdp": 1,
    "legion": 1,
    "frigate": 1,
    "cruiser": 2,
    "carrier": 3,
    "ssn": 1,
    "ssbn": 1,
    "launcher": 1,
}
# The technology that lets a bloc produce each unit. Nobody produces a bunker.
BUILT_WITH: dict[Unit, str] = {
    "motorized": "light_units",
    "mechanized": "light_units",
    "armored": "heavy_units",
    "frigate": "light_units",
    "cruiser": "heavy_units",
    "carrier": "carrier_group",
    "ssn": "submarine_force",
    "ssbn": "ssbn",
    "launcher": "tactical_launcher",
    "kotin": "kotin",
    "rdp": "rdp",
    "legion": "foreign_legion",
}
# There is one of each. This is where it is when its technology is developed.
ELITES: dict[Elite, Whereabouts] = {"kotin": "pool", "rdp": "play", "legion": "play"}
WHEREABOUTS: dict[Whereabouts, Text] = {
    "pool": say("in the pool"),
    "play": say("in play"),
    "removed": say("lost for good"),
}
REGULARS: tuple[Troop, ...] = ("motorized", "mechanized", "armored")
SHIPS: tuple[Ship, ...] = ("frigate", "cruiser", "carrier")
SUPPORTS: tuple[Support, ...] = ("ssn", "ssbn", "launcher")

BOMBS: dict[Bomb, Text] = {
    "a_bomb": say("A-bomb"),
    "h_bomb": say("H-bomb"),
    "tsar_bomba": say("Tsar Bomba"),
}
BLAST: dict[Bomb, int] = {"a_bomb": 1, "h_bomb": 2, "tsar_bomba": 3}


# Under an Instability II marker when the game starts, as the map spells them.
UNSTABLE_AT_FIRST = (
    "Australia I",
    "Australia II",
    "North Korea",
    "South Europa",
    "Sahara",
    "Türkiye",
    "Cuba",
)


def seat(bloc: Bloc, player: str = "") -> Seat:
    return Seat(bloc, BLOCS[bloc], *_LOOKS[bloc], player)


def initiative(order: Iterable[Bloc]) -> Text:
    return say("Initiative: {order}", order=joined((SHORT[bloc] for bloc in order), " › "))


def holder_name(holder: Bloc | None) -> Text:
    return SHORT[holder] if holder else say_in("area", "Neutral")


def yields_name(yields: tuple[Icon, ...]) -> Text:
    return joined((ICONS[icon] for icon in yields), " + ") if yields else say("No yield")


def amounts(stock: dict[Resource, int]) -> Text:
    """2 Influence + 2 R&D."""
    return joined((joined((n, RESOURCES[each]), " ") for each, n in stock.items() if n), " + ")
