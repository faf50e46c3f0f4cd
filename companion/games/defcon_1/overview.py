"""The game at a glance, for people and for scripts."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from companion.engine.memo import remembering_the_last
from companion.engine.overview import Figure, Overview, Standing, Track, Tracked
from companion.engine.text import Text, joined, listed, say, say_in, verbatim
from companion.games.defcon_1.components.pieces import (
    ICONS,
    RESOURCES,
    SHORT,
    UNITS,
    WHEREABOUTS,
    Bloc,
    Resource,
)
from companion.games.defcon_1.components.places import area_name
from companion.games.defcon_1.components.steps import ALLOWS, PHASES, STEPS
from companion.games.defcon_1.components.tracks import SPECIALS, TRACKS
from companion.games.defcon_1.rules import elites, income, named_areas, victory
from companion.games.defcon_1.rules.corrections import (
    MARKERS,
    STAGES,
    area_status,
    stage,
    unrest_name,
)
from companion.games.defcon_1.state import State


@remembering_the_last
def overview(state: State) -> Overview:
    turn = say("Turn {n}", n=state.turn)
    idle = state.ending is not None or state.step == "setup"
    allowed = tuple(text for level, text in ALLOWS.items() if level >= state.defcon)
    return Overview(
        state.turn,
        Track((verbatim(state.turn),), 0, say("Turn")),
        Track(PHASES, None if idle else state.phase),
        joined((turn, say("Game over") if state.ending else STEPS[state.step])),
        tuple(standing(state, bloc) for bloc in state.order),
        (
            Figure(verbatim("DEFCON"), verbatim(state.defcon), allowed),
            Figure(say("Space race"), verbatim(state.space)),
        ),
    )


def pool(state: State, bloc: Bloc, resource: Resource) -> Figure:
    limit, coming = state.limit(bloc, resource), income.income(state, bloc, resource)
    lines = (
        say("Income: {n}", n="?" if coming is None else coming),
        *income.arithmetic(state, bloc, resource),
        say("Pool limit: {n}", n="?" if limit is None else limit),
    )
    return Figure(RESOURCES[resource], verbatim(state.count(bloc, resource)), lines)


def takings(state: State, bloc: Bloc, resource: Resource) -> Figure:
    """In the pool's place, under light tracking."""
    coming = income.income(state, bloc, resource)
    value = verbatim("?" if coming is None else f"+{coming}")
    return Figure(income.label(resource), value, income.arithmetic(state, bloc, resource))


def factories(state: State, bloc: Bloc) -> Figure:
    working = income.income(state, bloc, "factory")
    value = verbatim("?" if working is None else working)
    return Figure(say("Factories"), value, income.arithmetic(state, bloc, "factory"))


def standing(state: State, bloc: Bloc) -> Standing:
    score = verbatim(state.count(bloc, "defcon_score"))
    defcon = Figure(TRACKS["defcon_score"], score)
    if state.light:
        figures = (defcon, *(takings(state, bloc, resource) for resource in RESOURCES))
    else:
        figures = (*(pool(state, bloc, each) for each in RESOURCES), factories(state, bloc), defcon)
    return Standing(
        state.seat(bloc), figures, bloc == state.active, badges(state, bloc), short=SHORT[bloc]
    )


def badges(state: State, bloc: Bloc) -> tuple[Text, ...]:
    found = [say("Conceded")] if bloc in state.conceded else []
    if allies := state.allies(bloc):
        found.append(say("allied with: {blocs}", blocs=listed(SHORT[ally] for ally in allies)))
    if state.setup.mode == "circle_of_death":
        circle = state.setup.circle
        found.append(say("target: {bloc}", bloc=SHORT[circle[(circle.index(bloc) + 1) % 3]]))
    for track in ("silo", "aboard", "dead_hand", "dirty_bomb"):
        if amount := state.count(bloc, track):
            found.append(joined((TRACKS[track], amount), " "))
    for special, name in SPECIALS.items():
        if owned := state.owned(bloc, special):
            found.append(joined((name, f"{state.count(bloc, special)}/{owned}"), " "))
    found += [say("unstable: {area}", area=unrest_name(a)) for a in state.blocs[bloc].unstable]
    if removed := state.count(bloc, "removed"):
        found.append(joined((TRACKS["removed"], removed), " "))
    return tuple(found)


def tracked(state: State) -> Iterator[Tracked]:
    table = say("Table")
    for field, (marker, _, _) in MARKERS.items():
        yield Tracked(table, marker, getattr(state, field))
    yield Tracked(table, say("Order of play"), joined((SHORT[b] for b in state.order), " › "))
    for bloc, board in state.blocs.items():
        name = SHORT[bloc]
        yield from (Tracked(name, TRACKS[each], state.count(bloc, each)) for each in TRACKS)
        for icon in ICONS:
            yield Tracked(name, income.label(icon), income.balance(state, bloc, icon))
        yield Tracked(name, say("Unstable areas"), len(board.unstable))
        for key, technology in state.tree(bloc).items():
            yield Tracked(name, technology.name, STAGES[stage(state, bloc, key)])
        for elite, where in elites.of(state, bloc).items():
            yield Tracked(name, say("{unit}: where it is", unit=UNITS[elite]), WHEREABOUTS[where])
    for area in state.box.areas:
        yield Tracked(area_name(area), say_in("change", "Held by"), area_status(state, area))


def report(state: State) -> dict[str, Any]:
    data: dict[str, Any] = {
        "turn": state.turn,
        "phase": "over" if state.ending else state.step,
        "active": state.active,
        "order": list(state.order),
        "defcon": state.defcon,
        "defcon_space": state.defcon_space,
        "space": state.space,
        "tecsat": state.tecsat,
        "tracking": "light" if state.light else "full",
        "areas": {name: asdict(named_areas.now(state, name)) for name in state.box.areas},
        "blocs": {
            bloc: {
                **{track: state.count(bloc, track) for track in TRACKS},
                "income": {icon: income.income(state, bloc, icon) for icon in ICONS},
                "unstable": [area.model_dump(mode="json") for area in board.unstable],
                "technologies": [key for key in state.tree(bloc) if state.has(bloc, key)],
                "started": sorted(board.started),
                "used": sorted(board.used),
                "elites": elites.of(state, bloc),
                "rewards": [each.action for each in state.rewards if each.bloc == bloc],
                "allies": list(state.allies(bloc)),
                "conceded": bloc in state.conceded,
            }
            for bloc, board in state.blocs.items()
        },
    }
    if result := victory.result(state):
        data["ranking"] = [
            {"bloc": each.seat.id, "place": each.place, "percent": each.score}
            for each in result.ranking
        ]
    return data
