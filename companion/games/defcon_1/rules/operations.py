"""Phase 5: bombing, and combat at sea and on land."""

from collections.abc import Sequence

from companion.engine.errors import Impossible
from companion.engine.text import Text, say
from companion.games.defcon_1.components.pieces import (
    STRENGTH,
    SUPPORTS,
    UNITS,
    Bloc,
    Ship,
    Support,
    Unit,
)
from companion.games.defcon_1.components.tracks import SPENT
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Bombard, LandAttack, NavalAttack, OilSea, Sea
from companion.games.defcon_1.rules import areas, elites, rewards
from companion.games.defcon_1.state import State

_SHARPENED_BY: dict[Unit, str] = {"frigate": "exocet", "ssn": "shkval", "launcher": "pluton"}


def strength(state: State, bloc: Bloc | None, *units: Unit) -> int:
    return sum(
        STRENGTH[unit] + bool(bloc and state.applies(bloc, _SHARPENED_BY.get(unit, "")))
        for unit in units
    )


def _afloat(engaged: Sequence[Support], hunted: Support | None) -> list[Support]:
    left = list(engaged)
    if hunted is not None and hunted in left:
        left.remove(hunted)
    return left


def naval_strengths(state: State, move: NavalAttack) -> tuple[int, int]:
    return (
        strength(state, move.bloc, move.ship, *_afloat(move.support, move.hunted_support)),
        strength(state, move.victim, move.target, *_afloat(move.defence, move.hunted_defence)),
    )


def _defence(unit: Unit) -> int:
    """The Legion defends with 1 more than it attacks."""
    return STRENGTH[unit] + (unit == "legion")


def land_strengths(state: State, move: LandAttack) -> tuple[int, int]:
    """An instability marker defends with 1."""
    attacker = STRENGTH[move.unit] if move.unit else 0
    defender = _defence(move.target) if move.target else int(move.area.unstable)
    return (
        attacker + move.support * strength(state, move.bloc, "launcher"),
        defender + move.defence * strength(state, move.area.holder, "launcher"),
    )


def firepower(state: State, bloc: Bloc, ship: Ship) -> int:
    """The total strength of the units that one bombing destroys."""
    return STRENGTH[ship] - 1 + state.applies(bloc, "tomahawk")


def oil_sea(ledger: Ledger, move: OilSea) -> None:
    ledger.during(move.bloc, "naval")
    sail = areas.leave_sea if move.leaves else areas.enter_sea
    sail(ledger, move.bloc, "pirates" if move.pirates else True)


def bombard(ledger: Ledger, move: Bombard) -> None:
    areas.look_at(ledger, move.area)
    areas.not_own(move.bloc, move.area)
    ledger.during(move.bloc, "naval")
    areas.open_to_force(ledger, move.bloc, move.area)
    power = firepower(ledger.state, move.bloc, move.ship)
    if sum(map(_defence, move.destroys)) > power:
        text = say("{unit}: bombs a total strength of {n} at most.", unit=UNITS[move.ship], n=power)
        ledger.object("firepower", "bombing", text)
    if "bunker" in move.destroys:
        ledger.object("bunker", "bombing", say("No bombing destroys a bunker."))
    ledger.pay(move.bloc, "oil", 1, "bombing")
    for unit in move.destroys:
        elites.destroy(ledger, move.area.holder, unit)
        ledger.note(say("Destroyed: {unit}", unit=UNITS[unit]))


def _engage(
    ledger: Ledger, bloc: Bloc, units: Sequence[Support], spent: Sequence[Support], missiles: int
) -> None:
    """Of the `units` engaged, those that are not `spent` are destroyed."""
    rule = "land_combat" if "launcher" in units else "naval_combat"
    for unit in SUPPORTS:
        back = min(spent.count(unit), ledger.state.count(bloc, unit))
        ledger.pay(bloc, unit, units.count(unit), rule)
        ledger.add(bloc, SPENT[unit], back)
        for _ in range(units.count(unit) - spent.count(unit)):
            ledger.tell(bloc, say("{unit} destroyed", unit=UNITS[unit]))
    ledger.holds(bloc, "aboard", missiles, "missiles")
    if units.count("ssbn") > spent.count("ssbn"):
        aboard = ledger.state.count(bloc, "aboard")
        ledger.add(bloc, "aboard", -missiles if ledger.state.owned(bloc, "ssbn") else -aboard)


