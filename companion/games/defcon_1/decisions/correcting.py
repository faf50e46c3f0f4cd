"""Corrections as plain forms: first what differs from the board, then its value."""

from typing import Any

from companion.engine.form_parts import Answers
from companion.engine.forms import Form
from companion.engine.text import Text, say, verbatim
from companion.games.defcon_1.components.pieces import (
    ELITES,
    ICONS,
    UNITS,
    WHEREABOUTS,
    Bloc,
    holder_name,
    initiative,
)
from companion.games.defcon_1.components.steps import PHASE_OF, STEPS
from companion.games.defcon_1.components.tracks import TRACKS
from companion.games.defcon_1.decisions import areas, facts
from companion.games.defcon_1.decisions.asking import Asking, bloc_options
from companion.games.defcon_1.moves import (
    MOST_MARKERS,
    CorrectArea,
    CorrectBloc,
    CorrectTable,
    Unrest,
)
from companion.games.defcon_1.rules import elites, income, named_areas, uses
from companion.games.defcon_1.rules.corrections import MARKERS, STAGES, stage
from companion.games.defcon_1.setup import RIVALS
from companion.games.defcon_1.state import State

WHAT, APPLY = say("What differs"), say("Apply the corrections")


def _markers(form: Form, known: tuple[Unrest, ...]) -> list[Unrest]:
    found = []
    for place in range(form.amount("unstable", say("Unstable areas"), 0, MOST_MARKERS, len(known))):
        was = known[place] if place < len(known) else Unrest()
        label = say("Area {n}", n=place + 1)
        level = form.pick(f"level{place}", label, {1: verbatim("I"), 2: verbatim("II")}, was.level)
        found.append(
            Unrest(yields=facts.icons(form, f"yields{place}", was.yields), level=level or 1)
        )
    return found


def correct_bloc(ask: Asking) -> None:
    state, bloc, form = ask.state, ask.bloc, ask.form
    board = state.blocs[bloc]
    labels: dict[tuple[str, Any], Text] = {
        **{("counts", track): name for track, name in TRACKS.items() if state.tracks(track)},
        **{("areas", icon): say("{what} held", what=name) for icon, name in ICONS.items()},
        **{("technologies", key): each.name for key, each in state.tree(bloc).items()},
        **{("elites", each): say("{unit}: where it is", unit=UNITS[each]) for each in ELITES},
        ("unstable", ""): say("Unstable areas"),
        ("used", ""): say("Already used"),
        ("player", ""): say("Player"),
    }
    fields: dict[str, Any] = {}
    for part, key in form.several("what", WHAT, labels):
        id, label = f"{part}/{key}", labels[part, key]
        value: object
        if part in ("counts", "areas"):
            has = state.count(bloc, key) if part == "counts" else income.held(state, bloc, key)
            value = form.amount(id, label, 0, 100, has)
        elif part == "technologies":
            value = form.pick(id, label, STAGES, stage(state, bloc, key))
        elif part == "elites":
            value = form.pick(id, label, WHEREABOUTS, elites.of(state, bloc).get(key))
        elif part == "unstable":
            value = _markers(form, board.unstable)
        elif part == "used":
            value = form.several(id, label, uses.once_a_turn(state, bloc), sorted(board.used))
        else:
            value = form.words(id, label, board.player, optional=True)
        fields[part] = {**fields.get(part, {}), key: value} if key else value
    ready = fields and not form.waiting
    ask.play(APPLY, CorrectBloc(bloc=bloc, **fields) if ready else None)


def bloc_answers(move: CorrectBloc) -> Answers:
    found: dict[str, object] = {}
    for part in ("counts", "areas", "technologies", "elites"):
        found |= {f"{part}/{key}": value for key, value in getattr(move, part).items()}
    if move.used is not None:
        found["used/"] = list(move.used)
    if move.player is not None:
        found["player/"] = move.player
    found["what"] = [*found, *["unstable/"] * (move.unstable is not None)]
    found["unstable"] = len(move.unstable or ())
    for place, marker in enumerate(move.unstable or ()):
        found |= {f"level{place}": marker.level, f"yields{place}": list(marker.yields)}
    return found


def correct_table(state: State, form: Form) -> None:
    labels = {key: name for key, (name, _, _) in MARKERS.items()}
    labels |= {"order": say("Order of play"), "step": say("Phase"), "active": say("To play")}
    labels |= {"ally": say("Its ally")} if state.setup.rules.wildcard else {}
    fields: dict[str, Any] = {}
    for key in form.several("what", WHAT, labels):
        label = labels[key]
        if key in MARKERS:
            fields[key] = form.amount(key, label, *MARKERS[key][1:], getattr(state, key))
        elif key == "order":
            fields[key] = tuple(dict.fromkeys((*ahead(state, form, label), *state.order)))
        elif key == "step":
            fields[key] = form.pick(key, label, {s: n for s, n in STEPS.items() if PHASE_OF[s]})
        else:
            blocs = RIVALS if key == "ally" else state.playing
            fields[key] = form.pick(key, label, bloc_options(state, blocs))
    ready = fields and None not in fields.values()
    form.button("play", APPLY, CorrectTable(**fields) if ready else None, main=True)


def ahead(state: State, form: Form, label: Text) -> tuple[Bloc, ...]:
    """The head of the initiative track, from its first place."""
    hint = say("Click from the first place on. The others keep their order.")
    first = form.several("order", label, bloc_options(state, state.order), optional=True, hint=hint)
    form.note(initiative(dict.fromkeys((*first, *state.order))), "accent")
    return first


def table_answers(move: CorrectTable) -> Answers:
    given = move.model_dump(mode="json", exclude_defaults=True, exclude={"overruled"})
    return {**given, "what": [*given]}


def correct_area(state: State, form: Form) -> None:
    options = [option for _, option in areas.listed(state).values()]
    move = None
    if picked := form.pick("area", say("Area"), options, on=areas.AREAS, by_name=True):
        was = named_areas.now(state, picked[1:])
        holders = facts.blocs_or(holder_name(None), [*state.blocs])
        holder = form.pick("holder", say("Held by"), holders, was.holder or facts.NOBODY)
        unrest = form.amount("unrest", say("Instability"), 0, 2, was.unrest, look="chips")
        if holder:
            move = CorrectArea(name=picked[1:], holder=facts.bloc_of(holder), unrest=unrest)
    form.note(say("No income changes: set that in Match the board."), "small")
    form.button("play", APPLY, move, main=True)


def area_answers(move: CorrectArea) -> Answers:
    holder = move.holder or facts.NOBODY
    return {"area": areas.id_of_area(move.name), "holder": holder, "unrest": move.unrest}
