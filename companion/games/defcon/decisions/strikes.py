"""Missiles and sabotage: the actions that need no dice."""

from typing import Any

from companion.engine.form_parts import Option
from companion.engine.forms import Form
from companion.engine.text import Text, joined, listed, say
from companion.games.defcon.components import Card, Item, Power
from companion.games.defcon.decisions import questions
from companion.games.defcon.decisions.questions import Given
from companion.games.defcon.moves import MOST, Missile, MissileKind, Sabotage, Target
from companion.games.defcon.rules import aggression, land, missiles, tiles
from companion.games.defcon.rules.sabotage import victims
from companion.games.defcon.state import State

_KINDS: dict[MissileKind, tuple[Text, str]] = {
    "conventional": (say("At troops"), "T"),
    "bombing": (say("Bombing"), "B"),
    "nuclear": (say("Nuclear"), "U"),
}


def possible(state: State, power: Power) -> list[MissileKind]:
    return [k for k in missiles.kinds(state, power) if land.missile_targets(state, power, k)]


def missile(state: State, power: Power, usual_kind: MissileKind, form: Form) -> None:
    owned = possible(state, power)
    kinds = [Option(kind, name, kind in owned, key=key) for kind, (name, key) in _KINDS.items()]
    picked = form.pick("kind", say("Strike"), kinds, usual_kind)  # a phone may be offered none
    kind = picked or usual_kind
    legal = land.missile_targets(state, power, kind)
    if kind == "bombing":
        target = _ask_what_is_bombed(state, power, form, legal)
    else:
        target = questions.ask_target(state, form, questions.targetable(state, power), legal)
    troops, fort, excuse = None, False, Card.ACCIDENTAL_STRIKE
    if state.options.track_forces and kind != "bombing":
        usual = missiles.usual_kills(state, kind, target) if target else 0
        troops = form.amount("troops", say("Troops killed"), 0, MOST, usual)
        fort = kind == "nuclear" and form.switch("fort", say("Fortified"))
    with form.line():
        excused = kind != "nuclear" and form.switch("excused", excuse.label, key="A")
        countered = questions.ask_countered(form, Card.MISSILE_DEFENCE)
    details: dict[str, Any] = {"countered": countered, "troops": troops, "fort": fort}
    cards = (excuse,) * excused
    strike = None
    if picked and target:
        strike = Missile(power=power, kind=kind, target=target, cards=cards, **details)
    # At the light level the click on the target launches, so the price is told before it.
    quick = state.options.light and not form.context.phone
    if quick and legal and not target:
        aim = Missile(power=power, kind=kind, target=legal[0], cards=cards)
        _tell_the_price(state, aim, form)
        if kind != "bombing":
            form.note(say("A click on the territory launches it at once."), "small")
    at_once = quick and kind != "bombing" and "tile" in form.answers
    form.button("launch", say("Launch"), strike, main=True, at_once=at_once)


def missile_answers(state: State, move: Missile) -> Given:
    given: Given = {"kind": move.kind, "excused": bool(move.cards), "countered": move.countered}
    if (target := tiles.aimed_at(state, move)) is None:
        return given | {"victim": move.target.holder, "piece": move.target.piece or ""}
    troops = missiles.usual_kills(state, move.kind, target) if move.troops is None else move.troops
    return given | questions.target_answers(state, move) | {"troops": troops, "fort": move.fort}


def sabotage(state: State, power: Power, form: Form) -> None:
    open_ = victims(state, power)
    options = questions.power_options(state, state.rivals(power), open_)
    victim = form.pick("victim", say("Against"), options)
    countered = questions.ask_countered(form, Card.SOLIDARITY)
    move = Sabotage(power=power, victim=victim, countered=countered) if victim else None
    form.button("sabotage", say("Spend the token"), move, main=True, at_once=len(open_) > 1)


def _tell_the_price(state: State, aim: Missile, form: Form) -> None:
    """A strike on a Rogue State costs less, so each price is given with those it applies to."""
    prices: dict[Text, list[Text]] = {}
    for target in {t.holder: t for t in land.missile_targets(state, aim.power, aim.kind)}.values():
        strike = aim.model_copy(update={"target": target})
        charge, then = missiles.charge(state, strike), questions.after(state, [strike])
        price = joined(aggression.advise(state, then, aim.power, charge), " ")
        prices.setdefault(price, []).append(target.holder.label)
    for price, holders in prices.items():
        named = say("{label}: {value}", label=listed(holders), value=price)
        form.note(named if len(prices) > 1 else price, "warning")


def _ask_what_is_bombed(
    state: State, power: Power, form: Form, legal: list[Target]
) -> Target | None:
    exposed = [target.power for target in legal if target.power]
    options = questions.power_options(state, state.rivals(power), exposed)
    victim = form.pick("victim", say("Against"), options)
    there = [target.piece for target in legal if victim in (None, target.holder)]
    pieces = [Option(i.value, i.label, i.value in there) for i in (Item.FORTIFICATION, Item.FLEET)]
    piece = form.pick("piece", say("Destroys"), pieces, optional=True)
    return Target.model_validate({"holder": victim, "piece": piece}) if victim else None
