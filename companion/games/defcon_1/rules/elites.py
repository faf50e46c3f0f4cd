"""The Kotin, the 13th RDP and the Legion: one of each, and only for the bloc that developed it."""

from companion.engine.text import Text, say
from companion.games.defcon_1.components.pieces import (
    BUILT_WITH,
    ELITES,
    REGULARS,
    UNITS,
    Bloc,
    Elite,
    Troop,
    Unit,
    Whereabouts,
)
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.state import State


def of(state: State, bloc: Bloc) -> dict[Elite, Whereabouts]:
    """Those whose technology the bloc has, and where each is."""
    return {
        elite: state.blocs[bloc].elites.get(elite, at_first)
        for elite, at_first in ELITES.items()
        if state.has(bloc, BUILT_WITH[elite])
    }


def troops(state: State, bloc: Bloc | None) -> list[Troop]:
    """The land units that a bloc, or the neutrals, can have on the map, bunkers apart."""
    own = of(state, bloc) if bloc else {}
    return [*REGULARS, *(elite for elite, where in own.items() if where == "play")]


def move(
    ledger: Ledger, bloc: Bloc | None, unit: Unit | None, was: Whereabouts, now: Whereabouts
) -> None:
    """Does nothing for an ordinary unit. Overruled, the unit was where the table says."""
    elite = next((each for each in ELITES if each == unit), None)
    if elite is None:
        return
    if bloc is None:
        ledger.object("no_unit", "units", say("{unit}: never neutral.", unit=UNITS[elite]))
        return
    where = of(ledger.state, bloc).get(elite)
    if where is None:
        ledger.needs(bloc, BUILT_WITH[elite])
        return
    if ledger.state.light:
        return
    if where != was:
        text = _elsewhere(UNITS[elite], where)
        ledger.object("no_unit", "units", text)
    if where != now:
        ledger.change(bloc, elites={**ledger.state.blocs[bloc].elites, elite: now})


def _elsewhere(unit: Text, where: Whereabouts) -> Text:
    return {
        "pool": say("{unit}: it is in the pool, and must be produced first.", unit=unit),
        "play": say("{unit}: there is only one, and it is already in play.", unit=unit),
        "removed": say("{unit}: a nuclear strike removed it for good.", unit=unit),
    }[where]


def in_play(ledger: Ledger, bloc: Bloc | None, unit: Unit | None) -> None:
    move(ledger, bloc, unit, "play", "play")


def destroy(ledger: Ledger, bloc: Bloc | None, unit: Unit | None) -> None:
    move(ledger, bloc, unit, "play", "pool")
