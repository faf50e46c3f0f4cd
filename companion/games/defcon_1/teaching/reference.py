"""The rules in our own words, with our rulings set apart."""

from functools import cache

from companion.engine.teaching import Topic
from companion.engine.text import joined, say
from companion.games.defcon_1.components.pieces import BLOCS
from companion.games.defcon_1.components.steps import ALLOWS, PHASES, STEPS
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.setup import MODES
from companion.games.defcon_1.teaching.checklist import CIRCLE_DRAW
from companion.games.defcon_1.teaching.phase_reference import early_phases, late_phases

_BASICS, _END = say("The basics"), say("Cards and victory")

_NOT_UPGRADED = say("The draft lets it be upgraded. We follow the rulebook: no special unit is.")
_TECHNOLOGY_RULINGS = {
    "heavy_units": say("The draft lists it again for the Non-Aligned, with the same effect."),
    "navy_seals": say("The attack that follows costs its own oil."),
    "manipulation": say("We take it to be the technology that the rulebook calls CIA."),
    "heavy_industry": say("This comes on top of the factory's usual unit."),
    "politburo": say("Initialization refills the hand to 4."),
    "dead_hand": say("A response to a strike is allowed at any DEFCON level."),
    "piracy": say("Name the bloc whose ship is in that sea: it loses the income."),
    "fireship": say("It counts as naval combat: from DEFCON 4, and it raises the tension."),
    "coastal_artillery": say(
        "It counts as naval combat: from DEFCON 4, and it raises the tension."
    ),
    "rdp": _NOT_UPGRADED,
    "foreign_legion": _NOT_UPGRADED,
    "diplomatic_network": say(
        "The move at DEFCON 2 comes on top of the turn's, in whichever bloc's phase. It lapses "
        "when that phase ends."
    ),
    "colonial_power": say(
        "One upgrade for each land attack that takes an area, in any phase, bought before that "
        "phase ends. Control given by a mission is not a conquest by force."
    ),
    "red_guards": say("Once a turn."),
    "great_leap": say("Once a turn."),
}


@cache
def reference() -> tuple[Topic, ...]:
    return (*_basics(), *early_phases(), *late_phases(), *_cards(), *_technologies())


def _basics() -> list[Topic]:
    levels = (joined((f"DEFCON {level}", text)) for level, text in ALLOWS.items())
    return [
        Topic(
            "setup",
            _BASICS,
            STEPS["setup"],
            (
                say(
                    "Each played bloc holds the main areas of its colour; those of unplayed blocs "
                    "are neutral, and grey areas are secondary. A main area held by another bloc "
                    "counts as secondary. An area holds one unit at most."
                ),
            ),
        ),
        Topic(
            "turn",
            _BASICS,
            say("Order of play"),
            (
                joined((joined((n, name), " ") for n, name in enumerate(PHASES)), " › "),
                say(
                    "Blocs play each phase in initiative order, each finishing both sub-phases of "
                    "Politics or Operations before the next bloc starts. The Nuclear phase goes "
                    "by DEFCON score, ties by initiative, and all strikes precede all production."
                ),
                say("Most influence takes the initiative; tied blocs keep last turn's order."),
            ),
            (say("A nuclear sub-phase that the DEFCON level forbids is skipped."),),
        ),
        Topic(
            "resources",
            _BASICS,
            say("Resources"),
            (
                say(
                    "Each icon in your stable areas, and each oil sea with your ship in it, yields "
                    "1 a turn. Stocks carry over, up to the limits on your board. The Non-Aligned "
                    "collect no uranium before they develop its technology."
                ),
            ),
            (say("The limits hold at all times, and not only for income."),),
        ),
        Topic(
            "units",
            _BASICS,
            say("Unique units"),
            (
                say(
                    "The Kotin, the 13th RDP and the Legion each belong to the bloc that developed "
                    "them. A destroyed unit returns to the pool and can be produced again, unless "
                    "a nuclear strike removed it."
                ),
            ),
            (say("There is one of each. The Kotin must be produced before it fights."),),
        ),
        Topic(
            "defcon",
            _BASICS,
            say("The DEFCON track"),
            (
                say(
                    "Tension rises when you take a rival's area or a neutral main area, by coup "
                    "or by force, and from DEFCON 4 when you sink a ship. The marker moves one "
                    "space and your DEFCON score gains 1. Each level adds to what is allowed:"
                ),
                *levels,
            ),
            (
                say("An area won as a mission's reward raises the tension like any other."),
                say("A strike removes a ship rather than destroys it, so it scores nothing."),
                say("At DEFCON 1 the app stops following the marker, and scores go on rising."),
            ),
        ),
        Topic(
            "box",
            _BASICS,
            say("Box facts"),
            (),
            (
                say(
                    "The rulebook does not print pool limits, opening resources and income, most "
                    "technology costs, or the two tracks. Each is asked for when first needed "
                    "and remembered. The map, adjacency and unit pools stay on your table."
                ),
                say(
                    "The prerequisites, space tiles and owners of space boxes that the "
                    "rulebook's examples give hold even if you leave them blank."
                ),
            ),
            "ruling",
        ),
    ]


