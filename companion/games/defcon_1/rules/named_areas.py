"""The areas that the owner has named: who holds each now, what it yields, and its instability."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from companion.engine.text import Text, folded, say
from companion.games.defcon_1.components.pieces import UNSTABLE_AT_FIRST, Bloc
from companion.games.defcon_1.components.places import area_name
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Area
from companion.games.defcon_1.state import AreaNow, State

_CORES = ("usa", "rossiya", "iran", "france", "hebei")


@lru_cache(maxsize=1024)
def _starts_unstable(name: str) -> bool:
    return folded(name) in map(folded, UNSTABLE_AT_FIRST)


def names_every_trouble_spot(state: State) -> bool:
    return sum(map(_starts_unstable, state.box.areas)) >= len(UNSTABLE_AT_FIRST)


@lru_cache(maxsize=1024)
def names_a_core(name: str) -> bool:
    """The rulebook names the core territories, whose areas differ only by a number."""
    return re.sub(r"\s*\b(i{1,3}|iv|v|\d)$", "", folded(name)) in _CORES


def name_clash(name: str, taken: Iterable[str]) -> Text | None:
    if name and folded(name) in map(folded, taken):
        return say("That area is already named: pick it instead.")
    return None


def now(state: State, name: str) -> AreaNow:
    if name in state.areas:
        return state.areas[name]
    printed = state.box.areas[name]
    holder = next((each for each in (printed.holder, printed.colour) if each in state.blocs), None)
    unstable = holder is None and not state.light and _starts_unstable(name)
    return AreaNow(holder, printed.yields, 2 * unstable)


def area(state: State, name: str) -> Area:
    """As a move would give it."""
    printed, found = state.box.areas[name], now(state, name)
    return Area(
        name=name,
        holder=found.holder,
        colour=printed.colour,
        yields=found.yields,
        unstable=found.unrest > 0,
        core=printed.core,
    )


def unrest(state: State, name: str) -> int:
    return now(state, name).unrest if name in state.box.areas else 0


def held_by(state: State, bloc: Bloc | None) -> list[str]:
    return [name for name in state.box.areas if now(state, name).holder == bloc]


def has_idle_factory(state: State, name: str) -> bool:
    printed = state.box.areas[name]
    opened = now(state, name).yields.count("factory") > printed.yields.count("factory")
    return printed.idle_factory and not opened


def check(ledger: Ledger, given: Area) -> None:
    if given.name:
        printed = ledger.fact(f"areas.{given.name}")
        if (given.colour, given.core) != (printed.colour, printed.core):
            text = say("{area}: your box facts describe it otherwise.", area=area_name(given.name))
            ledger.object("another_area", "box", text)


def follow(ledger: Ledger, given: Area, **changes: Any) -> None:
    """What the move says of the area is right, whatever was tracked."""
    if given.name:
        level = (unrest(ledger.state, given.name) or 2) * given.unstable
        found = replace(AreaNow(given.holder, given.yields, level), **changes)
        if ledger.state.light:
            found = replace(found, unrest=0)
        ledger.set(areas={**ledger.state.areas, given.name: found})


def ripen(ledger: Ledger) -> None:
    """Instability I becomes II."""
    areas = ledger.state.areas.items()
    ledger.set(areas={name: replace(a, unrest=2) if a.unrest else a for name, a in areas})
