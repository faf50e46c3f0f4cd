"""What is counted for each bloc."""

from typing import Literal

from companion.engine.text import Text, say, say_in
from companion.games.defcon_1.components.pieces import RESOURCES, UNITS, Resource, Support

Special = Support | Literal["satellite"]
Track = (
    Resource
    | Special
    | Literal[
        "defcon_score",
        "missions",
        "spent_ssn",
        "spent_ssbn",
        "spent_launcher",
        "spent_satellite",
        "silo",
        "aboard",
        "dead_hand",
        "dirty_bomb",
        "produced",
        "removed",
        "pirated",
        "spied_on",
    ]
)

SPENT: dict[Special, Track] = {
    "ssn": "spent_ssn",
    "ssbn": "spent_ssbn",
    "launcher": "spent_launcher",
    "satellite": "spent_satellite",
}
SPECIALS: dict[Special, Text] = {
    "ssn": UNITS["ssn"],
    "ssbn": UNITS["ssbn"],
    "launcher": UNITS["launcher"],
    "satellite": say("Satellite"),
}

TRACKS: dict[Track, Text] = {
    **{resource: name for resource, name in RESOURCES.items()},  # noqa: C416
    "defcon_score": say("DEFCON score"),
    "missions": say_in("cards", "Missions"),
    **{special: name for special, name in SPECIALS.items()},  # noqa: C416
    **{SPENT[special]: say("{unit}, spent", unit=name) for special, name in SPECIALS.items()},
    "silo": say("Missiles in silos"),
    "aboard": say("Missiles aboard"),
    "dead_hand": say("Dead Hand missile"),
    "dirty_bomb": say("Dirty bombs"),
    "produced": say("Factories used"),
    "removed": say("Units lost for good"),
    "pirated": say("Oil lost to piracy"),
    "spied_on": say("Influence lost to the SDECE"),
}