def outcome(attack: int, defence: int) -> Text:
    if attack > defence:
        return say("{attack} against {defence}: the attack wins", attack=attack, defence=defence)
    return say("{attack} against {defence}: it fails", attack=attack, defence=defence)


def _fight(ledger: Ledger, attack: int, defence: int) -> bool:
    ledger.note(outcome(attack, defence), on_board=False)
    return attack > defence


def sink(ledger: Ledger, bloc: Bloc, victim: Bloc, ship: Unit, sea: Sea) -> None:
    ledger.tell(victim, say("{unit} destroyed", unit=UNITS[ship]))
    areas.leave_sea(ledger, victim, sea)
    if ledger.state.defcon <= 4:
        ledger.raise_tension(bloc)


def _hunt(ledger: Ledger, owner: Bloc, engaged: Sequence[Support], prey: Support | None) -> None:
    if prey is None:
        return
    if prey not in engaged:
        raise Impossible(say("Only an engaged submarine can be hunted."))
    ledger.counter("atlantic_alliance", "anti_submarine", owner)
    ledger.once("atlantic_alliance", "anti_submarine")
    ledger.pay("atlantic_alliance", "research", 1, "naval_combat")


def naval_attack(ledger: Ledger, move: NavalAttack) -> None:
    bloc, victim = move.bloc, move.victim
    ledger.played(victim)
    if victim == bloc:
        raise Impossible(say("Choose another bloc as the target."))
    ledger.during(bloc, "naval")
    ledger.at_defcon(bloc, 4)
    ledger.hostile(bloc, victim)
    ledger.pay(bloc, "oil", 1, "naval_combat")
    _hunt(ledger, bloc, move.support, move.hunted_support)
    _hunt(ledger, victim, move.defence, move.hunted_defence)
    won = _fight(ledger, *naval_strengths(ledger.state, move))
    spent = _afloat(move.support, move.hunted_support)
    _engage(ledger, bloc, move.support, spent, move.support_missiles)
    _engage(ledger, victim, move.defence, (), move.defence_missiles)
    if won:
        sink(ledger, bloc, victim, move.target, move.oil_sea)
        if move.moves_in:
            areas.enter_sea(ledger, bloc, move.oil_sea)
            areas.leave_sea(ledger, bloc, move.leaves_oil_sea)


def land_attack(ledger: Ledger, move: LandAttack) -> None:
    bloc, area = move.bloc, move.area
    restoring = area.holder == bloc
    areas.look_at(ledger, area)
    if not area.unstable:
        areas.not_own(bloc, area)
    if move.unit is None and (move.target or move.support or move.defence):
        raise Impossible(say("Say which unit attacks."))
    if move.defence and area.holder in (None, bloc):
        raise Impossible(say("Only another bloc can support the defence."))
    if move.reward:
        rewards.claim(ledger, bloc, "attack", by_rdp=move.unit == "rdp")
    else:
        ledger.during(bloc, "ground")
        ledger.pay(bloc, "oil", 1, "land_combat")
    if not restoring:
        areas.open_to_force(ledger, bloc, area)
        if "pacifism" in ledger.state.blocs[bloc].used:
            ledger.object("pacifism", "using", say("Pacifism bars conquest by force this turn."))
    if move.unit == "bunker":
        ledger.object("bunker", "land_combat", say("A bunker only defends."))
    if area.unstable:
        areas.marked(ledger, area)
        if move.target:
            ledger.object("unstable", "destabilization", say("No unit stands in an unstable area."))
    elites.in_play(ledger, bloc, move.unit)
    elites.in_play(ledger, area.holder, move.target)
    won = move.unit is None or _fight(ledger, *land_strengths(ledger.state, move))
    launcher: tuple[Support] = ("launcher",)
    _engage(ledger, bloc, launcher * move.support, launcher * move.support, 0)
    if area.holder:
        _engage(ledger, area.holder, launcher * move.defence, (), 0)
    if won and restoring:
        areas.restore(ledger, area)
    elif won:
        if move.target:
            elites.destroy(ledger, area.holder, move.target)
            ledger.note(say("Destroyed: {unit}", unit=UNITS[move.target]))
        areas.take(ledger, bloc, area)
        ledger.trigger("conquest", bloc)
