"""The reference's chapter on the phases."""

from companion.engine.teaching import Topic
from companion.engine.text import say
from companion.games.defcon_1.components.steps import PHASES, STEPS
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.teaching.guide import PHASE_0

_TURN = say("The phases")


def early_phases() -> list[Topic]:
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
                say("A core territory's area is destabilized only while an outsider holds it."),
            ),
            (say("An area that is already unstable takes no second marker."),),
        ),
    ]


def late_phases() -> list[Topic]:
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
            (
                say("When firing back from silos, the missiles about to be destroyed go first."),
                say("Firing back allows nothing else: this is another bloc's phase."),
            ),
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
