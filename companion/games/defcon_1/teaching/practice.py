"""Two turns of a duel on a made-up map: the learner is the Alliance, and the app is the Pact."""

from collections.abc import Callable, Iterator
from random import Random

from companion.engine.course import Lesson, Practice
from companion.engine.text import Text, say
from companion.games.defcon_1.box import BOOK, Box, Cost, Income, Level, NamedArea, Program, Stock
from companion.games.defcon_1.components.pieces import Bloc, Troop
from companion.games.defcon_1.components.places import area_names
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.moves import (
    AnyMove,
    Coup,
    Destabilize,
    Develop,
    Done,
    EndGame,
    LandAttack,
    Produce,
    Progress,
    StartTurn,
    Victory,
)
from companion.games.defcon_1.rules import income, named_areas
from companion.games.defcon_1.setup import RIVALS, Setup
from companion.games.defcon_1.state import State

YOU, APP = RIVALS
LAST_TURN = 2

_COSTS = {
    "light_units": Cost(first=0),
    "h_bomb": Cost(first=2, second=2, requires="a_bomb"),
    "tsar_bomba": Cost(first=2, from_space=True),
}
# Complete, so that the learner is never asked to read a box that may not be there.
_BOX = Box(
    opening=dict.fromkeys(RIVALS, Stock(influence=5, research=5, oil=2, uranium=1)),
    limits=dict.fromkeys(RIVALS, Stock(influence=10, research=10, oil=10, uranium=10)),
    income=dict.fromkeys(RIVALS, Income(influence=2, research=3, oil=2, uranium=1, factory=1)),
    levels=dict.fromkeys(("5", "4", "3", "2"), Level(spaces=3)),
    costs={
        f"{bloc}.{key}": _COSTS.get(key, Cost(first=2, second=2))
        for bloc in RIVALS
        for key, technology in TECHNOLOGIES.items()
        if technology.bloc in (None, bloc) and f"costs.{bloc}.{key}" not in BOOK
    },
    space={"1": Program(), "2": Program(), "3": Program(), "4": Program(last=True)},
    areas={
        "Cuba": NamedArea(yields=("influence",)),
        "Guatemala": NamedArea(),
        "Argentina": NamedArea(yields=("uranium",)),
        "Venezuela": NamedArea(yields=("oil",), holder=APP),
        "Türkiye": NamedArea(yields=("research",)),
        "Angola": NamedArea(yields=("oil",)),
        "Congo": NamedArea(yields=("uranium",)),
    },
).with_the_book()
# The areas that each objective names, and the list from which it asks for two more.
_OBJECTIVES: dict[Bloc, tuple[tuple[str, ...], tuple[str, ...]]] = {
    YOU: (("Cuba", "Guatemala", "Argentina", "Venezuela"), ()),
    APP: (("Türkiye", "Venezuela", "Cuba"), ("Angola", "Congo")),
}


def _missing(state: State) -> list[str]:
    return [name for name in _OBJECTIVES[YOU][0] if named_areas.now(state, name).holder != YOU]


def _progress(state: State) -> dict[Bloc, Progress]:
    found = {}
    for bloc, (named, others) in _OBJECTIVES.items():
        held = set(named_areas.held_by(state, bloc))
        found[bloc] = Progress(
            named_held=len(held.intersection(named)),
            named_total=len(named),
            other_held=len(held.intersection(others)),
            other_total=len(others),
        )
    return found


def _others(state: State, dice: Random) -> Iterator[list[AnyMove]]:
    progress = _progress(state)
    if not _missing(state):
        yield [Victory(bloc=YOU, progress={APP: progress[APP]})]
    elif state.turn > LAST_TURN:
        yield [EndGame(progress=progress)]
    elif state.active == APP:
        yield from ([move] for move in _pact(state))
        yield [Done(bloc=APP)]


def _pact(state: State) -> Iterator[AnyMove]:
    """Its whole plan: the rules turn down whatever belongs to another phase."""
    turkey, angola, congo = (named_areas.area(state, n) for n in ("Türkiye", "Angola", "Congo"))
    if state.blocs[APP].started.get("politburo") != state.turn:
        yield Develop(bloc=APP, technology="politburo")
    yield from (Coup(bloc=APP, area=area) for area in (turkey, angola) if area.holder is None)
    if angola.holder is None:
        yield Destabilize(bloc=APP, area=angola)
    yield Produce(bloc=APP, unit="mechanized")
    if angola.holder == APP and congo.holder is None:
        guard: Troop | None = None if congo.unstable else "motorized"
        yield LandAttack(bloc=APP, unit="mechanized", area=congo, target=guard)