def _cards() -> list[Topic]:
    modes = (joined((mode.name, mode.players, mode.goal)) for mode in MODES.values())
    return [
        Topic(
            "missions",
            _END,
            say("Mission cards"),
            (
                say(
                    "A hand holds 3 missions. When active, discard one for 1 R&D, or two for a "
                    "frigate in Production or Operations."
                ),
                say(
                    "A reward is immediate, and repeats for each played bloc whose flag it shows. "
                    "Without the ∞ sign, a mission already fulfilled when drawn gives nothing. A "
                    "free attack or conquest obeys the DEFCON level, and may be swapped for a "
                    "destabilization. A technology is lost if its prerequisite is missing."
                ),
            ),
            (
                say(
                    "That frigate needs its technology and a working factory, "
                    "which it does not use up."
                ),
                say(
                    "A free action belongs to the bloc that completed the mission, even in a "
                    "rival's phase. It lapses when the bloc whose phase it is ends that phase."
                ),
            ),
        ),
        Topic(
            "modes",
            _END,
            say("Modes and scenarios"),
            (*modes, joined((MODES["circle_of_death"].name, CIRCLE_DRAW))),
        ),
        Topic(
            "alliances",
            _END,
            say("Alliances"),
            (
                say(
                    "Allies win or lose together, may share their missions, and carry each "
                    "other's ground units by sea. They trade nothing."
                ),
                say("Allies leave each other alone, and each other's main areas too."),
            ),
            (
                say("No technology is used on an ally, to answer its move or to copy from it."),
                say("A wavering bloc also draws its side before the first turn."),
                say("1 to 3 is the Pact, and 4 to 6 the Alliance."),
            ),
        ),
        Topic(
            "victory",
            _END,
            ACTIONS["victory"],
            (MODES["strategy"].goal, say("Show the card, and the game ends at once.")),
            (
                say(
                    "In any mode a bloc may concede. Its pieces stay on the map, and the game "
                    "ends when one side is left."
                ),
            ),
        ),
        Topic(
            "ranking",
            _END,
            say("Tournament ranking"),
            (
                say(
                    "The winner scores 100%. Each other bloc scores its share of an objective, "
                    "named areas counting double: 5 of 6 named and 2 of 4 others make 12/16, 75%."
                ),
            ),
            (say("Each bloc scores the better of its objectives. Equal scores share a place."),),
        ),
    ]


def _technologies() -> list[Topic]:
    topics = []
    for key, technology in TECHNOLOGIES.items():
        whose = BLOCS[technology.bloc] if technology.bloc else say("Every bloc")
        topics.append(
            Topic(
                f"technology.{key}",
                joined((say("Technologies"), whose)),
                technology.name,
                (technology.effect,),
                (_TECHNOLOGY_RULINGS[key],) if key in _TECHNOLOGY_RULINGS else (),
                "book" if technology.source == "book" else "draft",
            )
        )
    return topics
