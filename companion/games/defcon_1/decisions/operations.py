"""Phase 5: oil seas, bombing, and the two combat calculators. No die decides a combat."""

from collections.abc import Iterator
from typing import Any

from companion.engine.form_parts import Answers, Option, Side
from companion.engine.text import Text, joined, say
from companion.games.defcon_1.components.pieces import (
    SHIPS,
    SHORT,
    UNITS,
    Bloc,
    Ship,
    Submarine,
    Support,
    Troop,
    holder_name,
)
from companion.games.defcon_1.decisions import areas
from companion.games.defcon_1.decisions.asking import PIRATES, Asking, sea_answers, units
from companion.games.defcon_1.decisions.politics import free
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Area, Bombard, LandAttack, NavalAttack, OilSea
from companion.games.defcon_1.rules import elites, operations, rewards
from companion.games.defcon_1.rules.areas import pirates_about
from companion.games.defcon_1.state import State

SUBMARINES: tuple[Submarine, ...] = ("ssn", "ssbn")
SIDES = ("support", "defence")


def oil_sea(ask: Asking) -> None:
    pirates = pirates_about(ask.state) and ask.form.switch("pirates", PIRATES)

    def move(way: str) -> OilSea:
        return OilSea(bloc=ask.bloc, leaves=way == "leaves", pirates=pirates)

    ways = {"enters": say("A ship enters one"), "leaves": say("A ship leaves one")}
    way = ask.pick("way", say("Oil sea"), ways, move, optional=True)
    ask.play(say("Redeploy"), move(way) if way else None, at_once=True)


def oil_sea_answers(state: State, move: OilSea) -> Iterator[Answers]:
    yield {"way": "leaves" if move.leaves else "enters", "pirates": move.pirates}


def bombard(ask: Asking) -> None:
    state, bloc = ask.state, ask.bloc

    def move(ship: Ship, area: Area, *destroys: Troop) -> Bombard:
        return Bombard(bloc=bloc, ship=ship, area=area, destroys=destroys or ("motorized",))

    ship = ask.pick("ship", say("Ship"), units(SHIPS), lambda s: move(s, Area()), "cruiser")
    ship, details = ship or "cruiser", areas.wants_details(ask)
    area = areas.choose(ask, lambda each: move(ship, each), details=details, silo=False)
    destroys: tuple[Troop, ...] = ()
    if area is not None:
        there = areas.known(state, area)

        def more(picked: tuple[Troop, ...]) -> list[Option[Troop]]:
            return [
                ask.tried(Option(unit, UNITS[unit]), move(ship, there, *picked[:2], unit))
                for unit in elites.troops(state, there.holder)
            ]

        destroys = ask.form.sequence("destroys", say("It destroys"), more, 3, ["motorized"])
    ask.play(ACTIONS["bombard"], move(ship, area, *destroys) if area and destroys else None)


def bombard_answers(state: State, move: Bombard) -> Iterator[Answers]:
    yield {**areas.answers(state, move.area), "ship": move.ship, "destroys": list(move.destroys)}


def _engaged(ask: Asking, id: str, bloc: Bloc, kind: Support) -> int:
    """The sides engage their units in turn at the table; this asks how many in the end."""
    if not (ask.state.affords(bloc, kind) or ask.form.answers.get(id)):
        return 0
    label = joined((SHORT[bloc], UNITS[kind]))
    if ask.state.light:
        return ask.form.amount(id, label, 0, 20, 0)
    return min(20, ask.count(id, label, bloc, kind))


def _weigh(ask: Asking, defender: Bloc | None, attack: int, defence: int) -> Text:
    """The verdict is for the button, which stays in sight when the form scrolls."""
    state, lead = ask.state, attack - defence
    # Translators: Under the defending bloc's strength: what it lacks to hold.
    holds = say("holds with {n} more", n=lead) if lead > 0 else say("holds")
    # Translators: Under the attacking bloc's strength: what it lacks to win.
    wins = say("wins") if lead > 0 else say("wins with {n} more", n=1 - lead)
    seat = state.seat(defender) if defender else None
    ask.form.sides(
        Side(state.seat(ask.bloc), SHORT[ask.bloc], attack, wins, ready=lead > 0),
        Side(seat, holder_name(defender), defence, holds, ready=lead <= 0),
    )
    return operations.outcome(attack, defence)