def _board(state: State) -> Iterator[Text]:
    if state.ending:
        return
    if missing := _missing(state):
        yield say("Still to take: {areas}", areas=area_names(missing))
    else:
        yield say(
            "The Pact holds {named_held} of {named_total} named areas, and {other_held} of "
            "{other_total} others.",
            **_progress(state)[APP].model_dump(),
        )


def _task(id: str, due: Callable[[State], object], topic: str = "") -> Lesson[State]:
    return Lesson(id, due, topic, task=True)


def _may_start(state: State) -> bool:
    begun = "heavy_units" in state.blocs[YOU].started or _has_armour(state)
    return state.phase == 1 and not begun and state.affords(YOU, "research", 2)


def _may_finish(state: State) -> bool:
    since = state.blocs[YOU].started.get("heavy_units", state.turn)
    return state.phase == 1 and since < state.turn and state.affords(YOU, "research", 2)


def _has_armour(state: State) -> bool:
    return state.has(YOU, "heavy_units")


def _ripe(name: str) -> Callable[[State], bool]:
    return lambda state: (
        state.step == "coups"
        and named_areas.unrest(state, name) == 2
        and state.affords(YOU, "influence")
    )


def _may_destabilize(state: State) -> bool:
    calm = "Argentina" in _missing(state) and not named_areas.unrest(state, "Argentina")
    return state.phase == 2 and calm and state.affords(YOU, "influence")


def _may_produce(state: State) -> bool:
    return state.phase == 3 and bool(income.productions_left(state, YOU))


def _may_attack(state: State, name: str) -> bool:
    return state.phase == 5 and name in _missing(state) and state.affords(YOU, "oil")


def _at_first(state: State, phase: int) -> bool:
    """What the first turn tries on the side, with what the plan can spare."""
    return (state.turn, state.phase) == (1, phase)


def _may_discard(state: State) -> bool:
    return _at_first(state, 1) and state.count(YOU, "missions") == 3


def _may_get_icbm(state: State) -> bool:
    return _at_first(state, 1) and not state.has(YOU, "icbm") and state.affords(YOU, "research")


def _may_launch(state: State) -> bool:
    ready = state.has(YOU, "icbm") and state.affords(YOU, "research")
    return _at_first(state, 1) and ready and not state.space


def _may_upgrade(state: State) -> bool:
    spare = state.affords(YOU, "oil", 2) and state.affords(YOU, "research")
    return _at_first(state, 3) and spare and "Cuba" not in _missing(state)


def _may_claim(state: State) -> bool:
    done = "Guatemala" not in _missing(state)
    return _at_first(state, 5) and done and state.count(YOU, "missions") == 2


PRACTICE = Practice[State](
    YOU,
    setup=Setup(blocs=RIVALS, mode="confrontation", box=_BOX),
    opening=(StartTurn(),),
    others=_others,
    waits=lambda state: not _missing(state),  # the victory is the learner's to claim
    board=_board,
    # Of the tasks that are due, the first is shown.
    lessons=(
        Lesson("try_welcome", lambda _: True),
        Lesson("try_objective", lambda _: True, "victory"),
        Lesson("turns", lambda _: True, "turn"),
        Lesson("resources", lambda _: True, "resources"),
        Lesson("adjacency", lambda state: state.phase == 3, "map"),
        Lesson("marching", lambda state: state.phase == 5, "redeployment"),
        Lesson("initiative", lambda state: state.turn > 1 and not state.phase, "turn"),
        Lesson("levels", lambda state: state.count(YOU, "defcon_score"), "defcon"),
        _task("try_done", lambda state: state.ending, "ranking"),
        _task("try_victory", lambda state: not _missing(state), "victory"),
        _task("try_watching", lambda state: state.active == APP or state.turn > LAST_TURN, "turn"),
        _task("try_income", lambda state: not state.phase, "initialization"),
        _task("try_research", _may_start, "research"),
        _task("try_finishing", _may_finish, "research"),
        _task("try_discard", _may_discard, "missions"),
        _task("try_icbm", _may_get_icbm, "using"),
        _task("try_space", _may_launch, "space"),
        _task("try_struggle", _ripe("Cuba"), "coups"),
        _task("try_coup", _ripe("Argentina"), "coups"),
        _task("try_destabilizing", _may_destabilize, "destabilization"),
        _task("try_armour", lambda state: _may_produce(state) and _has_armour(state), "production"),
        _task("try_producing", _may_produce, "production"),
        _task("try_upgrade", _may_upgrade, "production"),
        _task("try_attack", lambda state: _may_attack(state, "Guatemala"), "land_combat"),
        _task("try_mission", _may_claim, "missions"),
        _task("try_war", lambda s: _may_attack(s, "Venezuela") and _has_armour(s), "defcon"),
        _task("try_onward", lambda _: True, "turn"),
    ),
)
