"""The rules in our own words, with our rulings set apart."""

from functools import cache

from companion.engine.teaching import Topic
from companion.engine.text import joined, say
from companion.games.defcon_1.checklist import CIRCLE_DRAW
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.guide import PHASE_0
from companion.games.defcon_1.modes import MODES
from companion.games.defcon_1.pieces import BLOCS
from companion.games.defcon_1.steps import ALLOWS, PHASES, STEPS
from companion.games.defcon_1.technologies import TECHNOLOGIES

_BASICS, _TURN, _END = say("The basics"), say("The phases"), say("Cards and victory")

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
    "red_guards": say("Once a turn."),
    "great_leap": say("Once a turn."),
}


@cache
def reference() -> tuple[Topic, ...]:
    return (*_basics(), *_early_phases(), *_late_phases(), *_cards(), *_technologies())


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
            ),
            "ruling",
        ),
    ]


def _early_phases() -> list[Topic]:
    return [
        Topic(
            "initialization", _TURN, PHASES[0], (*PHASE_0, say("The first turn has no phase 0."))
        ),
        Topic(
            "research",
            _TURN,
            PHASES[1],
            (
                say(
                    "A technology has one or two steps. The second costs double in the turn of "
                    "the first. It works as soon as it is complete, and whatever it leads to can "
                    "be started at once. Making a factory operational costs 2 R&D."
                ),
            ),
        ),
        Topic(
            "using",
            _TURN,
            ACTIONS["use"],
            (say("A technology acts in the phases on its tile, and never in Initialization."),),
            (
                say(
                    "The effects come from an earlier draft and may differ from your booklet: "
                    "correct them on the Box facts page. Where the draft names no phase, we "
                    "allow any of the bloc's own, or the one that the effect belongs to."
                ),
            ),
        ),
        Topic(
            "space",
            _TURN,
            ACTIONS["space_race"],
            (
                say(
                    "With the ICBM, 1 R&D moves the shared marker one box. You gain 1 influence, "
                    "and so does the owner of the box reached if it is another bloc. Every box "
                    "reached or passed gives its technology tile to its owner, to develop."
                ),
            ),
        ),
        Topic(
            "satellites",
            _TURN,
            say("Satellites"),
            (
                say(
                    "A satellite box gives a token to each bloc with the ICBM and activates the "
                    "next TECSAT tile. Recon moves a unit once more in Operations. Communication "
                    "swaps a mission for the best of three. Spy makes a rival discard a mission."
                ),
            ),
            (
                say(
                    "The tiles turn in that order. A used token returns next turn, like any "
                    "special unit. A late ICBM earns no tokens for boxes already passed."
                ),
            ),
        ),
        Topic(
            "coups",
            _TURN,
            STEPS["coups"],
            (
                say(
                    "Pay 1 influence for a coup in an Instability II area where you have natural "
                    "influence. Unopposed, it succeeds. In a neutral area, one other bloc with "
                    "natural influence may pay 1 to contest it, the best initiative first; in a "
                    "held area, the holder contests it for free."
                ),
                say(
                    "The opponent bids once; you then give up, match or outbid. The higher bid "
                    "wins, a tie goes to initiative, and winning takes a bid of at least 1. Both "
                    "bids are spent. The winner holds the area, stable, and may place a motorized "
                    "division. With no bid at all it stays unstable."
                ),
            ),
            (say("A missile in the silo of an area that changes hands is always destroyed."),),
        ),
        Topic(
            "destabilization",
            _TURN,
            STEPS["destabilization"],
            (
                say(
                    "Pay 1 influence to put Instability I where you have natural influence or a "
                    "land border. A neutral unit there is destroyed. A rival's area must have no "
                    "unit and no political protection, and not be in its own core territory."
                ),
                say(
                    "An unstable area yields nothing, produces nothing and lets no unit in, but "
                    "its silo works. Restore yours by attacking it or by defeating a coup there."
                ),
            ),
        ),
    ]


def _late_phases() -> list[Topic]:
    support = say(
        "Starting with the attacker, the sides take turns to engage one support unit, worth 1, "
        "until both decline. The attacker needs the greater total. Win or lose, its support is "
        "spent for the turn, and the defender's is destroyed."
    )
    return [
        Topic(
            "production",
            _TURN,
            PHASES[3],
            (
                say("Each working factory makes one free unit, in its area or next to it."),
                say(
                    "An upgrade costs 1 oil and 1 R&D and raises a unit one class, or puts a "
                    "motorized division on a control marker. Either way you need the unit's "
                    "technology and a piece in your pool. Special units are not upgraded."
                ),
            ),
        ),
        Topic(
            "strikes",
            _TURN,
            STEPS["strikes"],
            (
                say(
                    "Choose the bomb as you fire. Measure from the silo; an SSBN reaches anywhere."
                ),
                say(
                    "The A-bomb hits one area, the H-bomb two and the Tsar Bomba three, all in one "
                    "territory. Units there leave the game for good and missiles are destroyed. "
                    "The two larger bombs also ruin resources and factories. Control is unchanged."
                ),
                say("An SSBN cannot fire the Tsar Bomba."),
            ),
            (say("When firing back from silos, the missiles about to be destroyed go first."),),
        ),
        Topic(
            "missiles",
            _TURN,
            STEPS["nuclear_production"],
            (
                say("A missile costs 3 uranium, and needs the A-bomb and the ICBM."),
                say(
                    "From DEFCON 3, it goes in the silo of one of your areas or aboard an SSBN, "
                    "and sinks with that SSBN. It cannot be fired in the turn when it is built."
                ),
            ),
        ),
        Topic(
            "redeployment",
            _TURN,
            say("Redeployment"),
            (
                say(
                    "Each unit moves once: frigates and motorized divisions two areas, the others "
                    "one. Ground units keep to your stable areas, and may cross one sea that you "
                    "occupy (two if motorized). Straits are always open. Two units may swap."
                ),
            ),
        ),
        Topic(
            "bombing",
            _TURN,
            ACTIONS["bombard"],
            (
                say(
                    "Once a turn, for 1 oil, a ship bombs a coast beside it. A cruiser destroys a "
                    "motorized division; a carrier group two of them, or a mechanized corps. "
                    "Rivals' main areas are safe until DEFCON 2."
                ),
            ),
        ),
        Topic(
            "naval_combat",
            _TURN,
            ACTIONS["naval_attack"],
            (
                say(
                    "From DEFCON 4, pay 1 oil to attack a ship in an adjacent sea, with submarines "
                    "as support. A winner may move in."
                ),
                support,
            ),
        ),
        Topic(
            "land_combat",
            _TURN,
            ACTIONS["land_attack"],
            (
                say(
                    "Pay 1 oil for one unit to attack an adjacent area, with tactical launchers as "
                    "support. A winner takes control and may move in. An empty area has strength "
                    "0. Rivals' main areas are safe until DEFCON 2."
                ),
                support,
            ),
            (
                say("Every instability marker defends with strength 1, on a held area too."),
                say("A bunker only defends."),
            ),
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
            (say("That frigate needs its technology, and does not use up a factory."),),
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
