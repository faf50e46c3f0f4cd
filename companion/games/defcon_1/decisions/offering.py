"""Who may decide what now. Whatever is not offered can still be found, and overruled."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.engine.decisions import Decision, When
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say
from companion.games.defcon_1.components.pieces import BLOCS, SHORT, Bloc
from companion.games.defcon_1.components.steps import FOLLOWS, STEPS, Step, round_name
from companion.games.defcon_1.decisions import correcting, endings, facts, technologies, turns
from companion.games.defcon_1.decisions.actions import OF_A_BLOC
from companion.games.defcon_1.decisions.asking import Asking, Refusals
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import FreeAction
from companion.games.defcon_1.rules import income, named_areas, research, rewards
from companion.games.defcon_1.rules.facts import wanted
from companion.games.defcon_1.rules.nuclear import MISSILE_COST, builds_missiles
from companion.games.defcon_1.rules.turns import awaits_allegiance
from companion.games.defcon_1.state import State

# Parts of the board: the strip that ends a turn, the blocs' cards, and the search.
TURN, CARDS, MORE = "turn", "blocs", "more"

# Each sub-phase's own actions, and those of the one that the bloc may go on to.
_FULL: dict[Step, tuple[str, ...]] = {
    "research": ("develop", "space_race", "open_factory"),
    "coups": ("coup", "destabilize"),
    "destabilization": ("destabilize",),
    "production": ("produce", "upgrade"),
    "strikes": ("strike",),
    "nuclear_production": ("build_missile",),
    "naval": ("land_attack", "naval_attack", "bombard", "oil_sea"),
    "ground": ("land_attack",),
}
_LIGHT: dict[Step, tuple[str, ...]] = {
    "research": ("develop", "space_race"),
    "coups": ("take_control", "coup"),
    "destabilization": ("take_control",),
    "strikes": ("strike",),
    "naval": ("take_control", "land_attack", "naval_attack"),
    "ground": ("take_control", "land_attack"),
}
_REWARDED: dict[FreeAction, str] = {
    "control": "take_control",
    "attack": "land_attack",
    "destabilize": "destabilize",
}


def decisions(state: State) -> Iterator[Decision]:
    if state.ending:
        return
    yield from _opening(state)
    for bloc in sorted(state.order, key=lambda each: each != state.active):
        if state.step != "setup":
            yield from _of_bloc(state, bloc)
        fill = partial(_fill, correcting.correct_bloc, state, bloc, {})
        title = say("Correct a bloc")
        heading = joined((SHORT[bloc], title))
        yield Decision("correct_bloc", bloc, title, fill, When.OUT_OF_TURN, heading=heading)
    yield from _passes(state)
    yield from _of_the_table(state)


def _fill(
    fill: Callable[[Asking], None], state: State, bloc: Bloc, refusals: Refusals, form: Form
) -> None:
    fill(Asking(state, bloc, form, refusals))


def _can_pay(state: State, bloc: Bloc, kind: str) -> bool:
    has = partial(state.affords, bloc)
    match kind:
        case "develop":
            return has("research")
        case "space_race":
            return has("research") and state.has(bloc, "icbm") and not research.space_is_over(state)
        case "open_factory":
            return has("research", research.FACTORY_COST)
        case "coup" | "destabilize":
            return has("influence")
        case "produce":
            return income.productions_left(state, bloc) != 0
        case "upgrade":
            return has("research") and has("oil")
        case "strike":
            return has("silo") or has("aboard")
        case "build_missile":
            return has("uranium", MISSILE_COST) and builds_missiles(state, bloc)
        case "naval_attack":
            return has("oil") and state.allows(bloc, 4)
        case "land_attack" | "bombard":
            return has("oil")
    return True


def _likely(state: State, bloc: Bloc, kind: str) -> bool:
    """The first likely action opens by itself."""
    if state.light:
        return kind == "develop"
    if kind == "coup" and state.box.areas:
        if state.turn == 1 and not named_areas.names_every_trouble_spot(state):
            return True
        named = (named_areas.now(state, name) for name in state.box.areas)
        markers = (each for rival in state.rivals(bloc) for each in state.blocs[rival].unstable)
        ripe = any(area.unrest == 2 and area.holder != bloc for area in named)
        return ripe or any(marker.level == 2 for marker in markers)
    return kind != "oil_sea"


def open_actions(state: State, bloc: Bloc) -> dict[str, When]:
    """What the bloc can do at this moment, the most pressing first."""
    earned = [kind for action, kind in _REWARDED.items() if rewards.owed(state, bloc, action)]
    earned += ["use"] * any(chance.bloc == bloc for chance in state.chances)
    if bloc != state.active:
        declines = ["done"] * rewards.may_decline(state, bloc)
        return dict.fromkeys((*earned, *declines), When.REPLY)
    if state.responses:
        return dict.fromkeys(("strike", *earned, "done"), When.DUE)
    own = (_LIGHT if state.light else _FULL).get(state.step, ())
    own = tuple(kind for kind in own if _can_pay(state, bloc, kind))
    found = dict.fromkeys(own, When.OPTIONAL)
    found |= dict.fromkeys([kind for kind in own if _likely(state, bloc, kind)][:1], When.DUE)
    found = dict.fromkeys(earned, When.DUE) | {k: w for k, w in found.items() if k not in earned}
    cards = state.setup.missions and state.affords(bloc, "missions")
    anytime = {
        "use": technologies.worth_entering(state, bloc),
        "satellite": state.count(bloc, "satellite") and state.tecsat,
        "mission": cards,
        "discard": cards and not state.light,
    }
    for kind, offered in anytime.items():
        if offered:
            found.setdefault(kind, When.OPTIONAL)
    return found | {"done": When.DUE}


def _row(state: State, bloc: Bloc) -> list[str]:
    """The acting bloc's chips, open or not: none comes or goes as it spends or develops."""
    if bloc != state.active or state.responses:
        return []
    own = (_LIGHT if state.light else _FULL).get(FOLLOWS.get(state.step, state.step), ())
    kinds = [kind for kind in own if kind != "naval_attack" or state.allows(bloc, 4)]
    if state.setup.missions:
        kinds += ["mission"] if state.light else ["mission", "discard"]
    if state.tecsat and state.owned(bloc, "satellite"):
        kinds.append("satellite")
    if not state.light and state.blocs[bloc].used:
        kinds.append("use")
    return kinds


