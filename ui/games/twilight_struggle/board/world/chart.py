"""Where everything sits on our map, in steps of one country across and one down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.engine.text import Text, say_in

Spot = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Chart:
    spots: Mapping[str, Spot]  # a country without one is not shown
    homes: Mapping[str, tuple[tuple[float, float, float, float], ...]]
    borders: Mapping[str, Spot]
    bends: Mapping[tuple[str, str], tuple[Spot, ...]]
    coasts: Mapping[str, tuple[Spot, ...]]
    subregions: Mapping[str, tuple[Spot, ...]]


# fmt: off
SPOTS: dict[str, Spot] = {
    "canada": (0.5, 0.15), "united_kingdom": (2.3, 1.0), "norway": (3.2, 0.0),
    "sweden": (4.4, 0.0), "finland": (5.6, 0.0), "benelux": (3.35, 1.0), "denmark": (4.4, 1.0),
    "east_germany": (5.45, 1.0), "poland": (6.5, 1.0), "france": (3.3, 2.05),
    "west_germany": (4.4, 2.0), "austria": (5.45, 2.0), "czechoslovakia": (6.5, 2.0),
    "spain_portugal": (3.1, 3.4), "italy": (4.5, 3.15), "hungary": (5.9, 3.0),
    "romania": (7.0, 3.0), "yugoslavia": (5.6, 4.0), "bulgaria": (6.65, 4.0),
    "turkey": (7.75, 4.0), "greece": (5.6, 5.0),

    "lebanon": (7.1, 5.3), "syria": (8.15, 5.3), "iraq": (9.2, 5.3), "iran": (9.2, 4.25),
    "israel": (7.1, 6.35), "jordan": (8.15, 6.35), "gulf_states": (9.45, 6.35),
    "saudi_arabia": (8.8, 7.4), "libya": (5.0, 6.75), "egypt": (6.05, 6.75),

    "afghanistan": (8.7, 2.6), "pakistan": (9.8, 3.05), "india": (10.45, 4.15),
    "burma": (10.55, 5.3), "laos_cambodia": (10.6, 6.4), "thailand": (10.0, 7.65),
    "vietnam": (11.05, 7.65), "malaysia": (10.3, 8.75), "indonesia": (11.5, 9.3),
    "philippines": (11.65, 5.3), "australia": (10.7, 10.7), "north_korea": (10.45, 0.75),
    "south_korea": (10.55, 1.8), "japan": (11.65, 2.0), "taiwan": (11.0, 3.05),

    "morocco": (3.1, 4.7), "algeria": (4.15, 4.7), "tunisia": (4.6, 5.7),
    "west_african_states": (3.1, 5.8), "saharan_states": (3.85, 6.8), "ivory_coast": (3.15, 7.9),
    "nigeria": (4.2, 7.9), "cameroon": (5.25, 8.0), "zaire": (5.1, 9.0), "angola": (4.3, 10.0),
    "botswana": (5.4, 10.0), "south_africa": (4.9, 11.0), "zimbabwe": (6.45, 9.6),
    "sudan": (6.3, 7.95), "ethiopia": (7.35, 8.0), "somalia": (8.35, 8.85), "kenya": (7.6, 9.85),
    "se_african_states": (7.0, 10.85),

    "mexico": (0.0, 2.75), "guatemala": (0.0, 3.8), "el_salvador": (0.0, 4.85),
    "honduras": (0.9, 5.8), "nicaragua": (1.35, 4.8), "costa_rica": (1.95, 5.85),
    "panama": (1.6, 6.85), "cuba": (1.0, 2.75), "haiti": (2.0, 2.75),
    "dominican_republic": (1.95, 3.8),

    "ecuador": (0.0, 8.1), "colombia": (1.02, 8.1), "venezuela": (2.04, 8.1), "peru": (0.0, 9.1),
    "bolivia": (1.02, 9.1), "brazil": (2.3, 9.2), "chile": (0.0, 10.2), "paraguay": (1.1, 10.1),
    "argentina": (0.75, 11.1), "uruguay": (2.15, 10.75),
}
# fmt: on

# The superpowers: left, top, right and bottom. The USA comes round again beyond Japan.
HOMES: dict[str, tuple[tuple[float, float, float, float], ...]] = {
    "us": ((-0.45, 0.9, 1.45, 1.9), (11.25, 0.35, 12.1, 1.1)),
    "ussr": ((7.4, -0.4, 9.6, 1.6),),
}

# Where a link to a superpower meets it.
BORDERS: dict[str, Spot] = {
    "canada": (0.5, 1.2),
    "mexico": (0.0, 1.7),
    "cuba": (1.0, 1.7),
    "japan": (11.65, 0.8),
    "finland": (7.6, 0.0),
    "poland": (7.6, 1.0),
    "romania": (7.8, 1.4),
    "afghanistan": (8.7, 1.4),
    "north_korea": (9.4, 0.75),
}

# Links that would pass under a country if drawn straight. Each pair is in alphabetical order.
BENDS: dict[tuple[str, str], tuple[Spot, ...]] = {
    ("greece", "italy"): ((5.0, 4.7), (4.85, 3.9)),
    ("greece", "turkey"): ((6.4, 4.62), (7.3, 4.62)),
    ("iraq", "saudi_arabia"): ((8.8, 5.9),),
    ("indonesia", "philippines"): ((11.8, 8.6), (11.8, 6.0)),
    ("guatemala", "honduras"): ((0.62, 4.3), (0.72, 5.2)),
}

# fmt: off
COASTS: dict[str, tuple[Spot, ...]] = {
    "europe": (
        (-0.3, -0.45), (7.1, -0.48), (7.15, 2.2), (7.8, 2.7), (7.8, 3.4), (8.35, 3.5), (8.35, 4.6),
        (6.45, 4.76), (6.2, 5.5), (5.15, 5.5), (4.85, 4.05), (2.57, 4.05), (2.6, 1.75), (1.7, 1.55),
        (1.6, 0.7), (-0.3, 0.7),
    ),
    "middle_east": (
        (6.55, 4.86), (8.5, 4.72), (8.55, 3.72), (9.8, 3.72), (9.82, 5.7), (10.0, 5.9), (10.0, 6.9),
        (9.4, 7.0), (9.35, 8.0), (8.2, 7.95), (7.9, 7.0), (6.8, 7.0), (6.6, 7.3), (4.47, 7.3),
        (4.47, 6.25), (6.5, 6.15),
    ),
    "asia": (
        (8.05, 1.95), (9.8, 1.9), (9.8, 0.1), (11.05, 0.1), (11.15, 1.35), (12.2, 1.35),
        (12.2, 9.9), (11.5, 10.1), (11.45, 11.35), (9.95, 11.35), (10.0, 9.7), (9.45, 8.4),
        (9.48, 7.1), (10.08, 7.0), (10.08, 5.8), (9.92, 5.6), (9.9, 3.6), (9.0, 3.6), (8.05, 3.1),
    ),
    "africa": (
        (2.57, 4.18), (4.75, 4.18), (4.85, 5.1), (5.15, 5.3), (5.15, 6.14), (4.38, 6.18),
        (4.38, 7.4), (7.85, 7.42), (8.05, 8.1), (9.05, 8.2), (8.8, 9.4), (8.2, 10.3), (7.5, 11.45),
        (4.3, 11.55), (3.7, 10.3), (3.9, 8.7), (2.62, 8.45),
    ),
    "central_america": (
        (-0.52, 2.2), (2.5, 2.2), (2.48, 6.5), (2.15, 7.4), (1.0, 7.4), (0.3, 6.4), (-0.52, 5.5),
    ),
    "south_america": (
        (-0.52, 7.55), (2.52, 7.55), (2.55, 8.55), (3.15, 8.9), (2.7, 11.25), (1.4, 11.62),
        (0.1, 11.62), (-0.52, 10.7),
    ),
}

# Drawn in a deeper shade of their region. Finland and Austria straddle Eastern Europe's edge.
SUBREGIONS: dict[str, tuple[Spot, ...]] = {
    "europe": (
        (5.6, -0.48), (7.1, -0.48), (7.15, 2.2), (7.8, 2.7), (7.7, 3.45), (7.2, 3.55), (7.2, 4.5),
        (5.08, 4.52), (5.08, 3.55), (5.4, 3.3), (5.45, 1.55), (4.93, 1.5), (4.93, 0.5), (5.6, 0.5),
    ),
    "asia": (
        (9.91, 4.75), (12.2, 4.75), (12.2, 9.9), (10.0, 9.7), (9.45, 8.4), (9.48, 7.1),
        (10.08, 7.0), (10.08, 5.8), (9.92, 5.6),
    ),
}
# fmt: on

WORLD = Chart(SPOTS, HOMES, BORDERS, BENDS, COASTS, SUBREGIONS)

# Zoomed in on Europe, Canada comes closer: across the ocean it would halve the scale.
EUROPE = replace(WORLD, spots=SPOTS | {"canada": (2.0, 0.0)})

# Asia is as tall as the world, so its zoom has a chart of its own, spread sideways.
# fmt: off
ASIA = Chart(
    spots={
        "north_korea": (3.5, 0.0), "south_korea": (3.5, 1.0), "japan": (5.2, 1.0),
        "taiwan": (4.3, 1.95), "afghanistan": (0.8, 1.1), "pakistan": (1.1, 2.15),
        "iran": (-0.1, 2.15), "india": (1.1, 3.2), "burma": (2.3, 3.1),
        "laos_cambodia": (3.5, 3.1), "thailand": (2.6, 4.1), "vietnam": (3.8, 4.1),
        "malaysia": (2.9, 5.1), "philippines": (5.2, 3.1), "indonesia": (5.2, 4.2),
        "australia": (5.2, 5.35),
    },
    homes={"us": ((4.7, -0.5, 5.7, 0.2),), "ussr": ((0.1, -0.5, 2.4, 0.3),)},
    borders={"japan": (5.2, 0.1), "afghanistan": (0.8, 0.2), "north_korea": (2.3, 0.0)},
    bends={("indonesia", "malaysia"): ((4.3, 4.75),)},
    coasts={
        "asia": (
            (0.15, 0.55), (2.8, 0.55), (2.85, -0.58), (4.2, -0.58), (4.3, 0.45), (5.8, 0.45),
            (5.8, 5.9), (4.4, 5.9), (4.0, 5.65), (2.25, 5.65), (1.8, 3.85), (0.52, 3.8),
            (0.52, 1.7), (0.15, 1.55),
        ),
        "middle_east": ((-0.68, 1.62), (0.44, 1.68), (0.44, 2.72), (-0.68, 2.72)),
    },
    subregions={
        "asia": (
            (1.72, 2.55), (5.8, 2.55), (5.8, 4.78), (4.5, 4.85), (3.7, 5.65), (2.25, 5.65),
            (1.75, 3.7),
        ),
    },
)
# fmt: on
ZOOMS = {"europe": EUROPE, "asia": ASIA, "southeast_asia": ASIA}

# Hues of our own; the map tints them.
HUES = {
    "europe": "#8f86e8",
    "middle_east": "#49b6c9",
    "asia": "#e39a45",
    "africa": "#cdb94e",
    "central_america": "#94c45c",
    "south_america": "#45b385",
}

# For the countries whose name is too long for the whole world's scale.
SHORT_NAMES: dict[str, Text] = {
    "united_kingdom": say_in("map", "UK"),
    "spain_portugal": say_in("map", "Spain/Port."),
    "west_germany": say_in("map", "W. Germany"),
    "east_germany": say_in("map", "E. Germany"),
    "czechoslovakia": say_in("map", "Czechosl."),
    "gulf_states": say_in("map", "Gulf States"),
    "saudi_arabia": say_in("map", "Saudi Ar."),
    "laos_cambodia": say_in("map", "Laos/Cam."),
    "north_korea": say_in("map", "N. Korea"),
    "south_korea": say_in("map", "S. Korea"),
    "west_african_states": say_in("map", "W. Africa"),
    "saharan_states": say_in("map", "Sahara"),
    "se_african_states": say_in("map", "SE Africa"),
    "south_africa": say_in("map", "S. Africa"),
    "ivory_coast": say_in("map", "Ivory Coast"),
    "dominican_republic": say_in("map", "Dom. Rep."),
}
