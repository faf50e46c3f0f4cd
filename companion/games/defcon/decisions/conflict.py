"""Who may do what in Conflict."""

from collections.abc import Iterator
from functools import partial

from companion.engine.decisions import Decision, When
from companion.engine.forms import Form
from companion.engine.text import Text, say, say_in
from companion.games.defcon.components import Power
from companion.games.defcon.decisions import attacking, battles, strikes
from companion.games.defcon.decisions.questions import MORE, after, when_if
from companion.games.defcon.moves import Pass
from companion.games.defcon.rules import attacks, battle, land, sabotage, supplies, turns
from companion.games.defcon.state import Attack, State


def decisions(state: State) -> Iterator[Decision]:
    if state.battle:
        yield from _in_battle(state, state.battle)
    if state.attack and state.attack.losses_due:
        fill = partial(battles.losses, state)
        yield Decision("losses", state.attack.power, say("Losses"), fill, lingers=True)
    for power in state.order:
        yield from _actions(state, power)
    if not state.battle and len(state.order) - len(state.finished) > 1:
        fill = partial(_all_pass, state)
        yield Decision("all_pass", None, _all_pass_title(state), fill, key="E", only="laptop")
    if state.attack:
        yield from _aftermath(state, state.attack.power)


def _actions(state: State, power: Power) -> Iterator[Decision]:
    acting = power is state.turn and not state.battle

    def key(letter: str) -> str | None:
        return letter if acting else None

    action = partial(Decision, kind="action")
    can = acting and attacks.available(state, power) != 0 and land.targets(state, power)
    fill = partial(attacking.invade, state, power, False)
    yield action("land_attack", power, say("Land attack"), fill, when_if(can), key=key("L"))
    kinds = strikes.possible(state, power) if acting else []
    fill = partial(strikes.missile, state, power, next(iter(kinds), "conventional"))
    yield action("missile", power, say("Missile"), fill, when_if(kinds), key=key("M"))
    if "nuclear" in kinds:
        fill = partial(strikes.missile, state, power, "nuclear")
        on = None if "nuclear" in kinds[1:] else MORE  # alone, it is what Missile opens too
        yield action("nuclear", power, say("Nuclear"), fill, key="K", on=on, only="laptop")
    afloat = acting and supplies.ready_fleets(state, power) != 0
    # With nothing else to attack with, Enter must not start a war at sea.
    due = When.DUE if can or kinds else When.OPTIONAL
    when = when_if(afloat and attacking.afloat(state, state.rivals(power)), due)
    fill = partial(attacking.attack_at_sea, state, power)
    yield action("naval_attack", power, say("Naval"), fill, when, key=key("N"))
    armed = power in turns.free_to_play(state) and sabotage.victims(state, power)
    fill = partial(strikes.sabotage, state, power)
    yield Decision(
        "sabotage",
        power,
        say("Sabotage"),
        fill,
        when_if(armed, When.DUE if acting else When.OPTIONAL),
        "free",
        key("S"),
    )
    yield action("pass", power, say("Pass"), partial(_pass, power), when_if(acting), key=key("P"))


def _in_battle(state: State, fought: Attack) -> Iterator[Decision]:
    power, names = fought.power, {"power": fought.power.label, "victim": fought.defender.label}
    heading = say("Battle: {power} against {victim}", **names)
    if fought.at_sea:
        heading = say("At sea: {power} against {victim}", **names)
    exchange = partial(Decision, title=say_in("defcon", "Battle"), kind="exchange", heading=heading)
    yield exchange("exchange", power, fill=partial(battles.both_sides, state), only="laptop")
    for side in dict.fromkeys((power, fought.defender)):
        if isinstance(side, Power):
            yield exchange("hits", side, fill=partial(battles.own_side, state, side), only="phone")
    when = when_if(battle.may_retreat(state), When.OPTIONAL)
    yield Decision(
        "retreat", power, say("Retreat"), partial(battles.retreat, state, power), when, key="X"
    )


def _aftermath(state: State, power: Power) -> Iterator[Decision]:
    if attacks.chainer(state) and land.targets(state, power):
        fill = partial(attacking.invade, state, power, True)
        yield Decision(
            "chain", power, say("Attack again"), fill, When.REPLY, key="X", lingers=False
        )
    if spare := battle.may_stay(state):
        fill = partial(battles.garrison, power, spare)
        on = None if state.options.track_forces else MORE
        yield Decision("garrison", power, say("Garrison"), fill, When.OPTIONAL, key="G", on=on)


def _pass(power: Power, form: Form) -> None:
    form.note(say("Passing is final for this Conflict phase."), "muted")
    form.button("pass", say("Pass"), Pass(power=power), main=True, at_once=not form.context.phone)


def _all_pass_title(state: State) -> Text:
    return say("Everybody else passes") if state.finished else say("Everybody passes")


def _all_pass(state: State, form: Form) -> None:
    passes, then = [], state
    while then.phase is state.phase and then.turn:
        passes.append(Pass(power=then.turn))
        then = after(then, passes[-1:])
    form.button("pass", _all_pass_title(state), *passes, main=True, at_once=True)
