"""Areas changing hands, falling into unrest and being restored."""

from collections.abc import Sequence

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon_1 import income
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Area, Unrest
from companion.games.defcon_1.pieces import BLOCS, ICONS, SHORT, Bloc, Icon
from companion.games.defcon_1.state import State


def look_at(ledger: Ledger, area: Area) -> None:
    ledger.played(area.holder)
    if area.holder is None and area.colour in ledger.state.blocs:
        raise Impossible(say("A played bloc's main area is never neutral."))


def open_to_force(ledger: Ledger, bloc: Bloc, area: Area) -> None:
    """A main area is shielded until DEFCON 2, but only while its own bloc holds it."""
    ledger.hostile(bloc, area.holder, area.colour)
    if area.holder not in (None, bloc) and area.holder == area.colour:
        ledger.at_defcon(bloc, 2)


def not_own(bloc: Bloc, area: Area) -> None:
    if area.holder == bloc:
        raise Impossible(say("That area is already this bloc's own."))


def count_icons(ledger: Ledger, bloc: Bloc, icons: Sequence[Icon], change: int) -> None:
    if change < 0:
        _must_hold(ledger, bloc, icons)
    conquered = dict(ledger.state.blocs[bloc].conquered)
    for icon in icons:
        conquered[icon] = conquered.get(icon, 0) + change
    ledger.change(bloc, conquered=conquered)


def _must_hold(ledger: Ledger, bloc: Bloc, icons: Sequence[Icon]) -> None:
    """Overruled, the bloc did have the icon: a count below 0 would swallow its next conquest."""
    if bloc not in ledger.state.box.income:
        return
    for icon in dict.fromkeys(icons):
        if (short := icons.count(icon) - income.stable(ledger.state, bloc, icon)) > 0:
            text = say(
                "{bloc}: no stable area of its own has that icon ({icon}).",
                bloc=SHORT[bloc],
                icon=ICONS[icon],
            )
            ledger.object("not_held", "resources", text)
            count_icons(ledger, bloc, [icon], short)


def unrest_in(state: State, area: Area, prefer: int = 2) -> Unrest | None:
    """The tracked marker on an area, found by what the area yields."""
    markers = state.blocs[area.holder].unstable if area.holder else ()
    alike = [marker for marker in markers if sorted(marker.yields) == sorted(area.yields)]
    return max(alike, key=lambda marker: marker.level == prefer, default=None)


def lift_unrest(ledger: Ledger, area: Area, prefer: int = 2) -> Unrest | None:
    if area.holder is None:
        return None
    marker = unrest_in(ledger.state, area, prefer)
    if marker is None:
        text = say("{bloc}: no unstable area yields that.", bloc=BLOCS[area.holder])
        ledger.object("stable", "destabilization", text)
        return None
    markers = list(ledger.state.blocs[area.holder].unstable)
    markers.remove(marker)
    ledger.change(area.holder, unstable=tuple(markers))
    return marker


def add_unrest(ledger: Ledger, bloc: Bloc, marker: Unrest) -> None:
    ledger.change(bloc, unstable=(*ledger.state.blocs[bloc].unstable, marker))


def unsettle(ledger: Ledger, bloc: Bloc, area: Area) -> None:
    not_own(bloc, area)
    ledger.hostile(bloc, area.holder)
    if area.holder is None:
        ledger.note(say("Replace any neutral unit with an Instability I marker"))
    else:
        _must_hold(ledger, area.holder, area.yields)
        add_unrest(ledger, area.holder, Unrest(yields=area.yields))
        ledger.tell(area.holder, say("Instability I marker on the area"))
    ledger.advice.append(say("A coup can be tried there from next turn."))


def restore(ledger: Ledger, area: Area, prefer: int = 2) -> Unrest | None:
    ledger.note(say("The area is stable again"))
    return lift_unrest(ledger, area, prefer)


def take(ledger: Ledger, bloc: Bloc, area: Area) -> None:
    """Only a grey area that nobody held changes hands without raising the tension."""
    ledger.tell(bloc, say("control marker on the area"))
    if area.holder is not None:
        if area.unstable:
            lift_unrest(ledger, area)
        count_icons(ledger, area.holder, area.yields, -1)
        ledger.add(area.holder, "silo", -area.missiles)
    count_icons(ledger, bloc, area.yields, 1)
    if area.holder is not None or area.colour is not None:
        ledger.raise_tension(bloc)
