"""A phone's forms for attacks by land and sea."""

from contextlib import suppress

from companion.engine.errors import Impossible
from companion.engine.seat_forms import Form
from companion.engine.text import Text, joined, percent, say, say_in, say_n
from companion.games.defcon import attacks, battle, dice, land, moves
from companion.games.defcon.components import GUESSED_HIT_FACES, Holder, Power
from companion.games.defcon.fight import Fight, Outcome
from companion.games.defcon.odds import odds
from companion.games.defcon.seats.questions import MOST, ask_cards, ask_power, ask_target
from companion.games.defcon.state import State


def land_attack(state: State, power: Power, form: Form, *, chained: bool = False) -> None:
    target = ask_target(form, land.targets(state, power))
    if target is None:
        return
    cards = ask_cards(form, attacks.cards_for(state, power, target, chained))
    fought = form.switch("fought", say("Fight it here"))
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
            fort=form.switch("fort", say("Fortified")),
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
    form.button("taken", say_in("territory", "Taken"), taken, main=True)
    form.button("held", say_in("territory", "Held"), taken.model_copy(update={"result": "held"}))


def naval_attack(state: State, power: Power, form: Form) -> None:
    victim = ask_power(form, "victim", say("Against"), state.rivals(power))
    if victim is None:
        return
    if form.switch("fought", say("Fight it here")):
        ours = form.amount("attackers", say("Attackers"), 1, MOST, 1)
        theirs = form.amount("defenders", say("Defenders"), 1, MOST, 1)
        declared = moves.NavalBattle(power=power, victim=victim, attackers=ours, defenders=theirs)
        _begin(state, declared, form)
    else:
        attack = moves.NavalAttack(power=power, victim=victim)
        form.button("record", say("Record the attack"), attack, main=True)


def exchange(state: State, power: Power, form: Form) -> None:
    """An exchange is one move, so the attacker gives both sides' hits."""
    attack, fight = battle.current(state)
    defence(state, power, form)
    ours = _hits(state, form, "ours", say("Attacker’s hits"), attack.power, fight.attack_dice)
    theirs = _hits(
        state, form, "theirs", say("Defender’s hits"), attack.defender, fight.defence_dice
    )
    if ours is None or theirs is None:
        form.roll("exchange", say("Roll"), lambda: [dice.exchange(state, ours, theirs)])
    else:
        typed = dice.exchange(state, ours, theirs)
        form.button("enter", say("Enter the hits"), typed, main=True)
        if state.hit_faces is not None:
            form.roll("roll", say("Roll for both"), lambda: [dice.exchange(state)])
    if state.hit_faces is None:
        form.notes.append(say("For app dice, give the die’s faces once on the laptop."))
    if not fight.defenders:
        walk_in = moves.Exchange(power=power, declined=True)
        form.button("declined", say("The defender does not roll"), walk_in)
    if battle.may_retreat(state):
        form.button("retreat", say("Retreat"), moves.Retreat(power=power))


def defence(state: State, _: Power, form: Form) -> None:
    attack, fight = battle.current(state)
    sides = (attack.power, fight.attackers), (attack.defender, fight.defenders)
    form.notes.append(joined(say("{power}: {n} left", power=who.label, n=n) for who, n in sides))
    form.notes.append(_chances(state, fight))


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
        form.notes.append(_chances(state, attacks.fight_for(state, declared)))
    form.button("begin", say("Begin the battle"), declared, main=True)


def _hits(state: State, form: Form, id: str, label: Text, who: Holder, count: int) -> int | None:
    """None when the app rolls for this side."""
    if not count:
        return 0
    by_app = say("App dice for {power}", power=who.label)
    if state.hit_faces is not None and form.switch(f"{id}_by_app", by_app):
        return None
    return form.amount(id, label, 0, count, 0, say_n("{n} die", "{n} dice", count))


def _chances(state: State, fight: Fight) -> Text:
    chances = odds(fight, (state.hit_faces or GUESSED_HIT_FACES) / 6)
    words = [
        say("Taken: {chance}", chance=percent(chances.taken)),
        say("Held: {chance}", chance=percent(chances.held)),
        say("Both destroyed: {chance}", chance=percent(chances.both_destroyed)),
    ]
    if state.hit_faces is None:
        words.append(say("guessing {n} hit faces of 6", n=GUESSED_HIT_FACES))
    return joined(words)
