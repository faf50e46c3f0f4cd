"""The map: 84 countries, their regions and links, and who controls what."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from companion.engine.text import Text, joined, say
from companion.games.twilight_struggle.components.sides import SIDES, US, USSR, Pair, Side, other

Influence = Mapping[str, Pair]  # every country is in it


@dataclass(frozen=True, slots=True)
class Country:
    id: str
    name: Text
    region: str
    subregions: tuple[str, ...]
    stability: int
    battleground: bool
    neighbours: tuple[str, ...]
    superpower: Side | None  # the one that it borders


REGIONS: dict[str, Text] = {
    "europe": say("Europe"),
    "asia": say("Asia"),
    "middle_east": say("Middle East"),
    "africa": say("Africa"),
    "central_america": say("Central America"),
    "south_america": say("South America"),
}
SUBREGIONS: dict[str, Text] = {
    "western_europe": say("Western Europe"),
    "eastern_europe": say("Eastern Europe"),
    "southeast_asia": say("Southeast Asia"),
}
AREA_NAMES = REGIONS | SUBREGIONS

_WEST, _EAST, _SOUTHEAST = SUBREGIONS
# By region: id, name, stability, battleground, subregions.
_SPACES: dict[str, tuple[tuple[str, Text, int, bool, tuple[str, ...]], ...]] = {
    "europe": (
        ("canada", say("Canada"), 4, False, (_WEST,)),
        ("united_kingdom", say("United Kingdom"), 5, False, (_WEST,)),
        ("norway", say("Norway"), 4, False, (_WEST,)),
        ("sweden", say("Sweden"), 4, False, (_WEST,)),
        ("finland", say("Finland"), 4, False, (_EAST, _WEST)),
        ("denmark", say("Denmark"), 3, False, (_WEST,)),
        ("benelux", say("Benelux"), 3, False, (_WEST,)),
        ("france", say("France"), 3, True, (_WEST,)),
        ("spain_portugal", say("Spain/Portugal"), 2, False, (_WEST,)),
        ("italy", say("Italy"), 2, True, (_WEST,)),
        ("greece", say("Greece"), 2, False, (_WEST,)),
        ("turkey", say("Turkey"), 2, False, (_WEST,)),
        ("austria", say("Austria"), 4, False, (_EAST, _WEST)),
        ("west_germany", say("West Germany"), 4, True, (_WEST,)),
        ("east_germany", say("East Germany"), 3, True, (_EAST,)),
        ("poland", say("Poland"), 3, True, (_EAST,)),
        ("czechoslovakia", say("Czechoslovakia"), 3, False, (_EAST,)),
        ("hungary", say("Hungary"), 3, False, (_EAST,)),
        ("yugoslavia", say("Yugoslavia"), 3, False, (_EAST,)),
        ("romania", say("Romania"), 3, False, (_EAST,)),
        ("bulgaria", say("Bulgaria"), 3, False, (_EAST,)),
    ),
    "asia": (
        ("afghanistan", say("Afghanistan"), 2, False, ()),
        ("pakistan", say("Pakistan"), 2, True, ()),
        ("india", say("India"), 3, True, ()),
        ("burma", say("Burma"), 2, False, (_SOUTHEAST,)),
        ("laos_cambodia", say("Laos/Cambodia"), 1, False, (_SOUTHEAST,)),
        ("thailand", say("Thailand"), 2, True, (_SOUTHEAST,)),
        ("vietnam", say("Vietnam"), 1, False, (_SOUTHEAST,)),
        ("malaysia", say("Malaysia"), 2, False, (_SOUTHEAST,)),
        ("indonesia", say("Indonesia"), 1, False, (_SOUTHEAST,)),
        ("philippines", say("Philippines"), 2, False, (_SOUTHEAST,)),
        ("australia", say("Australia"), 4, False, ()),
        ("japan", say("Japan"), 4, True, ()),
        ("taiwan", say("Taiwan"), 3, False, ()),
        ("south_korea", say("South Korea"), 3, True, ()),
        ("north_korea", say("North Korea"), 3, True, ()),
    ),
    "middle_east": (
        ("lebanon", say("Lebanon"), 1, False, ()),
        ("syria", say("Syria"), 2, False, ()),
        ("israel", say("Israel"), 4, True, ()),
        ("iraq", say("Iraq"), 3, True, ()),
        ("iran", say("Iran"), 2, True, ()),
        ("libya", say("Libya"), 2, True, ()),
        ("egypt", say("Egypt"), 2, True, ()),
        ("jordan", say("Jordan"), 2, False, ()),
        ("gulf_states", say("Gulf States"), 3, False, ()),
        ("saudi_arabia", say("Saudi Arabia"), 3, True, ()),
    ),
    "africa": (
        ("morocco", say("Morocco"), 3, False, ()),
        ("algeria", say("Algeria"), 2, True, ()),
        ("tunisia", say("Tunisia"), 2, False, ()),
        ("west_african_states", say("West African States"), 2, False, ()),
        ("saharan_states", say("Saharan States"), 1, False, ()),
        ("sudan", say("Sudan"), 1, False, ()),
        ("ivory_coast", say("Ivory Coast"), 2, False, ()),
        ("nigeria", say("Nigeria"), 1, True, ()),
        ("ethiopia", say("Ethiopia"), 1, False, ()),
        ("somalia", say("Somalia"), 2, False, ()),
        ("cameroon", say("Cameroon"), 1, False, ()),
        ("zaire", say("Zaire"), 1, True, ()),
        ("kenya", say("Kenya"), 2, False, ()),
        ("angola", say("Angola"), 1, True, ()),
        ("se_african_states", say("SE African States"), 1, False, ()),
        ("zimbabwe", say("Zimbabwe"), 1, False, ()),
        ("botswana", say("Botswana"), 2, False, ()),
        ("south_africa", say("South Africa"), 3, True, ()),
    ),
    "central_america": (
        ("mexico", say("Mexico"), 2, True, ()),
        ("guatemala", say("Guatemala"), 1, False, ()),
        ("el_salvador", say("El Salvador"), 1, False, ()),
        ("honduras", say("Honduras"), 2, False, ()),
        ("costa_rica", say("Costa Rica"), 3, False, ()),
        ("panama", say("Panama"), 2, True, ()),
        ("nicaragua", say("Nicaragua"), 1, False, ()),
        ("cuba", say("Cuba"), 3, True, ()),
        ("haiti", say("Haiti"), 1, False, ()),
        ("dominican_republic", say("Dominican Republic"), 1, False, ()),
    ),
    "south_america": (
        ("colombia", say("Colombia"), 1, False, ()),
        ("ecuador", say("Ecuador"), 2, False, ()),
        ("peru", say("Peru"), 2, False, ()),
        ("bolivia", say("Bolivia"), 2, False, ()),
        ("chile", say("Chile"), 3, True, ()),
        ("argentina", say("Argentina"), 2, True, ()),
        ("paraguay", say("Paraguay"), 2, False, ()),
        ("uruguay", say("Uruguay"), 2, False, ()),
        ("brazil", say("Brazil"), 2, True, ()),
        ("venezuela", say("Venezuela"), 2, True, ()),
    ),
}

# Each link once, from the country that comes first above.
_LINKS = {
    "canada": "united_kingdom",
    "united_kingdom": "benelux france norway",
    "norway": "sweden",
    "sweden": "denmark finland",
    "denmark": "west_germany",
    "benelux": "west_germany",
    "france": "algeria italy spain_portugal west_germany",
    "spain_portugal": "italy morocco",
    "italy": "austria greece yugoslavia",
    "greece": "bulgaria turkey yugoslavia",
    "turkey": "bulgaria romania syria",
    "austria": "east_germany hungary west_germany",
    "west_germany": "east_germany",
    "east_germany": "czechoslovakia poland",
    "poland": "czechoslovakia",
    "czechoslovakia": "hungary",
    "hungary": "romania yugoslavia",
    "yugoslavia": "romania",
    "afghanistan": "iran pakistan",
    "pakistan": "india iran",
    "india": "burma",
    "burma": "laos_cambodia",
    "laos_cambodia": "thailand vietnam",
    "thailand": "malaysia vietnam",
    "malaysia": "australia indonesia",
    "indonesia": "philippines",
    "philippines": "japan",
    "japan": "south_korea taiwan",
    "taiwan": "south_korea",
    "south_korea": "north_korea",
    "lebanon": "israel jordan syria",
    "syria": "israel",
    "israel": "egypt jordan",
    "iraq": "gulf_states iran jordan saudi_arabia",
    "libya": "egypt tunisia",
    "egypt": "sudan",
    "jordan": "saudi_arabia",
    "gulf_states": "saudi_arabia",
    "morocco": "algeria west_african_states",
    "algeria": "saharan_states tunisia",
    "west_african_states": "ivory_coast",
    "saharan_states": "nigeria",
    "sudan": "ethiopia",
    "ivory_coast": "nigeria",
    "nigeria": "cameroon",
    "ethiopia": "somalia",
    "somalia": "kenya",
    "cameroon": "zaire",
    "zaire": "angola zimbabwe",
    "kenya": "se_african_states",
    "angola": "botswana south_africa",
    "se_african_states": "zimbabwe",
    "zimbabwe": "botswana",
    "botswana": "south_africa",
    "mexico": "guatemala",
    "guatemala": "el_salvador honduras",
    "el_salvador": "honduras",
    "honduras": "costa_rica nicaragua",
    "costa_rica": "nicaragua panama",
    "panama": "colombia",
    "nicaragua": "cuba",
    "cuba": "haiti",
    "haiti": "dominican_republic",
    "colombia": "ecuador venezuela",
    "ecuador": "peru",
    "peru": "bolivia chile",
    "bolivia": "paraguay",
    "chile": "argentina",
    "argentina": "paraguay uruguay",
    "paraguay": "uruguay",
    "uruguay": "brazil",
    "brazil": "venezuela",
}
LINKS = tuple((start, end) for start, ends in _LINKS.items() for end in ends.split())
BORDERS: dict[Side, tuple[str, ...]] = {
    US: ("canada", "cuba", "japan", "mexico"),
    USSR: ("afghanistan", "finland", "north_korea", "poland", "romania"),
}


def _countries() -> Iterator[Country]:
    for region, spaces in _SPACES.items():
        for key, name, stability, battleground, subregions in spaces:
            neighbours = tuple(b if a == key else a for a, b in LINKS if key in (a, b))
            superpower = next((side for side in SIDES if key in BORDERS[side]), None)
            yield Country(
                key, name, region, subregions, stability, battleground, neighbours, superpower
            )


COUNTRIES = {country.id: country for country in _countries()}
AREAS = {
    area: tuple(c.id for c in COUNTRIES.values() if area in (c.region, *c.subregions))
    for area in AREA_NAMES
}
EMPTY: Influence = dict.fromkeys(COUNTRIES, Pair())
# As in Deluxe. The 2nd edition leaves Canada empty.
PRINTED_INFLUENCE = {
    "canada": Pair(us=2),
    "united_kingdom": Pair(us=5),
    "finland": Pair(ussr=1),
    "east_germany": Pair(ussr=3),
    "syria": Pair(ussr=1),
    "israel": Pair(us=1),
    "iraq": Pair(ussr=1),
    "iran": Pair(us=1),
    "philippines": Pair(us=1),
    "australia": Pair(us=4),
    "japan": Pair(us=1),
    "south_korea": Pair(us=1),
    "north_korea": Pair(ussr=3),
    "south_africa": Pair(us=1),
    "panama": Pair(us=1),
}


def within(*areas: str) -> tuple[str, ...]:
    return tuple(country for area in areas for country in AREAS[area])


def named(countries: tuple[str, ...]) -> Text:
    return joined((COUNTRIES[country].name for country in countries), ", ")


def holder(country: str, held: Pair) -> Side | None:
    """Control takes a lead in influence as large as the country's stability."""
    if abs(held.us - held.ussr) < COUNTRIES[country].stability:
        return None
    return US if held.us > held.ussr else USSR


def controller(influence: Influence, country: str) -> Side | None:
    return holder(country, influence[country])


def controlled(influence: Influence, side: Side, among: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(country for country in among if controller(influence, country) == side)


def battlegrounds(among: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(country for country in among if COUNTRIES[country].battleground)


def short_of_control(influence: Influence, side: Side, country: str) -> int:
    held = influence[country]
    return max(0, held.of(other(side)) + COUNTRIES[country].stability - held.of(side))


def reach(influence: Influence, side: Side) -> frozenset[str]:
    """Where a side has influence, the neighbours of those, and its own borders."""
    footholds = [country for country, held in influence.items() if held.of(side)]
    beside = (neighbour for country in footholds for neighbour in COUNTRIES[country].neighbours)
    return frozenset((*footholds, *beside, *BORDERS[side]))
