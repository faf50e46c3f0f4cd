"""Exact odds, by counting what each roll of one or two dice would do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from companion.engine.text import Text, joined, percent, say, signed

Faces = tuple[int, ...]  # one die, or the US die and the USSR die


@dataclass(frozen=True, slots=True)
class Modifier:
    amount: int
    cause: Text

    @property
    def words(self) -> Text:
        return joined([signed(self.amount), self.cause], " ")


@dataclass(frozen=True, slots=True)
class Outcome:
    words: Text
    success: bool  # for the side that acts
    rolls: tuple[Faces, ...]
    chance: Fraction

    @property
    def with_chance(self) -> Text:
        return say("{label}: {value}", label=self.words, value=percent(float(self.chance)))


@dataclass(frozen=True, slots=True)
class Odds:
    arithmetic: tuple[Text, ...]  # what is added to the dice, and what is needed
    outcomes: tuple[Outcome, ...]  # worst first
    again: tuple[Outcome, ...] = ()  # rolled again, and so left out of the chances

    @property
    def success(self) -> Fraction:
        return sum((outcome.chance for outcome in self.outcomes if outcome.success), Fraction())

    def of(self, *faces: int) -> Outcome:
        return next(outcome for outcome in (*self.outcomes, *self.again) if faces in outcome.rolls)

    def rolling_again(self, words: Text) -> "Odds":
        """The chances in the end, when the outcome with these words never stands."""
        again = tuple(outcome for outcome in self.outcomes if outcome.words == words)
        stands = 1 - sum(outcome.chance for outcome in again)
        final = (replace(o, chance=o.chance / stands) for o in self.outcomes if o not in again)
        return Odds(self.arithmetic, tuple(final), again)


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def count(
    dice: int, arithmetic: Iterable[Text], result: Callable[[Faces], tuple[int, Text]]
) -> Odds:
    """`result` gives a roll's worth to the side that acts, above 0 for a success, and its words."""
    found: dict[tuple[int, Text], list[Faces]] = {}
    for faces in product(range(1, 7), repeat=dice):
        found.setdefault(result(faces), []).append(faces)
    outcomes = (
        Outcome(words, worth > 0, tuple(rolls), Fraction(len(rolls), 6**dice))
        for (worth, words), rolls in sorted(found.items(), key=lambda item: item[0][0])
    )
    return Odds(tuple(arithmetic), tuple(outcomes))
