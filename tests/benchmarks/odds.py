"""Exact odds against guessing them by simulation."""

import random
from statistics import median

from companion.games.defcon.components import CAPITAL_DICE, FORT_DICE
from companion.games.defcon.rules import odds
from companion.games.defcon.state import Fight
from tests.benchmarks.figures import ratio, timed

TROOPS = 25


def simulate(battles=2000, roll=random.Random(1).random):  # noqa: B008
    taken = 0
    for _ in range(battles):
        ours = theirs = TROOPS
        while ours > 0 and theirs > 0:
            hits = sum(roll() < 0.5 for _ in range(ours))
            ours -= sum(roll() < 0.5 for _ in range(theirs + FORT_DICE + CAPITAL_DICE))
            theirs -= hits
        taken += ours > 0
    return taken / battles


def cold():
    for function in vars(odds).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    battle = Fight(TROOPS, TROOPS, fort=True, capital=True)
    return timed(odds.odds, battle, 0.5)


def measure():
    exact, simulated = median(cold() for _ in range(9)), median(timed(simulate) for _ in range(9))
    yield ratio("Exact odds of 25 against 25, cold", exact, simulated, 1)
