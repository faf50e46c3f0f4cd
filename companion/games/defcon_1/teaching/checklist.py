"""Setting the table: pieces, neutrals and cards, for the blocs and the mode chosen."""

from dataclasses import dataclass

from companion.engine.text import Text, listed, say, say_in
from companion.games.defcon_1.components.pieces import (
    BLOCS,
    SHORT,
    UNITS,
    UNSTABLE_AT_FIRST,
    Bloc,
    initiative,
)
from companion.games.defcon_1.components.places import area_names
from companion.games.defcon_1.setup import Setup

_PROTECTION = say("Political protection")

# As the map prints them.
PIECES: dict[Bloc, dict[Text, str]] = {
    "atlantic_alliance": {
        UNITS["bunker"]: "USA I",
        UNITS["cruiser"]: "A4",
        UNITS["mechanized"]: "Alaska, BRD II",
        UNITS["motorized"]: "USA II",
    },
    "warsaw_pact": {
        UNITS["bunker"]: "Rossiya I",
        UNITS["frigate"]: "MB",
        UNITS["armored"]: "DDR",
        UNITS["mechanized"]: "Chukotka",
        UNITS["motorized"]: "Rossiya II, Rossiya III",
        _PROTECTION: "Kavkaz, Kazakhstán",
    },
    "france": {
        UNITS["bunker"]: "France I",
        UNITS["frigate"]: "MM",
        UNITS["motorized"]: "Djibouti, Guyane, Indochine",
        _PROTECTION: "A.É.F., A.O.F.",
    },
    "non_aligned": {
        UNITS["bunker"]: "Irān I",
        UNITS["frigate"]: "I2",
        UNITS["mechanized"]: "Indonesia",
        UNITS["motorized"]: "Lībiyā, Egypt I",
    },
    "china": {UNITS["bunker"]: "Héběi I", UNITS["mechanized"]: "Héběi II"},
}

# For a bloc and its opponent: the objectives to keep, and the missions to take out.
_DUELS: dict[tuple[Bloc, Bloc], tuple[tuple[int, ...], tuple[int, ...]]] = {
    ("atlantic_alliance", "warsaw_pact"): (
        (1, 2, 7, 10),
        (3, 8, 11, 14, 15, 16, 17, 18, 19, 25, 29, 32),
    ),
    ("warsaw_pact", "atlantic_alliance"): (
        (3, 4, 6, 7),
        (7, 8, 11, 14, 16, 17, 18, 22, 25, 26, 27, 32),
    ),
    ("atlantic_alliance", "non_aligned"): (
        (3, 5, 9),
        (4, 5, 6, 7, 11, 12, 19, 20, 26, 27, 29, 32),
    ),
    ("non_aligned", "atlantic_alliance"): (
        (6, 8, 12),
        (5, 7, 9, 10, 18, 20, 23, 24, 25, 26, 27, 32),
    ),
    ("warsaw_pact", "non_aligned"): (
        (5, 8, 9),
        (6, 7, 10, 12, 13, 14, 15, 19, 20, 22, 26, 27),
    ),
    ("non_aligned", "warsaw_pact"): (
        (3, 4, 7),
        (2, 6, 8, 11, 12, 14, 15, 16, 25, 26, 27, 32),
    ),
}

CIRCLE_DRAW = say(
    "Each bloc sorts its objectives into one pile per rival. The Alliance draws one from each "
    "pile and keeps one: that rival is its target. The Pact, then the Non-Aligned, draw two "
    "against their own target and keep one."
)


@dataclass(frozen=True, slots=True)
class Section:
    title: Text
    items: tuple[Text, ...]
    bloc: Bloc | None = None


def checklist(setup: Setup) -> list[Section]:
    played = [bloc for bloc in BLOCS if bloc in setup.blocs]
    tracks = (
        initiative(played),
        say("DEFCON marker on the first space of DEFCON 5"),
        say("Each bloc controls its main areas and takes its first-turn resources"),
    )
    return [
        *(Section(BLOCS[bloc], _pieces(bloc), bloc) for bloc in played),
        Section(say("Neutrals"), _neutrals(setup)),
        Section(say("Tracks"), tracks),
        Section(setup.rules.name, (*_cards(setup), setup.aim)),
    ]


def _pieces(bloc: Bloc) -> tuple[Text, ...]:
    items = [
        say_in("setup", "{piece}: {areas}", piece=piece, areas=area_names(areas.split(", ")))
        for piece, areas in PIECES[bloc].items()
    ]
    if bloc == "warsaw_pact":
        items.append(say("One SSN among the available special units"))
    if bloc == "non_aligned":
        items.append(say("No uranium until its technology is developed"))
    return tuple(items)


def _neutrals(setup: Setup) -> tuple[Text, ...]:
    items = [
        say("Instability II: {areas}", areas=area_names(UNSTABLE_AT_FIRST)),
        say(
            "A neutral motorized division on every other grey area with a factory, uranium, "
            "influence or oil"
        ),
    ]
    if unplayed := [BLOCS[bloc] for bloc in BLOCS if bloc not in setup.blocs]:
        items.append(
            say(
                "Unplayed ({blocs}): a bunker on the core area, a mechanized corps on uranium, "
                "a motorized division on influence and oil",
                blocs=listed(unplayed),
            )
        )
    if "atlantic_alliance" not in setup.blocs:
        items.append(say("{label}: {value}", label=UNITS["mechanized"], value="BRD II"))
    return tuple(items)


def _cards(setup: Setup) -> list[Text]:
    items = []
    if setup.mode == "confrontation":
        one, other = setup.blocs
        items += [_duel_decks(one, other), _duel_decks(other, one)]
        items.append(say("O9 to O12 and M25 to M32 come with the Deep Dive expansion"))
    elif setup.mode == "strategy" and len(setup.blocs) < len(BLOCS):
        items.append(say("Take out the objectives that bear an unplayed bloc's flag"))
    if setup.mode == "circle_of_death":
        items += [CIRCLE_DRAW, seating(setup)]
    elif setup.rules.won_by == "objective":
        items.append(say("Draw 3 objectives and keep 2, in secret"))
    if setup.mode == "confrontation":
        items.append(say("Choose any 3 missions, then shuffle the rest"))
    elif setup.missions:
        items.append(say("Draw 6 missions and keep 3, in secret; the others leave the game"))
    sides = (listed(BLOCS[bloc] for bloc in side) for side in setup.sides if len(side) > 1)
    return items + [say("Allies: {blocs}", blocs=side) for side in sides]


def seating(setup: Setup) -> Text:
    a, b, c = (SHORT[bloc] for bloc in setup.circle)
    return say("Seats: A {a}, B {b}, C {c}. A targets B, B targets C, C targets A.", a=a, b=b, c=c)


def _duel_decks(bloc: Bloc, opponent: Bloc) -> Text:
    objectives, missions = _DUELS[bloc, opponent]
    return say(
        "{bloc}: use objectives {objectives}; take out missions {missions}",
        bloc=BLOCS[bloc],
        objectives=", ".join(f"O{number}" for number in objectives),
        missions=", ".join(f"M{number}" for number in missions),
    )
