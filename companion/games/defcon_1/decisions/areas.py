"""Saying which area: one pick if it is named, and otherwise a description that can name it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from companion.engine.form_parts import Answers, Option, id_of
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move
from companion.engine.overview import Seat
from companion.engine.text import Text, folded, joined, say
from companion.games.defcon_1.box import Box, NamedArea
from companion.games.defcon_1.components.pieces import BLOCS, Bloc, Icon, holder_name, yields_name
from companion.games.defcon_1.components.places import area_name, as_printed
from companion.games.defcon_1.decisions import facts
from companion.games.defcon_1.decisions.asking import Asking
from companion.games.defcon_1.decisions.facts import NOBODY, bloc_of, blocs_or
from companion.games.defcon_1.moves import Area
from companion.games.defcon_1.rules import named_areas
from companion.games.defcon_1.rules.areas import unrest_in
from companion.games.defcon_1.rules.corrections import unrest_name
from companion.games.defcon_1.state import AreaNow, State

A = TypeVar("A", bound=Area)

AREAS = "areas"  # the part of the board that shows them
OTHER, STABLE, UNSTABLE = "other", "stable", "unstable"
OTHERWISE = say("The board shows it otherwise")
# The move that the area would be part of, with the kindest answers to what follows.
Trial = Callable[[Area], Move]


def id_of_area(name: str) -> str:
    return f"@{name}"


def option_for(state: State, name: str) -> Option[str]:
    found = named_areas.now(state, name)
    return _option(name, found, state.seat(found.holder) if found.holder else None)


@remembering_the_last
def listed(state: State) -> Mapping[str, tuple[AreaNow, Option[str]]]:
    """Every named area, in alphabetical order: for the form and for the board."""
    seats, areas = {bloc: state.seat(bloc) for bloc in BLOCS}, {}
    for name in sorted(state.box.areas, key=folded):
        found = named_areas.now(state, name)
        areas[name] = found, _option(name, found, found.holder and seats[found.holder])
    return areas


@lru_cache(maxsize=256)  # a move changes one area of a hundred
def _option(name: str, found: AreaNow, seat: Seat | None) -> Option[str]:
    about = [holder_name(found.holder), yields_name(found.yields)]
    if found.unrest:
        about.append(say("Instability {level}", level="I" * found.unrest))
    return Option(id_of_area(name), area_name(name), hint=joined(about), seat=seat)


def wants_details(ask: Asking, label: Text | None = None, default: bool = False) -> bool:
    """Comes before the area, since picking that may be all that it takes."""
    if label is None and not ask.state.box.areas:
        return True
    wanted = ask.form.switch("details", label or OTHERWISE, default, key="W")
    ask.brief &= not wanted
    return wanted


def choose(
    ask: Asking,
    trial: Trial,
    *,
    details: bool,
    id: str = "area",
    silo: bool = True,
    ripe: bool = False,
) -> Area | None:
    """`ripe` is for a coup, whose area is always unstable."""
    state, picked = ask.state, OTHER
    if state.box.areas:
        options = _options(ask, trial, id)
        picked = (
            ask.form.pick(id, say("Area"), options, on=AREAS, optional=True, by_name=True) or ""
        )
    if not picked:
        return None
    area: Area | None
    if picked == OTHER:
        area = _described(ask, trial, id, ripe)
    else:
        area = named_areas.area(state, picked[1:])
        area = _as_it_stands(ask, trial, id, area, ripe) if details else area
    if area and silo and area.holder and state.count(area.holder, "silo"):
        ask.brief = False
        missiles = ask.count(f"{id}.missiles", say("Missiles in its silo"), area.holder, "silo")
        area = _with(area, missiles=missiles)
    return area


def _with(area: Area, **changes: Any) -> Area:
    return area.model_copy(update=changes)


def known(state: State, area: A) -> A:
    """For trying options: an area that is being named is not among the facts yet."""
    return area if area.name in state.box.areas else area.model_copy(update={"name": ""})


def _options(ask: Asking, trial: Trial, id: str) -> Iterator[Option[str]]:
    """The rules are asked once for each kind of area: a whole map would take too long."""
    state, refusals = ask.state, {}
    allies = state.allies(ask.bloc)
    for name, (found, option) in listed(state).items():
        printed = state.box.areas[name]
        shielded = printed.colour if printed.colour in (found.holder, *allies) else 0
        core = printed.core or named_areas.names_a_core(name)
        kind = found.holder, shielded, core, found.unrest, found.unrest and found.yields
        if kind not in refusals:
            refusals[kind] = ask.refusal(trial(named_areas.area(state, name)))
        refusal = refusals[kind]
        yield Option(option.value, option.label, False, refusal, option.seat) if refusal else option
    anywhere = (
        area for holder in (None, *state.blocs) for area in _held(state, Area(holder=holder))
    )
    yield ask.tried(Option(OTHER, say("Other…"), named_in=f"{id}.name"), map(trial, anywhere))


def _held(state: State, area: Area) -> Iterator[Area]:
    """The area, stable and then under each marker that its holder has."""
    yield area
    yield _with(area, unstable=True)
    for marker in dict.fromkeys(state.blocs[area.holder].unstable if area.holder else ()):
        yield _with(area, yields=marker.yields, unstable=True)


def _holder(ask: Asking, trial: Trial, id: str, area: Area, default: str | None) -> Area | None:
    def trials(holder: str) -> Iterator[Move]:
        return map(trial, _held(ask.state, _with(area, holder=bloc_of(holder))))

    holders = blocs_or(holder_name(None), [*ask.state.blocs])
    holder = ask.pick(f"{id}.holder", say("Held by"), holders, trials, default, optional=True)
    return _with(area, holder=bloc_of(holder)) if holder else None


def _condition(ask: Asking, trial: Trial, id: str, area: Area, ripe: bool) -> Area:
    """Its instability and its icons. A tracked marker says both."""
    state = ask.state
    kinds = {STABLE: (say("Stable"), _with(area, unstable=False))} if not ripe else {}
    for marker in state.blocs[area.holder].unstable if area.holder else ():
        under = _with(area, yields=marker.yields, unstable=True)
        kinds[id_of(marker.yields) or "bare"] = unrest_name(marker), under
    kinds[UNSTABLE] = say("Unstable"), _with(area, unstable=True)
    kind = UNSTABLE
    if len(kinds) > 1:
        likely = _kind_of(state, area, ripe) if area.name or not ripe else None
        names = {key: name for key, (name, _) in kinds.items()}
        label = say("Instability")
        kind = ask.pick(f"{id}.unrest", label, names, lambda k: trial(kinds[k][1]), likely) or kind
    area = kinds[kind][1]
    if kind not in (STABLE, UNSTABLE):
        return area

    def more(picked: tuple[Icon, ...]) -> list[Option[Icon]]:
        return [
            ask.tried(Option(icon, name), trial(_with(area, yields=(*picked[:9], icon))))
            for icon, name in facts.YIELDS.items()
        ]

    label = say("It yields")
    yields = ask.form.sequence(f"{id}.yields", label, more, 10, default=area.yields, optional=True)
    return _with(area, yields=yields)


def _kind_of(state: State, area: Area, ripe: bool) -> str:
    if not (area.unstable or ripe):
        return STABLE
    marker = unrest_in(state, area)
    return (id_of(marker.yields) or "bare") if marker else UNSTABLE


def _as_it_stands(ask: Asking, trial: Trial, id: str, area: Area, ripe: bool) -> Area | None:
    ask.brief = False
    held = _holder(ask, trial, id, area, area.holder or NOBODY)
    return held and _condition(ask, trial, id, held, ripe)


def _described(ask: Asking, trial: Trial, id: str, ripe: bool) -> Area | None:
    form, ask.brief = ask.form, False
    hint = say("Name it, and it is one pick from now on, in later games too.")
    name = as_printed(form.words(f"{id}.name", say("Name of the area"), hint=hint, optional=True))
    if clash := named_areas.name_clash(name, (*ask.state.box.areas, *ask.entered.areas)):
        form.note(clash, "danger")
        return None
    if (held := _holder(ask, trial, id, Area(), None)) is None:
        return None
    # A colour that will be remembered is never assumed, so it comes before what may be left.
    colours = blocs_or(say("Grey"), [*BLOCS] if held.holder else ask.state.unplayed)
    colour = ask.pick(
        f"{id}.colour",
        say("Printed colour"),
        colours,
        lambda each: map(trial, _held(ask.state, _with(held, colour=bloc_of(each)))),
        None if name else NOBODY,
    )
    area = _condition(ask, trial, id, held, ripe)
    stated = named_areas.names_a_core(name)
    with form.line():
        core = bool(area.holder or bloc_of(colour)) and form.switch(
            f"{id}.core", facts.CORE, stated
        )
        idle = bool(name) and form.switch(f"{id}.idle_factory", facts.IDLE)
    area = _with(area, name=name, colour=bloc_of(colour), core=core)
    if name:
        first = facts.first_holder(form, f"{id}.first", area.colour)
        printed = NamedArea(
            yields=area.yields, colour=area.colour, holder=first, core=core, idle_factory=idle
        )
        if colour:
            ask.entered = ask.entered.merged(Box(areas={name: printed}))
    return area if colour else None


def answers(state: State, area: Area, id: str = "area", *, ripe: bool = False) -> Answers:
    named = area.name in state.box.areas
    found: dict[str, object] = {
        id: id_of_area(area.name) if named else OTHER,
        f"{id}.holder": area.holder or NOBODY,
        f"{id}.unrest": _kind_of(state, area, ripe),
        f"{id}.yields": list(area.yields),
        f"{id}.colour": area.colour or NOBODY,
        f"{id}.core": area.core,
        f"{id}.missiles": area.missiles,
    }
    if named:
        tracked = named_areas.area(state, area.name)
        if any(getattr(area, f) != getattr(tracked, f) for f in ("holder", "yields", "unstable")):
            found["details"] = True
    return found


def marked(state: State, blocs: Sequence[Bloc | None]) -> dict[str, tuple[Option[str], Area]]:
    """Those blocs' unstable areas: by name, and otherwise by what their markers hold back."""
    found = {}
    for bloc in blocs:
        markers = [*state.blocs[bloc].unstable] if bloc else []
        for name in named_areas.held_by(state, bloc):
            area = named_areas.area(state, name)
            if area.unstable:
                found[id_of_area(name)] = option_for(state, name), area
                if (own := unrest_in(state, area, named_areas.unrest(state, name))) in markers:
                    markers.remove(own)
        for marker in markers:
            area = Area(holder=bloc, yields=marker.yields)
            key, seat = marked_answer(area), state.seat(bloc) if bloc else None
            found[key] = Option(key, unrest_name(marker), seat=seat), area
    return found


def marked_answer(area: Area | None) -> str:
    if area is None:
        return STABLE
    if area.name:
        return id_of_area(area.name)
    return id_of((area.holder, *sorted(area.yields))) if area.holder else NOBODY
