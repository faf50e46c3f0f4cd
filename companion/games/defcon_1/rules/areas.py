"""Areas changing hands, falling into unrest and being restored."""

from collections.abc import Sequence

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon_1 import versions
from companion.games.defcon_1.components.pieces import BLOCS, ICONS, SHORT, Bloc, Icon
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Area, Sea, Unrest
from companion.games.defcon_1.rules import income, named_areas
from companion.games.defcon_1.state import State


def look_at(ledger: Ledger, *named: Area) -> None:
    """The areas that a move names can be on this table."""
    state = ledger.state
    for area in named:
        ledger.played(area.holder)
        named_areas.check(ledger, area)
        if area.holder is None and area.colour in state.blocs:
            raise Impossible(say("A played bloc's main area is never neutral."))
        missiles = sum(each.missiles for each in named if each.holder == area.holder)
        if area.holder is not None:
            ledger.holds(area.holder, "silo", missiles, "missiles")
        elif missiles:
            ledger.object("no_missile", "missiles", say("A neutral area holds no missile."))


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
            _not_held(ledger, bloc, icon)
            count_icons(ledger, bloc, [icon], short)


def must_have_icon(ledger: Ledger, bloc: Bloc | None, icon: Icon) -> None:
    """A marker that stops a yield goes where there is one."""
    if bloc and bloc in ledger.state.box.income and not income.held(ledger.state, bloc, icon):
        _not_held(ledger, bloc, icon)


def _not_held(ledger: Ledger, bloc: Bloc, icon: Icon) -> None:
    text = say(
        "{bloc}: no stable area of its own has that icon ({icon}).",
        bloc=SHORT[bloc],
        icon=ICONS[icon],
    )
    if not ledger.state.light:
        ledger.object("not_held", "resources", text)


def pirates_about(state: State) -> bool:
    return state.applies("non_aligned", "piracy")


def enter_sea(ledger: Ledger, bloc: Bloc, sea: Sea) -> None:
    """The pirates' sea counts as held and as pirated, so that it yields once they move on."""
    if sea == "pirates":
        ledger.needs("non_aligned", "piracy")
        if any(ledger.state.count(each, "pirated") for each in ledger.state.order):
            ledger.object("occupied", "resources", say("A ship is already in the pirates' sea."))
        ledger.add(bloc, "pirated", 1, quietly=True)
        ledger.note(say("The pirates' sea yields nothing"), on_board=False)
    if sea:
        count_icons(ledger, bloc, ["oil"], 1)


def leave_sea(ledger: Ledger, bloc: Bloc, sea: Sea) -> None:
    if sea == "pirates":
        if not ledger.state.affords(bloc, "pirated"):
            text = say("{bloc}: none of its ships is in the pirates' sea.", bloc=SHORT[bloc])
            ledger.object("not_pirated", "resources", text)
        ledger.add(bloc, "pirated", -1, quietly=True)
        ledger.note(say("The pirates' sea yields nothing"), on_board=False)
    if sea:
        count_icons(ledger, bloc, ["oil"], -1)


def unrest_in(state: State, area: Area, prefer: int = 2) -> Unrest | None:
    """The tracked marker on an area, found by what the area yields."""
    markers = state.blocs[area.holder].unstable if area.holder else ()
    alike = [marker for marker in markers if sorted(marker.yields) == sorted(area.yields)]
    return max(alike, key=lambda marker: marker.level == prefer, default=None)


def marked(ledger: Ledger, area: Area, prefer: int = 2) -> Unrest | None:
    """The marker that a held area is said to be under. Those on neutral areas are not tracked."""
    marker = unrest_in(ledger.state, area, named_areas.unrest(ledger.state, area.name) or prefer)
    if area.holder and marker is None and not ledger.state.light:
        text = say("{bloc}: no unstable area yields that.", bloc=BLOCS[area.holder])
        ledger.object("stable", "destabilization", text)
    return marker


def lift_unrest(ledger: Ledger, area: Area, prefer: int = 2) -> Unrest | None:
    marker = marked(ledger, area, prefer)
    if area.holder is None or marker is None:
        return None
    markers = list(ledger.state.blocs[area.holder].unstable)
    markers.remove(marker)
    ledger.change(area.holder, unstable=tuple(markers))
    return marker


def add_unrest(ledger: Ledger, bloc: Bloc, marker: Unrest) -> None:
    if not ledger.state.light:
        ledger.change(bloc, unstable=(*ledger.state.blocs[bloc].unstable, marker))


def open_factory(ledger: Ledger, bloc: Bloc, area: Area | None) -> None:
    """In an unstable area the factory joins what the marker holds back."""
    ledger.tell(bloc, say("factory marker on the area"))
    count_icons(ledger, bloc, ["factory"], 1)
    if area is None:
        return
    named_areas.check(ledger, area)
    if area.holder != bloc:
        raise Impossible(say("A bloc opens factories only in its own areas."))
    named_areas.follow(ledger, area, yields=(*area.yields[:9], "factory"))
    if (area.unstable or not area.name) and (marker := lift_unrest(ledger, area)):
        add_unrest(ledger, bloc, Unrest(yields=(*marker.yields[:9], "factory"), level=marker.level))
        ledger.advice.append(say("It produces nothing until the area is stable again."))


def unsettle(ledger: Ledger, bloc: Bloc, area: Area) -> None:
    not_own(bloc, area)
    ledger.hostile(bloc, area.holder)
    core = area.core or named_areas.names_a_core(area.name)
    if core and (area.holder is None or area.colour in (None, area.holder)):
        text = say("A core territory's area is destabilized only while an outsider holds it.")
        ledger.object("core", "destabilization", text)
    if area.unstable:
        ledger.object("unstable", "destabilization", say("That area is already unstable."))
        if unrest_in(ledger.state, area) and not versions.stacks_unrest(ledger.state):
            return
    named_areas.follow(ledger, area, unrest=1)
    if area.holder is None:
        ledger.note(say("Replace any neutral unit with an Instability I marker"))
    else:
        _must_hold(ledger, area.holder, area.yields)
        add_unrest(ledger, area.holder, Unrest(yields=area.yields))
        ledger.tell(area.holder, say("Instability I marker on the area"))
    ledger.advice.append(say("A coup can be tried there from next turn."))


def restore(ledger: Ledger, area: Area, prefer: int = 2) -> Unrest | None:
    ledger.note(say("The area is stable again"))
    marker = lift_unrest(ledger, area, prefer)
    named_areas.follow(ledger, area, unrest=0)
    return marker


def take(ledger: Ledger, bloc: Bloc, area: Area) -> None:
    """Only a grey area that nobody held changes hands without raising the tension."""
    ledger.tell(bloc, say("control marker on the area"))
    if area.holder is not None:
        if area.unstable:
            lift_unrest(ledger, area)
        count_icons(ledger, area.holder, area.yields, -1)
        ledger.add(area.holder, "silo", -area.missiles)
    count_icons(ledger, bloc, area.yields, 1)
    named_areas.follow(ledger, area, holder=bloc, unrest=0)
    if area.holder is not None or area.colour is not None:
        ledger.raise_tension(bloc)
