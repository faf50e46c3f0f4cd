"""What only the board prints. Facts are kept by key, such as `price.3` or `battle.2:1.5`."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from companion.engine.box_facts import BoxFact, FactValue
from companion.engine.errors import Impossible, Unreadable
from companion.engine.moves import NAME_LENGTH
from companion.engine.text import Text, folded, say, say_in, say_n
from companion.games.one_more_barrel.components import BORDER, CASH, Action, place

Box = Mapping[str, FactValue]
TrackName = Literal["price", "contracts"]

NO_SPACE = "none"
CRASHES = "crash"
MOST_SPACES = 200

# What the rulebook itself gives, so that nobody is asked.
PRINTED: Box = {
    "price.0": "0.5",
    "contracts.0": 0,
    "market.4.1": 0,
    "market.4.2": -1,
    "market.4.4": CRASHES,
    "developments.1": 3,
    **{f"media.{column}": points for column, points in enumerate((3, 2, 1, 1), 1)},
    **{f"cash.{column}": CASH for column in range(1, 5)},
    **{f"order.{column}": column for column in range(1, 5)},
}
_MARKET_GUESS: dict[int, tuple[FactValue, ...]] = {
    3: (1, 0, -1, CRASHES),
    4: (1, 0, -1, -1, CRASHES),
    5: (1, 0, 0, -1, -1, CRASHES),
}
# The rulebook names the sizes of the spaces, but not the column of each.
SPACE_SIZES = {
    "purchases": (10, 5, 3, 3),
    "moves": (3, 2, 1, 1),
    "developments": (3, 2, 1, 1),
    "cash": (CASH,) * 4,
}
_REGIONS: dict[tuple[str, ...], tuple[int, int | None]] = {
    ("basra", "basrah", "bassora", "bassorah"): (3, 4),
    ("baghdad", "bagdad"): (5, None),
    ("karbala", "kerbala"): (1, None),
}


def is_region_name(name: str) -> bool:
    return 0 < len(name) <= NAME_LENGTH and name == name.strip() and name.casefold() != BORDER


def valid_region_name(name: str) -> str:
    if not is_region_name(name):
        raise Unreadable(say("“{name}” cannot be a region’s name.", name=name))
    return name


def region_keys(name: str) -> tuple[str, str]:
    return f"production.{name}", f"logistics.{name}"


def east_key(name: str) -> str:
    return f"east.{name}"


def neighbour_key(pair: Iterable[str]) -> str:
    return "next." + "|".join(sorted(pair))


def pair_in(key: str) -> frozenset[str] | None:
    """The two places that a key such as `next.Basra|border` says are neighbours."""
    kind, _, rest = key.partition(".")
    pair = frozenset(rest.split("|"))
    named = all(name == BORDER or is_region_name(name) for name in pair)
    return pair if kind == "next" and len(pair) == rest.count("|") + 1 == 2 and named else None


def neighbours(box: Mapping[str, object]) -> frozenset[frozenset[str]]:
    return frozenset(pair for key, value in box.items() if value and (pair := pair_in(key)))


def named_in(keys: Iterable[str]) -> list[str]:
    """The regions that any of these facts is about."""
    names: set[str] = set()
    for key in keys:
        kind, _, rest = key.partition(".")
        names |= {rest} if kind in ("production", "logistics", "east") else pair_in(key) or set()
    return sorted(names - {BORDER}, key=folded)


def region_names(box: Mapping[str, object]) -> list[str]:
    """The regions whose two numbers are both known."""
    names = (key.partition(".")[2] for key in box if key.startswith("production."))
    return sorted((name for name in names if f"logistics.{name}" in box), key=folded)


def printed_region(name: str) -> tuple[int | None, int | None]:
    """Production and logistics, as far as the rulebook's examples give them."""
    return next((given for names, given in _REGIONS.items() if folded(name) in names), (None, None))


def space_keys(action: Action, column: int) -> tuple[str, ...]:
    rows = (action.value, "moves") if action is Action.PURCHASES else (action.value,)
    return tuple(f"{row}.{column}" for row in rows)


def battle_key(ratio: tuple[int, int], die: int) -> str:
    return f"battle.{ratio[0]}:{ratio[1]}.{die}"


def printed(key: str) -> FactValue | None:
    kind, _, name = key.partition(".")
    if kind in ("production", "logistics"):
        return printed_region(name)[kind == "logistics"]
    return PRINTED.get(key)


def known(box: Box, key: str) -> FactValue | None:
    return box[key] if key in box else printed(key)


def figure(box: Box, key: str) -> int:
    value = known(box, key)
    if value is None:
        raise missing(key)
    return int(value)


def missing(key: str) -> Impossible:
    return Impossible(say("This must be read off the board first: {fact}.", fact=fact(key).label))


