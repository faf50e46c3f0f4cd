"""The one-page player aid."""

from collections.abc import Callable, Sequence

from companion.engine.teaching import AidSection
from companion.engine.text import Text, say, signed, verbatim
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import BUILDING_COST, Action, Building


def _bands(
    bands: Sequence[tuple[int, int]], *columns: Callable[[int], Text]
) -> list[tuple[Text, ...]]:
    return [
        (verbatim(f"{low}–{high}" if high > low else low), *(column(low) for column in columns))
        for low, high in bands
    ]


_EFFECTS = {
    Building.TANK: say("Stores 4 barrels"),
    Building.POLICE: say("Defence +3 here, +1 next door"),
    Building.PIPELINE: say("1 more barrel collected"),
    Building.REFINERY: say("1 more barrel, 1 fewer logistics needed"),
}

SECTIONS = (
    AidSection(
        say("A turn"),
        (
            (say("Actions"), say("Two each, one at a time in turn order")),
            (say("Conflicts"), say("One roll for each; ratio rounded for the players")),
            (say("Rebels"), say("From the second phase: place, then move, strengthen or attack")),
            (say("Pacifism"), say("+1 a troop over the limit, −1 for 2 under; then fines")),
            (
                say("Oil"),
                say("Price, government’s production, collect 2; keep 1 a region, or 4 a tank"),
            ),
            (say("Order"), say("Set the new order and move the turn marker")),
        ),
    ),
    AidSection(
        say("Actions"),
        (
            (components.ACTIONS[Action.MEDIA], say("1 point free, 2 for $3, 3 for $6")),
            (
                components.ACTIONS[Action.PURCHASES],
                say("$1 a unit by land, $2 by air; 15 troops at most"),
            ),
            (
                components.ACTIONS[Action.DEVELOPMENTS],
                say("In one turn: two of a kind $3, three $6"),
            ),
            (components.ACTIONS[Action.CASH], components.dollars(components.CASH)),
            (components.ACTIONS[Action.ORDER], say("The space’s place in next turn’s order")),
            (say("Production"), say("Each region with enough logistics; uses up 1")),
            (say("New tax"), say("$5, pacifism +1; once a turn")),
            (
                say("Speech"),
                say("Once, in the first two phases: pacifism falls by a third, rounded up"),
            ),
            (say("Sell oil"), say("From your reserve, on your go, for no action")),
        ),
    ),
    AidSection(
        say("Conflicts"),
        (
            (say("Local army"), say("1 a barrel; in the Invasion, add half a die, rounded down")),
            (say("Battle"), say("Pacifism +1 for each troop lost")),
            (say("Retreat"), say("Lose 1 troop and the logistics; pacifism +1")),
        ),
    ),
    AidSection(
        say("Buildings"),
        tuple(
            (components.BUILDINGS[building], components.logistics(cost), _EFFECTS[building])
            for building, cost in BUILDING_COST.items()
        ),
    ),
    AidSection(
        say("Pacifism"),
        (
            (say("Level"), say("Fine"), say("Speculation"), say("Speech")),
            *_bands(
                ((1, 3), (4, 6), (7, 9), (10, 12), (13, 14), (15, 15)),
                lambda level: components.dollars(components.fine(level)),
                lambda level: verbatim(signed(components.speculation(level))),
                lambda level: verbatim(signed(-components.speech_relief(level))),
            ),
        ),
    ),
    AidSection(
        say("Bomb attacks"),
        (
            (say("Defence"), say("Troops there and next door + police + influence ÷ 3 − strength")),
            (say("Damage"), say("Two dice − defence; 2–3 always fails, 11–12 always destroys")),
            (components.TROOPS, say("3 damage each, pacifism +2")),
            (components.LOGISTICS, say("1 damage each, pacifism +1")),
            (say("Buildings"), say("Their cost in damage and in pacifism; less can be repaired")),
        ),
    ),
    AidSection(
        say("Final count"),
        (
            (say("Government"), say("Ranked by regions × 2.5 + influence")),
            (say("Share-out"), say("Of two thirds: first ½, third ¼, second their average")),
            (say("Money"), say("Cash + oil + contracts − 10 × the fine")),
            (say("Tie-breaks"), say("Contracts, then regions")),
        ),
    ),
)
