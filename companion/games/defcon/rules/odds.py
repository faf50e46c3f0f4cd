"""Exact odds for a battle fought to its end.

V(a, d) is the expected payoff with `a` attackers and `d` defenders left. One more attacker is one
more die, so each V that the attackers' losses can lead to is kept "rolled": already averaged over
the attackers' hits, one die at a time. That makes the work cubic, not quartic.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, islice, pairwise
from math import comb
from operator import mul
from threading import Lock

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon.state import Fight, Outcome, outcome_of

LARGEST_SIDE = 100
THRESHOLDS = (50, 75, 90)
# Below this, a side's chance to hit is lost in rounding.
_RAREST_HIT = 1e-6
_NEARLY = 1 - 1e-9  # still shown as less than certain
# Pairs of sides that are worked out well within a frame.
_FEW_PAIRS = 400

# Of the attackers and defenders left at the end. Two real payoffs travel as one complex number.
Payoff = Callable[[int, int], complex]
Row = list[complex]


@dataclass(frozen=True, slots=True)
class Odds:
    taken: float
    held: float
    both_destroyed: float
    attackers_left: float  # expected, over all outcomes
    defenders_left: float

    @property
    def taken_to_show(self) -> float:
        """A float rounds a large army's chance up to a certainty, beside a risk that it keeps."""
        return min(self.taken, _NEARLY) if self.held or self.both_destroyed else self.taken


class _Column:
    """A fight's payoff for each number of attackers, worked out no further than is asked."""

    def __init__(self, fight: Fight, chance: float, payoff: Payoff) -> None:
        self.known: Row = []
        self._lock = Lock()
        self._more = _values(fight, chance, payoff)

    def __getitem__(self, attackers: int) -> complex:
        with self._lock:  # scripts may ask from several threads
            self.known += islice(self._more, max(0, attackers + 1 - len(self.known)))
        return self.known[attackers]


@lru_cache(maxsize=8)
def _columns(defence: Fight, chance: float) -> tuple[_Column, _Column]:
    """How the fight ends, and who is left."""
    return _Column(defence, chance, _ending), _Column(defence, chance, complex)


@lru_cache(maxsize=256)
def odds(fight: Fight, chance: float) -> Odds:
    """`chance` is that of one die hitting."""
    _refuse_nonsense(fight, chance)
    ending, left = (each[fight.attackers] for each in _columns(_alone(fight), chance))
    taken = min(1.0, ending.real)
    # With nobody to destroy, a failure is a territory held.
    both = min(1.0, ending.imag) if fight.defenders else 0.0
    return Odds(taken, max(0.0, 1 - taken - both), both, left.real, left.imag)


def fewest_attackers(fight: Fight, chance: float) -> dict[int, int | None]:
    """The troops that take this territory 50, 75 and 90 times in 100; None if 100 would not."""
    _refuse_nonsense(_alone(fight), chance)
    endings, _ = _columns(_alone(fight), chance)
    armies = range(LARGEST_SIDE + 1)
    return {aim: next((n for n in armies if _wins(endings[n], aim)), None) for aim in THRESHOLDS}


def is_quick(fight: Fight, chance: float) -> bool:
    """Whether the two above would answer at once: the fight is small, or already worked out."""
    _refuse_nonsense(fight, chance)
    if fight.defenders * max(fight.attackers, fight.defenders) <= _FEW_PAIRS:
        return True
    endings, left = (column.known for column in _columns(_alone(fight), chance))
    enough = len(endings) > LARGEST_SIDE or any(_wins(each, THRESHOLDS[-1]) for each in endings)
    return enough and min(len(endings), len(left)) > fight.attackers


def in_steps(fight: Fight, chance: float) -> Iterator[None]:
    """Works a large fight out a few milliseconds at a time, until it is quick."""
    _refuse_nonsense(fight, chance)
    endings, left = _columns(_alone(fight), chance)
    for attackers in range(LARGEST_SIDE + 1):
        enough = _wins(endings[attackers], THRESHOLDS[-1])
        yield
        if attackers <= fight.attackers:
            left[attackers]
            yield
        elif enough:
            return


