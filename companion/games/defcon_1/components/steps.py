"""The phases of a turn and their sub-phases."""

from typing import Literal

from companion.engine.text import Text, say, say_in

Step = Literal[
    "setup",
    "initialization",
    "research",
    "coups",
    "destabilization",
    "production",
    "strikes",
    "nuclear_production",
    "naval",
    "ground",
]

PHASES: tuple[Text, ...] = (
    say("Initialization"),
    say_in("phase", "R&D"),
    say_in("phase", "Politics"),
    say_in("phase", "Production"),
    say_in("phase", "Nuclear"),
    say_in("phase", "Operations"),
)
PHASE_OF: dict[Step, int] = {
    "setup": 0,
    "initialization": 0,
    "research": 1,
    "coups": 2,
    "destabilization": 2,
    "production": 3,
    "strikes": 4,
    "nuclear_production": 4,
    "naval": 5,
    "ground": 5,
}
STEPS: dict[Step, Text] = {
    "setup": say_in("phase", "Setup"),
    "initialization": PHASES[0],
    "research": PHASES[1],
    "coups": say("Coups"),
    "destabilization": say("Destabilization"),
    "production": PHASES[3],
    "strikes": say("Nuclear strikes"),
    "nuclear_production": say("Nuclear production"),
    "naval": say("Naval operations"),
    "ground": say("Ground operations"),
}
# Every bloc plays one of these before anybody plays the next.
ROUNDS: tuple[Step, ...] = (
    "research",
    "coups",
    "production",
    "strikes",
    "nuclear_production",
    "naval",
)
# A bloc goes on to these second sub-phases within its own turn, and cannot go back.
FOLLOWS: dict[Step, Step] = {"destabilization": "coups", "ground": "naval"}

ANY_PHASE = (1, 2, 3, 4, 5)

# What each level of the DEFCON track adds to those before it.
ALLOWS: dict[int, Text] = {
    5: say("Coups; attacks outside rivals' main areas"),
    4: say("Naval combat"),
    3: say("Building missiles"),
    2: say("Attacking and bombing main areas"),
    1: say("Nuclear strikes"),
}


def round_name(step: Step) -> Text:
    """The phase's name, but for the nuclear one, which goes round the table twice."""
    return STEPS[step] if PHASE_OF[step] == 4 else PHASES[PHASE_OF[step]]
