"""Every box fact, laid out for the page that edits them."""

from collections.abc import Iterable, Mapping

from companion.engine.box_facts import BoxFact, FactTable
from companion.engine.text import Text, folded, say, verbatim
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import Action

_DIE = range(1, 7)
_TO_A_ROW = 5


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
            _numbers(_DIE),
            ((say("Die"), tuple(box.fact(f"crash.{die}") for die in _DIE)),),
            say("From 0 to 3 spaces, on top of the first 3."),
        ),
    ]
    return [_regions(names), *found] if (names := _named(known)) else found


def _numbers(figures: Iterable[int]) -> tuple[Text, ...]:
    return tuple(map(verbatim, figures))


def _rests(known: Iterable[str], kind: str) -> list[str]:
    return [key.partition(".")[2] for key in known if key.startswith(f"{kind}.")]


def _named(known: Mapping[str, object]) -> list[str]:
    return sorted(
        {*_rests(known, "production"), *_rests(known, "logistics"), *_rests(known, "east")},
        key=folded,
    )


def _regions(names: list[str]) -> FactTable:
    rows = tuple(
        (verbatim(name), tuple(map(box.fact, (*box.region_keys(name), box.east_key(name)))))
        for name in names
    )
    note = say("In the east: 1 or 0, if you like. Empty a row to forget its region.")
    heads = say("Production"), components.LOGISTICS, say("In the east")
    return FactTable(say("Regions"), heads, rows, note)


def _track(known: Mapping[str, object], track: box.TrackName, title: Text) -> FactTable:
    reach = min(box.MOST_SPACES, max([14, *map(int, _rests(known, track))]) + 1)
    rows = tuple(
        (
            verbatim(f"{first}–{first + _TO_A_ROW - 1}"),
            tuple(box.fact(f"{track}.{first + n}") for n in range(_TO_A_ROW)),
        )
        for first in range(1, reach + 1, _TO_A_ROW)
    )
    note = say("Dollars, by spaces up from the first. Type “End” just past the last space.")
    return FactTable(title, (), rows, note)


def _battle(known: Mapping[str, object]) -> FactTable:
    seen = {rest.partition(".")[0] for rest in _rests(known, "battle")}
    ratios = {(int(ours), int(theirs)) for ours, theirs in (r.split(":") for r in seen)}
    ratios |= {(1, 3), (1, 2), (1, 1), (2, 1), (3, 1)}
    rows = tuple(
        (
            verbatim("{}:{}".format(*ratio)),
            tuple(box.fact(box.battle_key(ratio, die)) for die in _DIE),
        )
        for ratio in sorted(ratios, key=lambda ratio: ratio[0] - ratio[1])
    )
    return FactTable(say("Battle table"), _numbers(_DIE), rows, say("Damage, by ratio and die."))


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
        (say("{count} players", count=players), tuple(cell(players, n) for n in range(6)))
        for players in (3, 4, 5)
    )
    note = say("Spaces up or down, by the number of sellers; or type “Crash”.")
    return FactTable(say("Oil market"), _numbers(range(6)), rows, note)