def last_space(box: Box, track: TrackName) -> int:
    ends = (key for key, value in box.items() if value == NO_SPACE and key.startswith(track))
    return min((int(key.partition(".")[2]) - 1 for key in ends), default=MOST_SPACES)


def track_value(box: Box, track: TrackName, space: int) -> Decimal:
    """What the space shows or, until that is entered, the nearest known space below it."""
    values = (known(box, f"{track}.{lower}") for lower in range(space, -1, -1))
    return next(Decimal(value) for value in values if value not in (None, NO_SPACE))


def stored(key: str, value: FactValue) -> FactValue:
    """A record's value as it is kept: "1.50" is "1.5"."""
    described = fact(key)
    read = described.read(str(value))
    if read != value and not (described.decimal and "." in str(value)):
        cause = say("{found} is not a valid value here", found=ascii(value)[:40])
        raise Unreadable(say("{label}: {value}", label=described.label, value=cause))
    return read


def usable(remembered: Mapping[str, object]) -> dict[str, FactValue]:
    """The remembered facts that a new game can copy."""
    kept: dict[str, FactValue] = {}
    for key, value in remembered.items():
        try:
            if isinstance(value, int | str) and fact(key).accepts(value):
                kept[key] = value
        except Unreadable:
            continue
    return kept


@lru_cache(maxsize=2048)
def fact(key: str) -> BoxFact:
    kind, _, rest = key.partition(".")
    if kind == "production" and is_region_name(rest):
        return BoxFact(key, say("{region}: oil production", region=rest), 1, 30)
    if kind == "logistics" and is_region_name(rest):
        return BoxFact(key, say("{region}: logistics needed", region=rest), 1, 30)
    if kind == "east" and is_region_name(rest):
        hint = say("1 if the region is orange on the board, 0 if it is not.")
        return BoxFact(key, say("{region}: in the east", region=rest), 0, 1, hint=hint)
    if pair := pair_in(key):
        one, other = map(place, sorted(pair))
        return BoxFact(key, say("{one} is next to {other}", one=one, other=other), 0, 1)
    if kind in ("price", "contracts") and re.fullmatch(r"[1-9][0-9]?|1[0-9][0-9]|200", rest):
        return _track(key, kind, int(rest))
    if kind in SPACE_SIZES and re.fullmatch("[1-4]", rest):
        return _space(key, kind, int(rest))
    if cell := re.fullmatch(r"battle\.(1:[1-9][0-9]{0,3}|[1-9][0-9]{0,3}:1)\.([1-6])", key):
        label = say("Battle table at {ratio}, die {die}", ratio=cell[1], die=cell[2])
        hint = say("Units destroyed. If the table stops short of a ratio, read the nearest one.")
        return BoxFact(key, label, 0, 30, hint=hint)
    if (cell := re.fullmatch(r"market\.([3-5])\.([0-5])", key)) and cell[2] <= cell[1]:
        players, sellers = int(cell[1]), int(cell[2])
        label = say_n(
            "Price change when {n} of {all} sells",
            "Price change when {n} of {all} sell",
            sellers,
            all=players,
        )
        crash = ((CRASHES, say("Crash")),)
        hint = say("From your game’s oil price table, in spaces. A crash is a cell with a die.")
        guess = _MARKET_GUESS[players][sellers]
        return BoxFact(key, label, -9, 9, words=crash, guess=guess, hint=hint)
    if kind == "crash" and re.fullmatch("[1-6]", rest):
        label = say("Crash, die {die}", die=rest)
        hint = say("The spaces that it takes off after the first 3: 0 to 3, with no minus sign.")
        return BoxFact(key, label, 0, 3, hint=hint)
    raise Unreadable(say("“{name}” is unknown", name=ascii(key)[1:-1][:40]))


def _track(key: str, track: str, space: int) -> BoxFact:
    label = (
        say("Oil price, {n} up from the first space", n=space)
        if track == "price"
        else say("Contracts, {n} up from the first space", n=space)
    )
    ended = ((NO_SPACE, say_in("of a track", "End")),)
    hint = say("The dollars on the marker’s new space, or “End” if the track stops short of it.")
    return BoxFact(key, label, 0, 1000, decimal=True, words=ended, hint=hint)


def _space(key: str, row: str, column: int) -> BoxFact:
    labels: dict[str, Text] = {
        "purchases": say("Purchases on space {n}", n=column),
        "moves": say("Moves on space {n}", n=column),
        "developments": say("Developments on space {n}", n=column),
        "cash": say("Dollars on cash space {n}", n=column),
    }
    hint = say("Spaces count from the left. Enter 0 if the board has no such space.")
    return BoxFact(key, labels[row], 0, 30, guess=SPACE_SIZES[row][column - 1], hint=hint)
