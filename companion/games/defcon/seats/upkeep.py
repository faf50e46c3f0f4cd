"""A phone's forms for shopping, redeploying and ending a turn."""

from dataclasses import replace

from companion.engine.moves import Move
from companion.engine.seat_forms import Form, Share, Side
from companion.engine.text import listed, say
from companion.games.defcon.components import Item, Phase, Power
from companion.games.defcon.moves import Buy, Done, GiveBack, NextPhase, Pass, Redeploy
from companion.games.defcon.rules import (
    aggression,
    initiative,
    investment,
    preparation,
    reorganization,
)
from companion.games.defcon.seats.questions import MOST
from companion.games.defcon.state import State


def ready(state: State, power: Power, form: Form) -> None:
    """Initiative is nobody's turn, so it ends when every power is ready."""
    parts = form.company.parts
    for place, (each, why) in enumerate(initiative.explain(state), 1):
        form.sides.append(
            Side(each.seat(), state.seat(each).title, place, why, ready=each in parts)
        )
    form.notes += initiative.notes(state)
    awaited = [rival for rival in state.rivals(power) if rival not in parts]
    if any(rival not in form.company.present for rival in awaited):
        form.notes.append(say("Not everybody has a phone connected: go on from the laptop."))
    if not awaited:
        form.button("ready", say("Ready"), NextPhase(), main=True)
    elif power in parts:
        form.notes.append(say("Waiting for {who}.", who=listed(rival.label for rival in awaited)))
    else:
        form.hand_in("ready", say("Ready"), "ready", main=True)


def basket(state: State, power: Power, form: Form) -> None:
    """The amounts are the whole basket, so lowering one gives back what was bought."""
    bought, change = state.powers[power].basket.bought, {}
    for item in Item:
        price, had = say("{cost} GDP", cost=item.cost), bought.get(item, 0)
        change[item] = form.amount(item.value, item.label, 0, MOST, had, price) - had
    more = {item: count for item, count in change.items() if count > 0}
    fewer = {item: -count for item, count in change.items() if count < 0}
    for place, item in enumerate(Item):
        fits = change[item] < 0 or investment.can_add(state, power, change, item)
        form.questions[place] = replace(form.questions[place], spent=not fits)
    to_board = 0
    if state.options.track_forces and Item.TROOP in more:
        deploy = say("Troops that go straight onto the board")
        to_board = form.amount("to_board", deploy, 0, more[Item.TROOP], 0)
    moves: list[Move] = [GiveBack(power=power, items=fewer)] if fewer else []
    moves += [Buy(power=power, items=more, to_board=to_board)] if more else []
    left = state.budget_left(power) - investment.cost(more) + investment.cost(fewer)
    budget = state.budget(power)
    words = say("{left} of {budget} GDP left", left=left, budget=budget)
    form.bar.append(Share(words, max(0, left) / max(1, budget)))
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
