"""A phone's forms for missiles and sabotage. Their victims answer with a card of their own."""

from companion.engine.seat_forms import Form
from companion.engine.text import say
from companion.games.defcon.components import Card, Item, Power
from companion.games.defcon.moves import Missile, Sabotage
from companion.games.defcon.rules import land, missiles
from companion.games.defcon.rules.sabotage import victims
from companion.games.defcon.seats.questions import MOST, ask_cards, ask_power, ask_target
from companion.games.defcon.state import State


def missile(state: State, power: Power, form: Form) -> None:
    kinds = {kind: missiles.KINDS[kind] for kind in missiles.kinds(state, power)}
    kind = form.pick("kind", say("Strike"), kinds, next(iter(kinds), None))
    if kind is None:
        return
    targets = [
        t.model_copy(update={"piece": None}) for t in land.missile_targets(state, power, kind)
    ]
    target = ask_target(form, targets)
    if target is None:
        return
    troops, fort = None, False
    if kind == "bombing":
        pieces = {item.value: item.label for item in (Item.FORTIFICATION, Item.FLEET)}
        piece = form.pick("piece", say("Destroys"), pieces, Item.FORTIFICATION.value)
        target = target.model_copy(update={"piece": piece})
    elif state.options.track_forces:
        usual = missiles.usual_kills(state, kind, target)
        troops = form.amount("troops", say("Troops killed"), 0, MOST, usual)
        fort = kind == "nuclear" and form.switch("fort", say("Fortified"))
    cards = ask_cards(form, [Card.ACCIDENTAL_STRIKE] if kind == "conventional" else [])
    strike = Missile(power=power, kind=kind, target=target, cards=cards, troops=troops, fort=fort)
    form.button("launch", say("Launch"), strike, main=True)


def sabotage(state: State, power: Power, form: Form) -> None:
    if victim := ask_power(form, "victim", say("Against"), victims(state, power)):
        move = Sabotage(power=power, victim=victim)
        form.button("sabotage", say("Spend the token"), move, main=True)
