"""Phase 4: firing missiles, and building them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from companion.engine.form_parts import Answers
from companion.engine.text import Text, say
from companion.games.defcon_1.components.pieces import (
    BLAST,
    BOMBS,
    SHIPS,
    Bomb,
    Unit,
)
from companion.games.defcon_1.decisions import areas
from companion.games.defcon_1.decisions.asking import PIRATES, Asking, units
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Area, BuildMissile, Hit, Launch, Strike
from companion.games.defcon_1.rules import elites
from companion.games.defcon_1.rules.nuclear import LAUNCHES, MISSILE_COST, STORES, can_intercept
from companion.games.defcon_1.state import State
from companion.games.defcon_1.teaching.guide import fire_back


def strike(ask: Asking) -> None:
    state, bloc, form = ask.state, ask.bloc, ask.form
    if state.is_firing_back(bloc):
        form.note(fire_back(state), "accent")
    aimed = [Hit(holder=state.responses[-1].against if state.responses else None)]
    sources: list[Launch] = [
        each for each in LAUNCHES if each != "dead_hand" or bloc == "warsaw_pact"
    ]
    bombs = {bomb: name for bomb, name in BOMBS.items() if bomb in state.tree(bloc)}

    def fired(bomb: Bomb, launch: Launch, hits: list[Hit]) -> Strike:
        return Strike(bloc=bloc, bomb=bomb, launch=launch, hits=tuple(hits))

    loaded: Launch = next((each for each in sources if state.count(bloc, STORES[each])), "silo")
    launch = (
        ask.pick(
            "launch",
            say("Fired from"),
            {each: LAUNCHES[each] for each in sources},
            lambda each: (fired(bomb, each, aimed) for bomb in bombs),
            loaded,
        )
        or loaded
    )
    light_enough = [each for each in bombs if launch != "ssbn" or each != "tsar_bomba"]
    best = max(light_enough, key=lambda each: (state.has(bloc, each), BLAST[each]))
    bomb = ask.pick("bomb", say("Bomb"), bombs, lambda b: fired(b, launch, aimed), best) or best
    count = form.amount("hits", say("Areas hit"), 1, 3, 1, allowed=BLAST[bomb], look="chips")
    details, hits = areas.wants_details(ask), list[Hit]()

    def trial(earlier: list[Hit], area: Area, unit: Unit | None = None) -> Strike:
        return fired(
            bomb, launch, [areas.known(state, h) for h in (*earlier, Hit(**dict(area), unit=unit))]
        )

    for place in range(count):
        id, with_it = f"hit{place}", partial(trial, [*hits])
        if count > 1:
            form.note(say("Area {n}", n=place + 1), "strong")
        if (area := areas.choose(ask, with_it, details=details, id=id)) is None:
            break
        hits.append(_what_is_there(ask, id, area, partial(with_it, area)))
    if len(hits) < count == 1:
        form.note(
            say("To strike a sea, describe an unnamed area held by the ship's bloc."), "small"
        )
    stopped = can_intercept(state, bloc) and form.switch(
        "intercepted", say("Shot down by Star Wars")
    )
    move = fired(bomb, launch, hits) if len(hits) == count else None
    ask.play(ACTIONS["strike"], move and move.model_copy(update={"intercepted": stopped}))


def _may_be_a_sea(area: Area) -> bool:
    """Named areas are land, and only land has a colour, a silo, unrest or any icon but oil."""
    land = area.name or area.colour or area.core or area.unstable or area.missiles
    return not land and {*area.yields} <= {"oil"}


def _what_is_there(ask: Asking, id: str, area: Area, trial: Callable[[Unit], Strike]) -> Hit:
    kinds: list[Unit] = [*elites.troops(ask.state, area.holder), "bunker"]
    # An amended strike keeps its ship, however its sea was described.
    afloat = _may_be_a_sea(area) or ask.form.answers.get(f"{id}.unit") in SHIPS
    kinds += SHIPS if area.holder and afloat else ()
    unit = ask.pick(f"{id}.unit", say("Unit there"), units(kinds), trial, optional=True)
    pirated = unit in SHIPS and area.holder and ask.state.count(area.holder, "pirated")
    pirates = bool(pirated) and ask.form.switch(f"{id}.pirates", PIRATES)
    return Hit(**dict(area), unit=unit, pirates=pirates)


def strike_answers(state: State, move: Strike) -> Iterator[Answers]:
    found: dict[str, object] = {
        "bomb": move.bomb,
        "launch": move.launch,
        "hits": len(move.hits),
        "intercepted": move.intercepted,
    }
    for place, hit in enumerate(move.hits):
        found |= areas.answers(state, hit, f"hit{place}")
        found |= {f"hit{place}.unit": hit.unit or "", f"hit{place}.pirates": hit.pirates}
    yield found


def build_missile(ask: Asking) -> None:
    Store = Literal["silo", "ssbn"]

    def move(place: Store) -> BuildMissile:
        return BuildMissile(bloc=ask.bloc, place=place)

    stores: dict[Store, Text] = {"silo": LAUNCHES["silo"], "ssbn": LAUNCHES["ssbn"]}
    place = ask.pick("place", say("Placed in"), stores, move)
    ask.price(uranium=MISSILE_COST)
    ask.stocks("silo")
    ask.play(ACTIONS["build_missile"], move(place) if place else None, at_once=True)


def missile_answers(state: State, move: BuildMissile) -> Iterator[Answers]:
    yield {"place": move.place}
