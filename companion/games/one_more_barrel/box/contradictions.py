"""Box facts that cannot be true beside the others, or beside the rulebook.

A slip of the finger would be remembered for every later game, so it is queried.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction

from companion.engine.box_facts import FactValue
from companion.engine.text import Text, say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import dollars

Contradiction = tuple[str, Text]  # a code, and the reason


def first(facts: box.Box, entered: Iterable[str]) -> Contradiction | None:
    """Among the keys just `entered`, whose values are already in `facts`."""
    found = (each for key in entered if key in facts for each in _of(facts, key))
    return next(found, None)


def _of(facts: box.Box, key: str) -> Iterator[Contradiction]:
    value, fact = facts[key], box.fact(key)
    if not _book_allows(key, value):
        reason = say(
            "{fact}: {value} is not what the rulebook gives. Check the figure.",
            fact=fact.label,
            value=fact.shown(value),
        )
        yield "against_the_book", reason
    if (own := _position(key)) is None:
        return
    known = {**box.PRINTED, **facts}
    line = [(at[1], other) for other in known if (at := _position(other)) and at[0] == own[0]]
    for place, other in sorted(line, key=lambda each: abs(each[0] - own[1])):
        low, high = (other, key) if place < own[1] else (key, other)
        if _height(known[low]) > _height(known[high]):
            yield _explained(known, low, high)


def _book_allows(key: str, value: FactValue) -> bool:
    row, given = key.partition(".")[0], box.printed(key)
    if row in box.SPACE_SIZES and given is None:
        return value in (0, *box.SPACE_SIZES[row])
    return given in (None, value) or (row == "cash" and value == 0)


def _position(key: str) -> tuple[str, Fraction] | None:
    """The line of figures that a fact stands in, and where. Figures never fall along a line."""
    match key.split("."):
        case [("price" | "contracts") as track, space]:
            return track, Fraction(space)
        case ["battle", ratio, die]:
            return f"battle.{die}", Fraction(ratio.replace(":", "/"))
        case ["market", players, sellers]:
            return f"market.{players}", -Fraction(sellers)
    return None


def _height(value: FactValue) -> Decimal:
    return Decimal({box.NO_SPACE: "Infinity", box.CRASHES: "-Infinity"}.get(str(value), value))


def _explained(known: box.Box, low: str, high: str) -> Contradiction:
    if low.startswith(("price", "contracts")) and known[low] != box.NO_SPACE:
        return "track_falls", say(
            "The track would fall from {low} to {high} on the way up. Check the figure.",
            low=dollars(Decimal(known[low])),
            high=dollars(Decimal(known[high])),
        )
    one, other = box.fact(low), box.fact(high)
    return "facts_disagree", say(
        "These cannot both be right. {one}: {first}. {other}: {second}.",
        one=one.label,
        first=one.shown(known[low]),
        other=other.label,
        second=other.shown(known[high]),
    )
