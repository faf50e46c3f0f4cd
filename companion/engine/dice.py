"""Dice are rolled outside the rules; what they show travels in the move."""

import random

_system = random.SystemRandom()


def roll(count: int, source: random.Random = _system) -> tuple[int, ...]:
    return tuple(source.randint(1, 6) for _ in range(count))
