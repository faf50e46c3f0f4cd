"""Dice are rolled outside the rules; what they show travels in the move."""

import random

SYSTEM = random.SystemRandom()


def roll(count: int, source: random.Random = SYSTEM) -> tuple[int, ...]:
    return tuple(source.randint(1, 6) for _ in range(count))
