"""Before round 1: the roll for initiative, and what goes on the board."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.engine.dice import SYSTEM, roll
from companion.engine.errors import Impossible
from companion.engine.text import Text, listed, say
from companion.games.defcon.box import FACES, count_hits
from companion.games.defcon.components import OPENING_DICE, START_BOX, Power


@dataclass(frozen=True, slots=True)
class Opening:
    order: tuple[Power, ...]
    rolls: tuple[Mapping[Power, tuple[int, ...]], ...]  # everybody's, then those of the tied


def standing(hits: Mapping[Power, Sequence[int]]) -> tuple[tuple[Power, ...], tuple[Power, ...]]:
    """From each power's hits, roll by roll: the order so far, and who must roll again."""
    order = sorted(hits, key=lambda power: tuple(hits[power]), reverse=True)
    groups = [list(level) for _, level in groupby(order, lambda power: tuple(hits[power]))]
    return tuple(order), tuple(power for group in groups if len(group) > 1 for power in group)


def roll_opening(
    powers: Sequence[Power], hit_faces: int, source: random.Random = SYSTEM
) -> Opening:
    """Only the tied roll again, and only for their own places."""
    if not 0 < hit_faces < FACES:
        raise Impossible(say("A die that always or never hits cannot settle the order."))
    hits: dict[Power, list[int]] = {power: [] for power in powers}
    rolls = []
    order, tied = standing(hits)
    while tied:
        rolls.append({power: roll(OPENING_DICE, source) for power in tied})
        for power, faces in rolls[-1].items():
            hits[power].append(count_hits(faces, hit_faces))
        order, tied = standing(hits)
    return Opening(order, tuple(rolls))


def checklist(powers: Sequence[Power], reputation: int = START_BOX) -> list[Text]:
    steps = [
        say("Each power takes a headquarters, with its five territory tokens in Intelligence."),
        say("Put one troop on each of your eight starting territories."),
        say(
            "Markers: initiative track, military 8, reputation box {box}, aggression 0.",
            box=reputation,
        ),
        say("In order of initiative, put your capital on one of your territories."),
        say("In order of initiative, put one fleet in a sea zone next to your land."),
        say("Shuffle the action cards, and put the tension token on DEFCON 5."),
    ]
    if unused := [power.label for power in Power if power not in powers]:
        steps.append(say("Nobody enters or crosses the land of {powers}.", powers=listed(unused)))
    return steps
