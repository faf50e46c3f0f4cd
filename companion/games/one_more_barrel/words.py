"""The game's names for things."""

from decimal import Decimal

from companion.engine.overview import Seat, Shape
from companion.engine.text import Text, listed, number, say, say_in, say_n, verbatim
from companion.games.one_more_barrel.components import (
    BORDER,
    Action,
    Building,
    Colour,
    Phase,
    Stage,
)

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
TAXED = say("Tax space used")
FOUGHT = say("Battles already fought")
DONE = say("Done with this step")
TROOPS = say_in("One More Barrel", "Troops")
LOGISTICS = say_in("One More Barrel", "Logistics")


def seat(colour: Colour, player: str = "") -> Seat:
    name, paint, shape = _MARKERS[colour]
    return Seat(colour.value, name, paint, shape, player, only_a_colour=True)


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
    parts = [troops(soldiers)] * bool(soldiers) + [logistics(supplies)] * bool(supplies)
    return listed(parts) if parts else say("nothing")
