"""Every box fact, laid out for the page that edits them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from companion.engine.box_facts import BoxFact, FactTable, FactValue
from companion.engine.errors import Unreadable
from companion.engine.text import Text, say, say_n, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import BORDER, FACES, Action

_TO_A_ROW = 12


def tables(known: Mapping[str, object]) -> list[FactTable]:
    """The tables grow with what is known, since their real sizes are not."""
    found = [
        _track(known, "price", say("Oil price")),
        _track(known, "contracts", say("Contracts")),
        _battle(known),
        _spaces(),
        _market(),
        FactTable(
            say("Crash"),
            _numbers(FACES),
            ((say("Die"), tuple(box.fact(f"crash.{die}") for die in FACES)),),
            say("From 0 to 3 spaces, on top of the first 3."),
        ),
    ]
    return [*found, _regions(names)] if (names := box.named_in(known)) else found


def _numbers(figures: Iterable[int]) -> tuple[Text, ...]:
    return tuple(map(verbatim, figures))


def _rests(known: Iterable[str], kind: str) -> list[str]:
    return [key.partition(".")[2] for key in known if key.startswith(f"{kind}.")]


def every_key(regions: Sequence[str], known: Mapping[str, object]) -> list[str]:
    """All that a board with these regions could print, within reason, and all that is known."""
    keys = [key for name in regions for key in (*box.region_keys(name), box.east_key(name))]
    pairs = map(box.neighbour_key, combinations({BORDER, *regions}, 2))
    keys += sorted(filter(box.pair_in, pairs))
    keys += [f"{track}.{space}" for track in ("price", "contracts") for space in range(1, 61)]
    ratios = [(1, 1), *(ratio for n in range(2, 16) for ratio in ((n, 1), (1, n)))]
    keys += [box.battle_key(ratio, die) for ratio in ratios for die in FACES]
    keys += [fact.key for table in tables({}) for _, row in table.rows for fact in row if fact]
    return [*dict.fromkeys((*keys, *known))]


def read_region(
    name: str, typed: Sequence[str], known: Iterable[str]
) -> dict[str, FactValue | None]:
    """A new region's two numbers. One that the rulebook gives may be left empty."""
    box.valid_region_name(name)
    if any(name.casefold() == other.casefold() for other in known):
        raise Unreadable(say("There is already a region called {region}.", region=name))
    pairs = zip(box.region_keys(name), typed, strict=True)
    return {key: box.fact(key).read(words or str(box.printed(key) or "")) for key, words in pairs}


def read_track(track: box.TrackName, start: int, typed: str) -> dict[str, FactValue | None]:
    """A track's figures, typed in a row from that space to its end."""
    words = [word.rstrip(",") for word in re.split(r"[\s;]+", typed) if word.strip("$,")]
    keys = [f"{track}.{space}" for space in range(start, box.MOST_SPACES + 1)]
    values = [box.fact(key).read(word) for key, word in zip(keys, words or [typed], strict=False)]
    ended = values if box.NO_SPACE in values else [*values, box.NO_SPACE]
    return dict(zip(keys, ended, strict=False))


def _regions(names: list[str]) -> FactTable:
    rows = tuple(
        (verbatim(name), tuple(map(box.fact, (*box.region_keys(name), box.east_key(name)))))
        for name in names
    )
    note = say("In the east: 1 or 0, if you like. Empty a row to forget its region.")
    heads = say("Production"), components.LOGISTICS, say("In the east")
    return FactTable(say("Regions"), heads, rows, note)


def _track(known: Mapping[str, object], track: box.TrackName, title: Text) -> FactTable:
    def cell(space: int) -> BoxFact | None:
        return box.fact(f"{track}.{space}") if space <= box.MOST_SPACES else None

    reach = min(box.MOST_SPACES, max([23, *map(int, _rests(known, track))]) + 1)
    rows = tuple(
        (
            verbatim(f"{first}–{first + _TO_A_ROW - 1}"),
            tuple(cell(first + n) for n in range(_TO_A_ROW)),
        )
        for first in range(1, reach + 1, _TO_A_ROW)
    )
    note = say("Dollars, by spaces up from the first. Type “End” just past the last space.")
    return FactTable(title, (), rows, note)


def _battle(known: Mapping[str, object]) -> FactTable:
    seen = {rest.partition(".")[0] for rest in _rests(known, "battle")}
    ratios = {(int(ours), int(theirs)) for ours, theirs in (r.split(":") for r in seen)}
    ratios |= {ratio for n in range(1, 6) for ratio in ((1, n), (n, 1))}
    rows = tuple(
        (
            verbatim("{}:{}".format(*ratio)),
            tuple(box.fact(box.battle_key(ratio, die)) for die in FACES),
        )
        for ratio in sorted(ratios, key=lambda ratio: ratio[0] - ratio[1])
    )
    return FactTable(say("Battle table"), _numbers(FACES), rows, say("Damage, by ratio and die."))


def _spaces() -> FactTable:
    names = {
        "purchases": say("Purchases"),
        "moves": say("Moves"),
        "developments": components.ACTIONS[Action.DEVELOPMENTS],
        "cash": components.ACTIONS[Action.CASH],
    }
    columns = range(1, 5)
    rows = tuple(
        (name, tuple(box.fact(f"{row}.{column}") for column in columns))
        for row, name in names.items()
    )
    note = say("Spaces count from the left. Enter 0 if the board has no such space.")
    return FactTable(say("Action spaces"), _numbers(columns), rows, note)


def _market() -> FactTable:
    def cell(players: int, sellers: int) -> BoxFact | None:
        return box.fact(f"market.{players}.{sellers}") if sellers <= players else None

    rows = tuple(
        (say_n("{n} player", "{n} players", players), tuple(cell(players, n) for n in range(6)))
        for players in (3, 4, 5)
    )
    note = say("Spaces up or down, by the number of sellers; or type “Crash”.")
    return FactTable(say("Oil market"), _numbers(range(6)), rows, note)
