"""Using a technology's action."""

from collections.abc import Callable
from typing import TypeVar

from companion.engine.errors import Impossible
from companion.engine.text import Text, listed, say
from companion.games.defcon_1 import versions
from companion.games.defcon_1.box import abilities, catalogue, name_of
from companion.games.defcon_1.components.abilities import Ability
from companion.games.defcon_1.components.pieces import SHIPS, STRENGTH, Bloc, Resource, Unit
from companion.games.defcon_1.components.steps import PHASES
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Use
from companion.games.defcon_1.rules import (
    areas,
    elites,
    named_areas,
    operations,
    production,
    research,
    rewards,
)
from companion.games.defcon_1.state import Chance, State

T = TypeVar("T")
Effect = Callable[[Ledger, Use], None]

HEAVY_INDUSTRY: tuple[Unit, ...] = ("launcher", "ssn", "ssbn", "kotin")


def title(state: State, ability: Ability) -> Text:
    name = name_of(state.box, ability.technology)
    if ability.label is None:
        return name
    return say("{technology}: {use}", technology=name, use=ability.label)


def phases(state: State, ability: Ability) -> tuple[int, ...]:
    return ability.phases or catalogue(state.box)[ability.technology].phases


def owned(state: State, bloc: Bloc) -> dict[str, Ability]:
    return {key: a for key, a in abilities(state.box).items() if state.has(bloc, a.technology)}


def ready(state: State, bloc: Bloc) -> dict[str, Ability]:
    """Those just triggered, and in the bloc's own phase those of that phase that are not spent."""
    return {
        key: ability
        for key, ability in owned(state, bloc).items()
        if Chance(bloc, key) in state.chances or _in_season(state, bloc, ability)
    }


def _in_season(state: State, bloc: Bloc, ability: Ability) -> bool:
    if ability.only_triggered or bloc not in state.queue[:1]:
        return False
    return state.phase in phases(state, ability) and ability.once not in state.blocs[bloc].used


def once_a_turn(state: State, bloc: Bloc) -> dict[str, Text]:
    """The uses that the bloc can spend, by name."""
    found: dict[str, Text] = {}
    for ability in owned(state, bloc).values():
        if ability.once:
            shared = ability.once in found
            name = name_of(state.box, ability.technology) if shared else title(state, ability)
            found[ability.once] = name
    if state.applies(bloc, "anti_submarine"):
        found["anti_submarine"] = name_of(state.box, "anti_submarine")
    return found


def copyable(state: State, bloc: Bloc) -> list[str]:
    return [
        key
        for key in state.tree(bloc)
        if not state.has(bloc, key) and any(state.has(other, key) for other in state.rivals(bloc))
    ]


def use(ledger: Ledger, move: Use) -> None:
    state, bloc = ledger.state, move.bloc
    ability = abilities(state.box).get(move.ability)
    if ability is None:
        raise Impossible(say("“{name}” is unknown", name=move.ability))
    ledger.played(move.victim)
    if move.area:
        areas.look_at(ledger, move.area)
    if "victim" in ability.asks and move.victim in (None, bloc):
        raise Impossible(say("Choose another bloc as the target."))
    _time(ledger, move, ability)
    ledger.hostile(bloc, move.victim, move.area.holder if move.area else None)
    elites.in_play(ledger, bloc, ability.elite)
    if ability.factory:
        production.needs_a_factory(ledger, bloc)
    for resource, amount in ability.price.items():
        ledger.pay(bloc, resource, amount, "using")
    for resource, amount in ability.gain.items():
        ledger.gain(bloc, resource, amount)
    if effect := _EFFECTS.get(move.ability):
        effect(ledger, move)
    else:
        ledger.note(catalogue(state.box)[ability.technology].effect, on_board=False)


def _time(ledger: Ledger, move: Use, ability: Ability) -> None:
    """An ability that an event has just offered needs neither the bloc's turn nor its phase."""
    state, bloc = ledger.state, move.bloc
    if (chance := Chance(bloc, move.ability)) in state.chances:
        left = list(state.chances)
        left.remove(chance)
        ledger.set(chances=tuple(left))
        if ability.once and versions.triggers_spend_the_use(state):
            ledger.change(bloc, used=state.blocs[bloc].used | {ability.once})
        return
    ledger.on_turn(bloc)
    ledger.needs(bloc, ability.technology)
    if ability.only_triggered:
        ledger.object("no_trigger", "using", say("It is used once for each area taken by force."))
    elif state.phase not in (allowed := phases(state, ability)) and state.phase:
        text = say("It is used in: {phases}.", phases=listed(PHASES[phase] for phase in allowed))
        ledger.object("wrong_phase", "using", text)
    elif ability.opens_phase and state.begun:
        ledger.object("too_late", "using", say("It is used before the phase's other actions."))
    if ability.once:
        ledger.once(bloc, ability.once)


def _given(value: T | None) -> T:
    if value is None:
        raise Impossible(say("Say what the technology is used on."))
    return value


