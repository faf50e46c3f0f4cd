"""A phone's forms for shopping, redeploying and ending a turn."""

from companion.engine.moves import Move
from companion.engine.seat_forms import Form
from companion.engine.text import say
from companion.games.defcon import aggression, investment, preparation, reorganization
from companion.games.defcon.components import Item, Phase, Power
from companion.games.defcon.moves import Buy, Done, GiveBack, Pass, Redeploy
from companion.games.defcon.seats.questions import MOST
from companion.games.defcon.state import State


def basket(state: State, power: Power, form: Form) -> None:
    """The amounts are the whole basket, so lowering one gives back what was bought."""
    bought, change = state.powers[power].basket.bought, {}
    for item in Item:
        price, had = say("{cost} GDP", cost=item.cost), bought.get(item, 0)
        change[item] = form.amount(item.value, item.label, 0, MOST, had, price) - had
    more = {item: count for item, count in change.items() if count > 0}
    fewer = {item: -count for item, count in change.items() if count < 0}
    to_board = 0
    if state.options.track_forces and Item.TROOP in more:
        deploy = say("Troops that go straight onto the board")
        to_board = form.amount("to_board", deploy, 0, more[Item.TROOP], 0)
    moves: list[Move] = [GiveBack(power=power, items=fewer)] if fewer else []
    moves += [Buy(power=power, items=more, to_board=to_board)] if more else []
    left = state.budget_left(power) - investment.cost(more) + investment.cost(fewer)
    form.notes.append(say("{left} of {budget} GDP left", left=left, budget=state.budget(power)))
    form.button("confirm", say("Confirm the basket"), *moves, Done(power=power), main=True)


def done(state: State, power: Power, form: Form) -> None:
    moves: list[Move] = []
    if state.phase is Phase.PREPARATION:
        form.notes.append(preparation.summary(state, power))
    else:
        form.notes += [reorganization.summary(state, power), *aggression.outlook(state, power)]
        moves += _redeployment(power, form) if state.options.track_forces else []
    form.button("done", say("Done"), *moves, Done(power=power), main=True)


def pass_turn(_: State, power: Power, form: Form) -> None:
    form.notes.append(say("Passing is final for this Conflict phase."))
    form.button("pass", say("Pass"), Pass(power=power), main=True)


def _redeployment(power: Power, form: Form) -> list[Move]:
    move = Redeploy(
        power=power,
        to_board=form.amount("to_board", say("Barracks to board"), 0, MOST, 0),
        to_barracks=form.amount("to_barracks", say("Board to barracks"), 0, MOST, 0),
        between=form.amount("between", say("Between territories"), 0, MOST, 0),
    )
    return [] if move == Redeploy(power=power) else [move]
