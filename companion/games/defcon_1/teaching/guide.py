"""What to do now, and what to prepare for next turn."""

from collections.abc import Iterator

from companion.engine.teaching import GuideStep
from companion.engine.text import Text, joined, listed, say, say_n
from companion.games.defcon_1.box import name_of
from companion.games.defcon_1.components.abilities import ABILITIES
from companion.games.defcon_1.components.pieces import BLOCS, RESOURCES, SHORT, Bloc, Resource
from companion.games.defcon_1.components.steps import STEPS, Step
from companion.games.defcon_1.rules import facts, income, rewards, turns
from companion.games.defcon_1.rules.nuclear import MISSILE_COST, builds_missiles, may_respond
from companion.games.defcon_1.state import State

BOARDS = say("Copy the first-turn resources and the pool limits from each bloc's board.")
_TAKE_INCOME = say("Take the income shown; whatever exceeds a pool is lost.")
_COUNT_INCOME = say("Recount your icons, correct the income shown, and take it up to your limits.")
PHASE_0 = (
    say("Refill each hand of missions."),
    say("Flip Instability I markers to II, and political protection to plain control."),
    say("Make spent special units and technologies available again."),
    _TAKE_INCOME,
    say("Reorder the initiative track by influence."),
)
UPGRADES = say("Each upgrade costs 1 oil and 1 R&D, anywhere on the map.")

_OIL_SEAS = say("Enter a move only when a ship enters or leaves an oil sea.")
_ONLY_TENSION = say("Play on the table, and click a bloc each time that it raises the tension.")
_TO_DO: dict[Step, tuple[tuple[Text, ...], tuple[str, ...]]] = {
    "research": (
        (
            say("Spend R&D in any order: technologies, a factory (2), the space race (1 a box)."),
            say("A technology's second step costs double in the turn of its first."),
        ),
        ("research", "space"),
    ),
    "coups": (
        (
            say("Coups first: 1 influence, on Instability II where you have natural influence."),
            say("Then destabilize: 1 influence now prepares a coup for next turn."),
        ),
        ("coups", "destabilization"),
    ),
    "destabilization": (
        (say("Destabilize: 1 influence now prepares a coup for next turn."),),
        ("destabilization",),
    ),
    "production": (
        (
            say("Each working factory makes one free unit, in its area or next to it."),
            UPGRADES,
        ),
        ("production",),
    ),
    "strikes": (
        (
            say("Choose the bomb as you fire. Measure from the silo; an SSBN reaches anywhere."),
            say("Every bloc fires before anybody builds."),
        ),
        ("strikes",),
    ),
    "nuclear_production": (
        (say("A missile costs 3 uranium, and needs the A-bomb and the ICBM."),),
        ("missiles",),
    ),
    "naval": (
        (
            say("Ships first: each may move, then attack from DEFCON 4."),
            say("Each cruiser and carrier group may also bomb once."),
            say("Then ground units: each may move, then attack."),
            _OIL_SEAS,
        ),
        ("naval_combat", "bombing", "land_combat", "redeployment"),
    ),
    "ground": (
        (say("Each ground unit may move, then attack."),),
        ("land_combat", "redeployment"),
    ),
}


def guide(state: State) -> GuideStep:
    if state.ending:
        return GuideStep(say("Game over"), (state.setup.aim,), topics=("victory", "ranking"))
    draw = (say("Draw this turn's allegiance first."),) * turns.awaits_allegiance(state)
    if state.step == "setup":
        first = (say("Start once the table is set."), say("The first turn begins with R&D."))
        if facts.wanted(state):
            copy = facts.where("income") if state.light else BOARDS
            return GuideStep(STEPS["setup"], (copy, *first), topics=("box", "setup"))
        return GuideStep(
            STEPS["setup"], first, (*draw, state.setup.aim), ("setup", "modes", "box", "tracking")
        )
    if (bloc := state.active) is None:
        upkeep = tuple(_COUNT_INCOME if state.light and s == _TAKE_INCOME else s for s in PHASE_0)
        return GuideStep(STEPS["initialization"], upkeep, draw, ("initialization", "resources"))
    title = joined((state.seat(bloc).title, STEPS[state.step]))
    if state.responses:
        return GuideStep(title, (fire_back(state),), tuple(offers(state)), ("strikes",))
    steps, topics = _TO_DO[state.step]
    if state.light:
        steps = tuple(step for step in steps if step != _OIL_SEAS)
        steps += (_ONLY_TENSION,) * (state.phase in (2, 5))
    return GuideStep(title, steps, (*_warnings(state, bloc), *reminders(state, bloc)), topics)