def _drain(resource: Resource, *, half: bool = False) -> Effect:
    def effect(ledger: Ledger, move: Use) -> None:
        victim = _given(move.victim)
        has = ledger.state.count(victim, resource)
        ledger.add(victim, resource, -((has + 1) // 2 if half else 1))
        if not (has or ledger.state.light):
            ledger.advice.append(say("That bloc has none to lose."))

    return effect


def _calm(ledger: Ledger, move: Use) -> None:
    area = _given(move.area)
    level = named_areas.unrest(ledger.state, area.name)
    marker = areas.restore(ledger, area, prefer=1)
    if (marker.level if marker else level) > 1:
        ledger.object("too_unstable", "using", say("It lifts Instability I only."))


def _legion(ledger: Ledger, move: Use) -> None:
    ledger.tell(move.bloc, say("the Legion goes to one of its areas"))
    if move.area is not None:
        if move.area.holder != move.bloc:
            raise Impossible(say("The Legion goes only to its own bloc's areas."))
        areas.restore(ledger, move.area)


def _industry_unit(ledger: Ledger, move: Use) -> None:
    unit = _given(move.unit if move.unit in HEAVY_INDUSTRY else None)
    production.can_build(ledger, move.bloc, unit)
    production.place(ledger, move.bloc, unit)


def _satellite_killer(ledger: Ledger, move: Use) -> None:
    state, victim = ledger.state, _given(move.victim)
    only_spent = state.owned(victim, "satellite") and not state.count(victim, "satellite")
    ledger.pay(victim, "spent_satellite" if only_spent else "satellite", 1, "using")


def _pacifism(ledger: Ledger, move: Use) -> None:
    ledger.pay(move.bloc, "oil", move.amount, "using")
    ledger.gain(move.bloc, "influence", move.amount + 1)
    ledger.gain(move.bloc, "research", move.amount + 1)
    ledger.advice.append(say("Pacifism bars conquest by force this turn."))


def _dirty_bomb(ledger: Ledger, move: Use) -> None:
    ledger.pay(move.bloc, "dirty_bomb", 1, "using")
    ledger.note(say("Destroy the unit in the area"))
    elites.destroy(ledger, move.victim, move.unit)
    if move.area:
        ledger.hostile(move.bloc, move.area.colour)
    if move.victim:
        areas.leave_sea(ledger, move.victim, move.oil_sea)
    ledger.raise_tension(move.bloc)


def _kamikaze(ledger: Ledger, move: Use) -> None:
    area = _given(move.area)
    if area.core:
        ledger.object("core", "using", say("Kamikaze never reaches a core territory."))
    areas.unsettle(ledger, move.bloc, area.model_copy(update={"core": False}))


def _piracy(ledger: Ledger, move: Use) -> None:
    areas.must_have_icon(ledger, move.victim, "oil")
    for bloc in ledger.state.order:
        ledger.put(bloc, "pirated", int(bloc == move.victim), quietly=True)
    ledger.note(say("Move the piracy marker"))


def _sinking(discount: int) -> Effect:
    def effect(ledger: Ledger, move: Use) -> None:
        ship = _given(move.unit if move.unit in SHIPS else None)
        ledger.at_defcon(move.bloc, 4)
        ledger.pay(move.bloc, "oil", STRENGTH[ship] - discount, "using")
        operations.sink(ledger, move.bloc, _given(move.victim), ship, move.oil_sea)

    return effect


def _dove(ledger: Ledger, move: Use) -> None:
    if ledger.state.defcon < 3 and move.bloc != ledger.state.setup.rules.wildcard:
        ledger.object("defcon", "using", say("The dove flies down to DEFCON 3, the SDECE after."))
    ledger.note(say("Dove marker: nobody takes that area by force"))


def _sdece(ledger: Ledger, move: Use) -> None:
    areas.must_have_icon(ledger, move.victim, "influence")
    if not ledger.state.allows(move.bloc, 2):
        ledger.object("defcon", "using", say("The dove flies down to DEFCON 3, the SDECE after."))
    for bloc in ledger.state.order:
        ledger.put(bloc, "spied_on", int(bloc == move.victim), quietly=True)


def _copy(ledger: Ledger, move: Use) -> None:
    key = _given(move.technology)
    research.on_tree(ledger.state, move.bloc, key)
    if key not in copyable(ledger.state, move.bloc):
        ledger.object("nothing_to_copy", "using", say("No rival has developed it."))
    research.within_reach(ledger, move.bloc, key)
    research.complete(ledger, move.bloc, key)


_EFFECTS: dict[str, Effect] = {
    "logistics": lambda ledger, move: areas.open_factory(ledger, move.bloc, move.area),
    "embargo": _drain("oil"),
    "embargo_half": _drain("oil", half=True),
    "calm": _calm,
    "industry_unit": _industry_unit,
    "kgb": _drain("influence"),
    "kgb_half": _drain("influence", half=True),
    "satellite_killer": _satellite_killer,
    "pacifism": _pacifism,
    "build_dirty_bomb": lambda ledger, move: ledger.add(move.bloc, "dirty_bomb", 1),
    "dirty_bomb": _dirty_bomb,
    "kamikaze": _kamikaze,
    "piracy": _piracy,
    "fireship": _sinking(discount=1),
    "rdp_raid": lambda ledger, move: rewards.grant(ledger, move.bloc, "raid"),
    "dove": _dove,
    "sdece": _sdece,
    "foreign_legion": _legion,
    "technology_transfer": _copy,
    "industrial_espionage": _copy,
    "coastal_artillery": _sinking(discount=0),
}