def _alone(fight: Fight) -> Fight:
    return replace(fight, attackers=1)


def _wins(ending: complex, percent: int) -> bool:
    return ending.real >= percent / 100 - 1e-12


@lru_cache(maxsize=64)
def taken_by_attackers(fight: Fight, chance: float, most: int) -> tuple[float, ...]:
    """The chance of taking this territory with one attacker, two, and so on."""
    _refuse_nonsense(replace(fight, attackers=most), chance)
    endings = islice(_values(fight, chance, _ending), 1, most + 1)
    return tuple(min(_NEARLY if ending.imag else 1.0, ending.real) for ending in endings)


def _refuse_nonsense(fight: Fight, chance: float) -> None:
    if fight.attackers < 1:
        raise Impossible(say("An attack needs at least one attacker."))
    if fight.defenders < 0:
        raise Impossible(say("There cannot be fewer than no defenders."))
    if max(fight.attackers, fight.defenders) > LARGEST_SIDE:
        raise Impossible(say("Odds are worked out for 100 a side at most."))
    if chance < _RAREST_HIT:
        raise Impossible(say("With a die that never hits, no battle ends."))
    if chance > 1:
        raise Impossible(say("A die cannot have more hit faces than faces."))


def _ending(attackers: int, defenders: int) -> complex:
    outcome = outcome_of(attackers, defenders)
    return complex(outcome is Outcome.TAKEN, outcome is Outcome.BOTH_DESTROYED)


@lru_cache(maxsize=256)
def _hits(dice: int, chance: float) -> tuple[complex, ...]:
    """The chance of each number of hits. Complex, as mixed products are slower."""
    chances = (comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1))
    return tuple(map(complex, chances))


def _expect(hits: tuple[complex, ...], values: Row) -> complex:
    """`values` runs from no loss to the loss of all; further hits change nothing."""
    return sum(map(mul, hits, values)) + sum(hits[len(values) :]) * values[-1]


def _values(fight: Fight, chance: float, payoff: Payoff) -> Iterator[complex]:
    """The expected payoff of this fight with 0, 1, 2… attackers."""
    lasting = fight.after(0, 0)  # the dice of every exchange but the next
    sides = range(fight.defenders + 1)
    defence = [_hits(replace(lasting, defenders=d).defence_dice, chance) for d in sides]
    miss, hit = _hits(1, chance)
    table = [[payoff(0, d) for d in sides]]
    attack = _hits(replace(lasting, attackers=0).attack_dice, chance)
    # By defenders, then by the attackers' losses, as far as the defenders' dice reach.
    rolled = [[_expect(attack, table[0][d::-1])] for d in sides]
    yield table[0][-1]
    for attackers in count(1):
        attack = _hits(replace(lasting, attackers=attackers).attack_dice, chance)
        row = [payoff(attackers, 0)]
        before, rolled = rolled, [[*row, *rolled[0]][: len(defence[0])]]
        for hits, (fewer, same) in zip(defence[1:], pairwise(before), strict=True):
            harmed = [hit * one + miss * other for one, other in zip(fewer, same, strict=False)]
            unharmed = _expect(attack[1:], row[::-1])
            # An exchange with no hit at all is rolled again.
            row.append((hits[0] * unharmed + _expect(hits[1:], harmed)) / (1 - hits[0] * attack[0]))
            rolled.append([unharmed + attack[0] * row[-1], *harmed])
        table.append(row)
        yield _next_exchange(replace(fight, attackers=attackers), lasting, table, chance)


def _next_exchange(fight: Fight, lasting: Fight, table: list[Row], chance: float) -> complex:
    """It differs from the others on an empty territory, and where card dice count only once."""
    if fight.defenders and (fight.air_raids, fight.speeches) == (
        lasting.air_raids,
        lasting.speeches,
    ):
        return table[-1][-1]
    attack = _hits(fight.attack_dice, chance)
    by_losses = [_expect(attack, row[::-1]) for row in reversed(table)]
    return _expect(_hits(fight.defence_dice, chance), by_losses)