def naval_attack(ask: Asking) -> None:
    state, bloc, form = ask.state, ask.bloc, ask.form
    fields: dict[str, Any] = {"bloc": bloc, "ship": "cruiser", "target": "frigate"}

    def move(**changes: Any) -> NavalAttack:
        return NavalAttack(**fields | changes)

    if (victim := ask.victim(lambda each: move(victim=each))) is None:
        ask.price(oil=1)
        ask.play(ACTIONS["naval_attack"], None)
        return
    fields["victim"] = victim
    for field, label in (("ship", say("Attacker")), ("target", say("Defender"))):
        likely = fields[field]
        fields[field] = ask.pick(field, label, units(SHIPS), lambda _: move(), likely) or likely
    for side, owner in zip(SIDES, (bloc, victim), strict=True):
        counts = {kind: _engaged(ask, f"{side}.{kind}", owner, kind) for kind in SUBMARINES}
        fields[side] = tuple(kind for kind, n in counts.items() for _ in range(n))[:20]
    prey = {
        (side, kind): joined((SHORT[owner], UNITS[kind]))
        for side, owner in zip(SIDES, (bloc, victim), strict=True)
        for kind in fields[side]
        if owner != "atlantic_alliance" and state.applies("atlantic_alliance", "anti_submarine")
    }
    if prey:
        label = say("The Alliance hunts")
        hunted = ask.pick(
            "hunted", label, prey, lambda p: move(**{f"hunted_{p[0]}": p[1]}), optional=True
        )
        fields |= {f"hunted_{hunted[0]}": hunted[1]} if hunted else {}
    for side, owner in zip(SIDES, (bloc, victim), strict=True):
        sunk = (
            "ssbn" in fields[side] if side == "defence" else fields.get("hunted_support") == "ssbn"
        )
        if sunk and state.owned(owner, "ssbn") > 1 and state.count(owner, "aboard"):
            label = joined((SHORT[owner], say("Missiles lost with an SSBN")))
            fields[f"{side}_missiles"] = ask.count(f"{side}_missiles", label, owner, "aboard")
    with form.line():
        fields["oil_sea"] = ask.sea("oil_sea", say("The attacked sea yields oil"))
        fields["moves_in"] = form.switch("moves_in", say("The winner moves in"))
        if fields["moves_in"]:
            fields["leaves_oil_sea"] = ask.sea("leaves", say("It leaves a sea that yields oil"))
    ask.play(_weigh(ask, victim, *operations.naval_strengths(state, move())), move())


def naval_answers(state: State, move: NavalAttack) -> Iterator[Answers]:
    found: dict[str, object] = {"victim": move.victim, "ship": move.ship, "target": move.target}
    for side in SIDES:
        found |= {f"{side}.{kind}": getattr(move, side).count(kind) for kind in SUBMARINES}
        found[f"{side}_missiles"] = getattr(move, f"{side}_missiles")
        if hunted := getattr(move, f"hunted_{side}"):
            found["hunted"] = f"{side}/{hunted}"
    seas = {**sea_answers("oil_sea", move.oil_sea), **sea_answers("leaves", move.leaves_oil_sea)}
    yield {**found, **seas, "moves_in": move.moves_in}


def land_attack(ask: Asking) -> None:
    """A combat settled at the table is one pick. Support and elites take the calculator."""
    state, bloc = ask.state, ask.bloc
    raid = rewards.owed(state, bloc, "attack") == "raid"
    with ask.form.line():
        reward = free(ask, "attack")
        details = areas.wants_details(ask, say("Work out the combat"), raid or state.light)
        # Apart, so that the units are not pushed out of sight by what is already known.
        differs = details and bool(state.box.areas) and ask.form.switch("differs", areas.OTHERWISE)
    fields: dict[str, Any] = {"bloc": bloc, "reward": reward}

    def trial(area: Area) -> LandAttack:
        return LandAttack(**fields, area=area, unit="rdp" if raid and reward else None)

    if (area := areas.choose(ask, trial, details=differs)) is None:
        if not (details or ask.form.context.phone):
            ask.form.note(say("One click records an attack that has won."), "muted")
        if not reward:
            ask.price(oil=1)
        ask.stocks("launcher")
        ask.play(ACTIONS["land_attack"], None)
        return
    defender = None if area.holder == bloc else area.holder
    if details or (defender and state.count(defender, "launcher")):
        ask.brief = False
        fields |= _land_combat(ask, trial(areas.known(state, area)), defender)
    move, label = LandAttack(**fields, area=area), ACTIONS["land_attack"]
    if move.unit:
        label = _weigh(ask, area.holder, *operations.land_strengths(state, move))
    ask.play(label, move, at_once=True)


def _land_combat(ask: Asking, base: LandAttack, defender: Bloc | None) -> dict[str, Any]:
    state, bloc = ask.state, ask.bloc
    fields: dict[str, Any] = {}

    def move(**changes: Any) -> LandAttack:
        return base.model_copy(update=fields | changes)

    own, settled = units(elites.troops(state, bloc)), say("Leave it blank if the attack has won.")
    unit = ask.pick(
        "unit", say("Attacker"), own, lambda u: move(unit=u), base.unit, optional=True, hint=settled
    )
    if unit is None:
        return {}
    fields["unit"] = unit
    met = units([*elites.troops(state, base.area.holder), "bunker"])
    fields["target"] = ask.pick(
        "target", say("Defender"), met, lambda u: move(target=u), optional=True
    )
    fields["support"] = _engaged(ask, "support", bloc, "launcher")
    fields["defence"] = _engaged(ask, "defence", defender, "launcher") if defender else 0
    return fields


def land_answers(state: State, move: LandAttack) -> Iterator[Answers]:
    """As it was fought and then, if the units change no figure, as one pick."""
    brief = {"details": False, **areas.answers(state, move.area), "reward": move.reward, "unit": ""}
    brief["differs"] = brief["details"]
    if move.unit:
        fought = {"unit": move.unit, "target": move.target or "", "details": True}
        yield {**brief, **fought, "support": move.support, "defence": move.defence}
    yield brief