def _of_bloc(state: State, bloc: Bloc) -> Iterator[Decision]:
    offered, acting = open_actions(state, bloc), bloc == state.active
    won_by, playing = state.setup.rules.won_by, bloc in state.playing
    # These need nobody's turn.
    unasked = {"concede" if won_by == "concession" else "victory"} if playing else set()
    if playing and state.setup.missions and state.affords(bloc, "missions"):
        unasked.add("mission")
    row = _row(state, bloc)
    for id in dict.fromkeys((*offered, *OF_A_BLOC)):
        action, when, on = OF_A_BLOC[id], offered.get(id, When.OUT_OF_TURN), None
        title = turns.done_title(state, bloc) if id == "done" else ACTIONS[id]
        shown = id in offered or id in row
        hint = title if shown and action.short else None
        if shown:
            title, on = action.short or title, TURN if acting and id == "done" else None
        elif id in unasked:
            when, on = When.OPTIONAL, TURN if acting and id == "victory" else MORE
        fires_back = id == "strike" and state.is_firing_back(bloc)
        if fires_back:
            title = say("Fire back")
        if id == "victory" and won_by == "objective":
            title, hint = say("Objective"), say("Check an objective, or claim victory")
        kind = "act" if acting else "free_action" if id in offered else id
        place = row.index(id) if id in row else None
        key = action.key if acting and (shown or id in unasked) else None
        fill = partial(_fill, action.fill, state, bloc, {})
        # With no chip to name it, its title shares the heading: a bloc's full name is too long.
        heading = None if shown and not fires_back else joined((SHORT[bloc], title))
        yield Decision(
            id, bloc, title, fill, when, kind, key, hint=hint, on=on, place=place, heading=heading
        )


def _opening(state: State) -> Iterator[Decision]:
    """The table's decisions that come before any bloc's."""
    lacking, drawing = bool(wanted(state)), awaits_allegiance(state)
    if lacking:
        fill = partial(facts.boards, state)
        yield Decision(
            "boards", None, say("Read it off your copy of the game"), fill, kind="box_facts"
        )
    if state.setup.rules.wildcard:
        when = When.DUE if drawing and not lacking else When.OUT_OF_TURN
        yield Decision(
            "allegiance", None, say("Allegiance"), partial(turns.allegiance, state), when
        )
    if not state.phase:
        when = When.OUT_OF_TURN if lacking or drawing else When.DUE
        title = say("Start turn {n}", n=state.turn)
        fill = partial(turns.start_turn, state)
        yield Decision("start_turn", None, title, fill, when, heading=STEPS[state.step])
    when = When.OUT_OF_TURN
    if state.light and state.phase:
        when = When.OPTIONAL if state.phase == 1 else When.DUE
    heading = joined((round_name(state.step), SHORT[state.active])) if state.active else None
    fill = partial(turns.light_phase, state)
    yield Decision("tension", None, say("Tension"), fill, when, heading=heading)


def _passes(state: State) -> Iterator[Decision]:
    if not state.queue:
        return
    when = When.OUT_OF_TURN if state.responses else When.OPTIONAL
    on = None if state.responses else TURN
    yield Decision("next_phase", None, turns.ALL_PASS, turns.next_phase, when, key="Shift+P", on=on)
    if not state.responses:
        for bloc in state.queue[2:]:
            title = say("Pass to: {bloc}", bloc=BLOCS[bloc])
            fill = partial(turns.pass_to, state, bloc)
            yield Decision(
                f"pass_to.{bloc}", None, title, fill, when, "pass_to", on=CARDS, only="laptop"
            )


def _of_the_table(state: State) -> Iterator[Decision]:
    def decision(id: str, title: Text, fill: Callable[[State, Form], None]) -> Decision:
        return Decision(id, None, title, partial(fill, state), When.OUT_OF_TURN)

    adjusts = When.OPTIONAL if state.light and state.phase else When.OUT_OF_TURN
    yield Decision("set_income", None, say("Income"), partial(turns.adjust_income, state), adjusts)
    if state.light:
        when = When.OPTIONAL if state.phase == 3 else When.OUT_OF_TURN
        fill = partial(turns.adjust_factories, state)
        yield Decision("set_factories", None, say("Factories"), fill, when)
    yield decision("name_an_area", say("Name an area"), facts.name_an_area)
    if state.box.areas:
        yield decision("correct_area", say("Correct an area"), correcting.correct_area)
    yield decision("correct_table", say("Correct the tracks or the turn"), correcting.correct_table)
    yield decision("box_facts", say("Box facts"), facts.any_facts)
    yield decision("end_game", say("Stop and rank"), endings.stop)
    if not state.light:
        title = say("Lower the tracking to light")
        yield Decision("lower_tracking", None, title, turns.lower_tracking, When.OUT_OF_TURN)
