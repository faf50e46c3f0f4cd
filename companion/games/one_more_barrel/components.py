"""The rulebook’s figures, the small sums made from them, and the names of things."""

from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from itertools import product

from companion.engine.overview import Seat, Shape
from companion.engine.text import Text, listed, number, say, say_in, say_n, verbatim

BORDER = "border"  # the border territory, wherever a move names a place

FEWEST_PLAYERS, MOST_PLAYERS = 3, 5
ACTIONS_A_TURN = 2
OPENING_MONEY = 10
LAST_PLAYER_BONUS = 2
TROOP_LIMIT = 15
LAND_COST, AIR_COST = 1, 2
CASH = 2
TAX = 5
BUILDING_LIMIT = 3
BARRELS_COLLECTED = 2
TANK_BARRELS = 4
MOST_PACIFISM = 15
IDLE_REGION_FINE = 4
CRASH = 3
FINAL_FINE_FACTOR = 10
INFLUENCE_COST = 1  # in logistics
TROOP_DAMAGE = 3
MOST_STRENGTH = 4
FACES = range(1, 7)
ROLLS = tuple(product(FACES, FACES))  # of two dice


class Colour(StrEnum):
    """A player's marker on the screen. The rulebook does not list the pieces' colours."""

    ORANGE = "orange"
    BLUE = "blue"
    GREEN = "green"
    RED = "red"
    YELLOW = "yellow"
    PURPLE = "purple"


class Phase(StrEnum):
    INVASION = "invasion"
    GUERRILLA = "guerrilla"
    GOVERNMENT = "government"


class Stage(StrEnum):
    """Where a turn stands, in the order of play."""

    SETUP = "setup"
    ACTIONS = "actions"
    BATTLES = "battles"
    REBELS = "rebels"
    PACIFISM = "pacifism"
    FINES = "fines"
    PRICE = "price"
    PRODUCTION = "production"
    COLLECTION = "collection"
    ORDER = "order"
    COUNT = "count"  # at the light level, what each player owns is asked for last
    OVER = "over"


UP_TO_THE_PACIFISM_CHECK = Stage.SETUP, Stage.ACTIONS, Stage.BATTLES, Stage.REBELS, Stage.PACIFISM


class Action(StrEnum):
    """The rows of action spaces that close once taken."""

    MEDIA = "media"
    PURCHASES = "purchases"
    DEVELOPMENTS = "developments"
    CASH = "cash"
    ORDER = "order"


class Building(StrEnum):
    TANK = "tank"
    POLICE = "police"
    PIPELINE = "pipeline"
    REFINERY = "refinery"


# In logistics; also the damage that destroys it, and the pacifism that its loss brings.
BUILDING_COST = {Building.TANK: 1, Building.POLICE: 2, Building.PIPELINE: 3, Building.REFINERY: 4}


def surcharge(times: int) -> int:
    """For that many media points, or developments of one kind: $0, $3, $6."""
    return 3 * max(0, times - 1)


def reinforcements(die: int) -> int:
    return die // 2


def ratio(troops: int, local_army: int) -> tuple[int, int]:
    """Rounded in the players' favour."""
    return (-(-troops // local_army), 1) if troops > local_army else (1, local_army // troops)


def media_limit(media: int) -> int:
    return 3 + media // 2


def pacifism_shift(troops: int, media: int) -> int:
    excess = troops - media_limit(media)
    return excess if excess >= 0 else -(-excess // 2)


def pacifism_after_check(pacifism: int, troops: int, media: int) -> int:
    return max(0, min(MOST_PACIFISM, pacifism + pacifism_shift(troops, media)))


def fine(pacifism: int) -> int:
    bands = ((15, 15), (13, 10), (10, 5), (7, 3), (4, 1))
    return next((dollars for least, dollars in bands if pacifism >= least), 0)


def speech_relief(pacifism: int) -> int:
    return -(-pacifism // 3)


def speculation(highest_pacifism: int) -> int:
    return max(0, (highest_pacifism - 1) // 3)


def influence_bonus(influence: int) -> int:
    return min(5, influence // 3)


def storage(tanks: int) -> int:
    return max(1, TANK_BARRELS * tanks)


def government_half(production: int) -> int:
    """What the government gets from an extra production, and the holder too."""
    return -(-production // 2)


# Names

_MARKERS: dict[Colour, tuple[Text, str, Shape]] = {
    Colour.ORANGE: (say("Orange"), "#ee8a2f", "circle"),
    Colour.BLUE: (say("Blue"), "#4a90e2", "square"),
    Colour.GREEN: (say("Green"), "#3fae6a", "triangle"),
    Colour.RED: (say("Red"), "#e0524d", "diamond"),
    Colour.YELLOW: (say("Yellow"), "#d9b520", "star"),
    Colour.PURPLE: (say("Purple"), "#a571d9", "hexagon"),
}
PHASES = {
    Phase.INVASION: say("Invasion"),
    Phase.GUERRILLA: say("Guerrilla"),
    Phase.GOVERNMENT: say("Provisional government"),
}
# The steps at which a turn can be taken up.
STEPS = {
    Stage.ACTIONS: say("Actions"),
    Stage.BATTLES: say("Conflicts"),
    Stage.REBELS: say("Rebels"),
    Stage.PACIFISM: say("Pacifism"),
    Stage.PRICE: say("Oil price"),
    Stage.COLLECTION: say("Oil collection"),
    Stage.ORDER: say("Turn order"),
}
ACTIONS = {
    Action.MEDIA: say("Media"),
    Action.PURCHASES: say("Purchases and moves"),
    Action.DEVELOPMENTS: say("Developments"),
    Action.CASH: say_in("action", "Cash"),
    Action.ORDER: say("Turn order"),
}
BUILDINGS = {
    Building.TANK: say("Storage tank"),
    Building.POLICE: say("Police station"),
    Building.PIPELINE: say("Pipeline"),
    Building.REFINERY: say("Refinery"),
}
INFLUENCE = say_in("One More Barrel", "Influence")
TROOPS = say_in("One More Barrel", "Troops")
LOGISTICS = say_in("One More Barrel", "Logistics")
TARGETS: dict[str, Text] = {  # of a bomb
    "troops": TROOPS,
    "logistics": LOGISTICS,
    **{building.value: name for building, name in BUILDINGS.items()},
}
TAXED = say("Tax space used")
FOUGHT = say("Battles already fought")
DONE = say("Done with this step")


def seat(colour: Colour, player: str = "") -> Seat:
    name, paint, shape = _MARKERS[colour]
    return Seat(colour.value, name, paint, shape, player, only_a_colour=True)


@lru_cache(maxsize=128)
def dollars(amount: Decimal | int) -> Text:
    size = abs(Decimal(amount))
    figure = number(size) if size == int(size) else number(size, 2)
    if amount < 0:
        return say_in("money", "−${amount}", amount=figure)
    return say_in("money", "${amount}", amount=figure)


def place(name: str) -> Text:
    return say("Border territory") if name == BORDER else verbatim(name)


def barrels(count: int) -> Text:
    return say_n("{n} barrel", "{n} barrels", count)


def troops(count: int) -> Text:
    return say_n("{n} troop unit", "{n} troop units", count)


def logistics(count: int) -> Text:
    return say_n("{n} logistics unit", "{n} logistics units", count)


def units(soldiers: int, supplies: int) -> Text:
    parts = [name(count) for name, count in ((troops, soldiers), (logistics, supplies)) if count]
    return listed(parts) if parts else say("nothing")
