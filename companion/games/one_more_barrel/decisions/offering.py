"""Which decisions are open now. The rest can still be found, for the table to overrule."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from companion.engine.decisions import Decision, When
from companion.engine.forms import Form
from companion.engine.moves import Move
from companion.engine.text import Text, joined, say
from companion.games.one_more_barrel import components, moves
from companion.games.one_more_barrel.components import Colour, Phase, Stage
from companion.games.one_more_barrel.decisions import (
    checks,
    correcting,
    dealing,
    fighting,
    light,
    marching,
    spaces,
)
from companion.games.one_more_barrel.decisions.gesture import SPACES, Gesture
from companion.games.one_more_barrel.rules import (
    bombs,
    dispatch,
    movement,
    oil,
    retreats,
    support,
    turns,
)
from companion.games.one_more_barrel.state import State

Fill = Callable[[Gesture], None]
DUE, OPTIONAL, OUT_OF_TURN = When.DUE, When.OPTIONAL, When.OUT_OF_TURN


class _Offers:
    """Makes decisions about the table that a `lead` move, if any, would leave."""

    def __init__(self, state: State, lead: Move | None = None) -> None:
        self._before, self._lead = state, lead
        self.state = dispatch.work_out(state, lead).state if lead else state
        self.due = set(turns.due(self.state))

    def __call__(
        self, id: str, seat: Colour | None, title: Text, fill: Fill, when: When, **more: Any
    ) -> Decision:
        if when is OUT_OF_TURN:
            more.pop("key", None)
        return Decision(id, seat, title, partial(self._fill, fill), when, **more)

    def _fill(self, fill: Fill, form: Form) -> None:
        gesture = Gesture(form, self._before)
        if self._lead:
            gesture.play(self._lead)
        fill(gesture)

    def when(self, seat: Colour | None, kind: str, if_so: When = DUE) -> When:
        return if_so if (seat, kind) in self.due else OUT_OF_TURN


def decisions(state: State) -> list[Decision]:
    offer = _Offers(state)
    found = [] if state.over else [*(_light(offer) if state.light else _full(offer))]
    if turns.missing_facts(state):
        when = offer.when(None, "box_facts")
        found.append(offer("box_facts", None, say("Box facts"), checks.missing_facts, when))
    found += _corrections(offer)
    return sorted(found, key=lambda decision: decision.when)


def _corrections(offer: _Offers) -> Iterator[Decision]:
    state = offer.state
    yield offer("correct_player", None, say("Correct a player"), correcting.player, OUT_OF_TURN)
    yield offer("correct_table", None, say("Correct the tracks"), correcting.table, OUT_OF_TURN)
    yield offer("facts", None, say("Change a box fact"), correcting.facts, OUT_OF_TURN)
    yield offer("map", None, say("Describe a region"), correcting.draw_the_map, OUT_OF_TURN)
    if state.light:
        stopped = state.over and not state.counted
        when = OPTIONAL if stopped else offer.when(None, "final_count")
        yield offer("final_count", None, say("Final count"), light.final_count, when)
        return
    yield offer("correct_region", None, say("Correct a region"), correcting.region, OUT_OF_TURN)
    if state.stage is Stage.SETUP:
        yield offer("join", None, say("Join a game in progress"), correcting.join, OUT_OF_TURN)
    if not state.over:
        yield offer("lighten", None, say("Lower tracking to light"), light.lighten, OUT_OF_TURN)


def _light(offer: _Offers) -> Iterator[Decision]:
    phase, open_ = offer.state.phase, offer.when(None, "checks", OPTIONAL)
    title, heading = say("End-of-turn checks"), say("The checks of turn {n}", n=offer.state.turn)
    yield offer("checks", None, title, light.sheet, offer.when(None, "checks"), heading=heading)
    yield offer("skirmish", None, say("Battle"), light.skirmish, open_, key="F")
    when = OUT_OF_TURN if phase is Phase.INVASION else open_
    yield offer("bombing", None, say("Bomb attack"), light.bombing, when, key="B")
    when = OUT_OF_TURN if phase is Phase.GOVERNMENT else open_
    yield offer("speech", None, say("Speech"), light.speech, when, key="N")


def _full(offer: _Offers) -> Iterator[Decision]:
    state = offer.state
    yield from _of_the_table(offer)
    for colour in state.order:
        yield from _of_a_player(offer, colour)
    deals = [*_sales(offer, oil.may_sell(state) if not turns.interruption(state) else [])]
    if (state.to_act, "action") in offer.due and state.to_act:
        actor, made = state.to_act, state.players[state.to_act].actions
        heading = say("{player}: action {n}", player=state.name(actor), n=made + 1)
        fill = partial(spaces.outlook, actor)
        more = {"heading": heading, "on": SPACES, "only": "laptop"}
        yield offer("action", actor, say("Action"), fill, DUE, **more)
        yield from _spaces(offer, actor, DUE)
    elif state.last_actor and (state.last_actor, "move") in offer.due:
        # The next player's action says that the last one moves no further.
        halted = _Offers(state, moves.Halt(player=state.last_actor))
        if (next_up := halted.state.to_act) and halted.state.stage is Stage.ACTIONS:
            later = [*_spaces(halted, next_up, OPTIONAL)]
            if next_up is not state.last_actor:
                later += _sales(halted, [next_up])
            yield from (replace(each, only="laptop") for each in later)
    yield from deals
    offered = {each.address for each in deals}
    for colour in state.order:
        if state.players[colour].oil and f"{colour}:sell_all" not in offered:
            yield offer(
                "sell_any", colour, say("Sell oil"), partial(dealing.sell, colour), OUT_OF_TURN
            )


def _spaces(offer: _Offers, colour: Colour, when: When) -> Iterator[Decision]:
    player = offer.state.name(colour)
    for space in spaces.choices(offer.state, colour):
        fill, timing = partial(spaces.take, colour, space), when if space.free else OUT_OF_TURN
        yield offer(
            space.id,
            colour,
            space.title,
            fill,
            timing,
            kind="action",
            key=space.key,
            on=SPACES,
            heading=joined((player, space.row_name)),
            in_row=space.in_row,
        )


def _sales(offer: _Offers, sellers: list[Colour]) -> Iterator[Decision]:
    state = offer.state
    for colour in sellers:
        if barrels := state.players[colour].oil:
            title = say(
                "Sell {barrels} for {amount}",
                barrels=components.barrels(barrels),
                amount=components.dollars(barrels * state.price),
            )
            fill, own = partial(dealing.sell_all, colour), colour is _in_turn(state)
            yield offer(
                "sell_all", colour, title, fill, OPTIONAL, kind="sell", key="S" if own else None
            )
        if barrels > 1:
            yield offer("sell", colour, say("Sell some"), partial(dealing.sell, colour), OPTIONAL)


def _in_turn(state: State) -> Colour | None:
    return None if state.moves_left or state.stage is not Stage.ACTIONS else state.to_act


def _of_the_table(offer: _Offers) -> Iterator[Decision]:
    state = offer.state
    if state.unreinforced:
        when = offer.when(None, "reinforce")
        yield offer("reinforce", None, say("Reinforcements"), fighting.reinforce, when)
    if any(region.in_conflict for region in state.regions.values()):
        yield offer("battle", None, say("Battle"), fighting.battle, offer.when(None, "battle"))
    steps = {"check_pacifism": Stage.PACIFISM, "set_price": Stage.PRICE, "next_turn": Stage.ORDER}
    for kind, stage in steps.items():
        if (None, kind) in offer.due:
            yield offer("checks", None, say("End-of-turn checks"), checks.sheet, DUE, kind=kind)
        else:
            yield offer(
                kind, None, components.STEPS[stage], partial(checks.one_check, stage), OUT_OF_TURN
            )


def _of_a_player(offer: _Offers, colour: Colour) -> Iterator[Decision]:
    state, player = offer.state, offer.state.players[colour]

    def own(id: str, title: Text, fill: Callable[..., None], when: When, **more: Any) -> Decision:
        return offer(id, colour, title, partial(fill, colour), when, **more)

    def due(kind: str, title: Text, fill: Callable[..., None]) -> Decision:
        return own(kind, title, fill, offer.when(colour, kind))

    yield due("muster", say("Opening purchases"), marching.muster)
    yield own("any_action", say("Any action"), spaces.take_any, OUT_OF_TURN)
    if oil.wells(state, colour):
        when = offer.when(colour, "action", OPTIONAL)
        title = say("Produce in some regions only")
        heading, pump = joined((state.name(colour), say("Production"))), spaces.produce_in_part
        yield own("produce_some", title, pump, when, kind="action", on="more", heading=heading)
    moving = offer.when(colour, "move", OPTIONAL)
    yield due("move", say("Moves"), marching.march)
    if retreats.fronts(state, colour):
        when = moving if retreats.refuges(state) else OUT_OF_TURN
        yield own("retreat", say("Retreat"), marching.retreat, when, kind="move", key="R")
    if player.border_troops:
        yield own("withdraw", say("Send home"), marching.withdraw, moving, kind="move", key="W")
    if movement.origins(state, colour):
        called = support.calls(state, colour) and not turns.holds_up_support(state)
        fill = partial(marching.march, helping=True)
        yield own("support", say("Support"), fill, When.REPLY if called else OUT_OF_TURN)
    title, when = say("Rebels"), offer.when(colour, "rebels")
    heading = joined((state.name(colour), title))
    yield own("rebels", title, fighting.lead_rebels, when, heading=heading)
    if player.rebel_strength and bombs.targets_by_region(state, colour):
        when = offer.when(colour, "rebels", OPTIONAL) if player.rebels_inside else OUT_OF_TURN
        yield own(
            "attack",
            say("Find a target"),
            fighting.attack,
            when,
            kind="rebels",
            key="B",
        )
    if state.damage and state.damage.owner is colour:
        yield due("repair", say("Repair"), fighting.repair)
    if player.owes:
        yield due("pay_fine", say("Pay the fine"), checks.pay_fine)
    yield due("collect", say("Oil collection"), checks.collect)
    # One chip is enough on the laptop, where a trade has both its sides.
    first = next((seat for seat, _ in turns.due(state) if seat), state.last_actor)
    more = {"key": "E"} if colour is first else {"on": "more"}
    when = OUT_OF_TURN if turns.interruption(state) else OPTIONAL
    yield own("trade", say("Trade"), dealing.trade, when, **more)
