"""A phone's forms for attacks by land and sea."""

from contextlib import suppress

from companion.engine.errors import Impossible
from companion.engine.seat_forms import Form
from companion.engine.text import say, say_in
from companion.games.defcon import moves
from companion.games.defcon.components import Power
from companion.games.defcon.rules import attacks, battle, land
from companion.games.defcon.seats.exchanges import show_chances
from companion.games.defcon.seats.questions import MOST, ask_cards, ask_power, ask_target
from companion.games.defcon.state import Outcome, State


def land_attack(state: State, power: Power, form: Form, *, chained: bool = False) -> None:
    target = ask_target(form, land.targets(state, power))
    if target is None:
        return
    cards = ask_cards(form, attacks.cards_for(state, power, target, chained))
    fought = form.switch("fought", say("Fight it here"), habit=True)
    fort = fought and form.switch("fort", say("Fortified"))
    ready, attackers = attacks.available(state, power, chained, cards), None
    if fought or state.options.track_forces:
        attackers = form.amount("attackers", say("Attackers"), 1, MOST, ready or 3)
    if fought and attackers:
        declared = moves.LandBattle(
            power=power,
            target=target,
            chained=chained,
            cards=cards,
            attackers=attackers,
            defenders=form.amount("defenders", say("Defenders"), 0, MOST, 1),
            fort=fort,
        )
        _begin(state, declared, form)
        return
    taken = moves.LandAttack(
        power=power,
        target=target,
        chained=chained,
        cards=cards,
        result="taken",
        attackers=attackers,
    )
    form.button("held", say_in("territory", "Held"), taken.model_copy(update={"result": "held"}))
    form.button("taken", say_in("territory", "Taken"), taken, main=True)


def naval_attack(state: State, power: Power, form: Form) -> None:
    victim = ask_power(form, "victim", say("Against"), state.rivals(power))
    if victim is None:
        return
    if form.switch("fought", say("Fight it here"), habit=True):
        ours = form.amount("attackers", say("Attackers"), 1, MOST, 1)
        theirs = form.amount("defenders", say("Defenders"), 1, MOST, 1)
        declared = moves.NavalBattle(power=power, victim=victim, attackers=ours, defenders=theirs)
        _begin(state, declared, form)
    else:
        attack = moves.NavalAttack(power=power, victim=victim)
        form.button("record", say("Record the attack"), attack, main=True)


def losses(state: State, power: Power, form: Form) -> None:
    usual = battle.suggested_losses(state) or moves.Losses(power=power)
    ours = form.amount("attackers", say("Attackers lost"), 0, MOST, usual.attackers)
    theirs = form.amount("defenders", say("Defenders lost"), 0, MOST, usual.defenders)
    taken = state.attack and state.attack.outcome is Outcome.TAKEN and not state.attack.at_sea
    fort = bool(taken) and form.switch("fort", say("A fortification was destroyed"))
    move = moves.Losses(power=power, attackers=ours, defenders=theirs, fort=fort)
    form.button("record", say("Record the losses"), move, main=True)


def garrison(state: State, power: Power, form: Form) -> None:
    spare = state.attack.spare if state.attack else 0
    troops = form.amount("troops", say("More survivors that stay"), 1, spare or 1, 1)
    form.button(
        "stay", say("Leave them there"), moves.Garrison(power=power, troops=troops), main=True
    )


def _begin(state: State, declared: moves.LandBattle | moves.NavalBattle, form: Form) -> None:
    with suppress(Impossible):  # the preview says why
        show_chances(state, attacks.fight_for(state, declared), form)
    form.button("begin", say("Begin the battle"), declared, main=True)