def fire_back(state: State) -> Text:
    against = BLOCS[state.responses[-1].against]
    return say("Fire back now, or decline. Target: {bloc}.", bloc=against)


def reminders(state: State, bloc: Bloc) -> Iterator[Text]:
    """The bloc's technologies that matter in this phase and are not used up."""
    used = state.blocs[bloc].used
    for key, technology in state.tree(bloc).items():
        limits = {each.once for each in ABILITIES.values() if each.technology == key} or {key}
        spent = limits <= used or f"own.{key}" in used
        if state.phase in technology.phases and state.has(bloc, key) and not spent:
            yield joined((technology.name, technology.effect))


def offers(state: State) -> Iterator[Text]:
    """Each bloc's rewards and triggered abilities."""
    for bloc in rewards.waiting(state):
        names = [rewards.name(each.action) for each in state.rewards if each.bloc == bloc]
        names += [
            name_of(state.box, ABILITIES[each.ability].technology)
            for each in state.chances
            if each.bloc == bloc
        ]
        text = say("Play this now, or lose it with the phase: {actions}.", actions=listed(names))
        yield text if bloc == state.active else joined((SHORT[bloc], text))


def _warnings(state: State, bloc: Bloc) -> Iterator[Text]:
    """What must be done now to be of use later."""
    yield from offers(state)
    warn = {1: _in_research, 2: _in_politics, 4: _in_nuclear}.get(state.phase, _in_the_field)
    yield from warn(state, bloc)
    level = state.box.fact(f"levels.{state.defcon}")
    if level and state.defcon_space >= level.spaces and state.phase in (2, 5):
        yield say("The next rise in tension brings DEFCON {n}.", n=state.defcon - 1)


def _without_light_units(state: State, bloc: Bloc) -> Iterator[Text]:
    if not state.has(bloc, "light_units"):
        yield say("Without Light Units you can produce no division, corps or frigate.")
        if state.light and state.box.cost(bloc, "light_units") is None:
            yield say("If your board gives that technology from the start, enter it all the same.")


def _in_research(state: State, bloc: Bloc) -> Iterator[Text]:
    yield from _without_light_units(state, bloc)
    for key, turn in state.blocs[bloc].started.items():
        if turn < state.turn:
            name = name_of(state.box, key)
            yield say("{name} can now be finished at its printed cost.", name=name)
    if income.barred(state, bloc, "uranium"):
        yield say("Develop Uranium Enrichment now to collect uranium next turn.")
    if state.allows(bloc, 4) and not builds_missiles(state, bloc):
        yield say("Missiles open at DEFCON 3: have the A-bomb and the ICBM ready.")
    yield from _overflowing(state, bloc, "research")


def _in_politics(state: State, bloc: Bloc) -> Iterator[Text]:
    yield say("Influence that you keep defends against coups and sets next turn's initiative.")
    yield from _overflowing(state, bloc, "influence")


def _in_nuclear(state: State, bloc: Bloc) -> Iterator[Text]:
    affordable = state.count(bloc, "uranium") // MISSILE_COST
    if state.step == "strikes":
        if not (state.light or state.missiles(bloc)):
            yield say("No missile is ready: one built this turn fires next turn.")
        for rival in state.rivals(bloc):
            if may_respond(state, rival):
                yield say("If struck, {bloc} may fire back at once.", bloc=SHORT[rival])
    elif affordable and builds_missiles(state, bloc):
        yield say_n(
            "Build a missile now to fire next turn: you can afford {n}.",
            "Build missiles now to fire next turn: you can afford {n}.",
            affordable,
        )


def _in_the_field(state: State, bloc: Bloc) -> Iterator[Text]:
    if state.phase == 3:
        yield say("Keep 1 oil for each attack or bombing that you plan in Operations.")
        if state.has(bloc, "ssbn") and not (state.light or state.owned(bloc, "ssbn")):
            yield say("Produce an SSBN now to arm it this turn and fire from it next turn.")
        return
    if state.blocs[bloc].unstable:
        yield say("Attack your own unstable areas now to have their yield back next turn.")
    yield from _overflowing(state, bloc, "oil")


def _overflowing(state: State, bloc: Bloc, resource: Resource) -> Iterator[Text]:
    if not state.light and (lost := income.overflow(state, bloc)[resource]):
        yield say("{what}: spend {n} now, or lose it next turn.", what=RESOURCES[resource], n=lost)
