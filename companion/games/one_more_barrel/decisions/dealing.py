"""Selling and trading, which cost no action."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from companion.engine.box_facts import BoxFact
from companion.engine.form_parts import Option
from companion.engine.text import Text, joined, say, verbatim
from companion.games.one_more_barrel import components, moves
from companion.games.one_more_barrel.components import BORDER, LOGISTICS, Colour
from companion.games.one_more_barrel.decisions.gesture import MOST, Gesture, places
from companion.games.one_more_barrel.rules import trades


def sell_all(colour: Colour, gesture: Gesture) -> None:
    barrels = min(gesture.state.players[colour].oil, moves.MOST_BARRELS)
    gesture.finish(say("Sell"), moves.Sell(player=colour, barrels=barrels), at_once=True)


def sell(colour: Colour, gesture: Gesture) -> None:
    state = gesture.state
    options = [
        Option(n, verbatim(n), tag=components.dollars(n * state.price))
        for n in range(1, min(state.players[colour].oil, moves.MOST_BARRELS) + 1)
    ]
    barrels = gesture.form.pick("barrels", say("Barrels"), options)
    gesture.finish(say("Sell"), moves.Sell(player=colour, barrels=barrels or 0), at_once=True)


def dollars(
    gesture: Gesture, id: str, label: Text, least: int = 0, *, optional: bool = True
) -> Decimal | None:
    """An amount that may have cents."""
    typed = gesture.form.fact(
        BoxFact(id, label, least, moves.MOST_MONEY, decimal=True), optional=optional
    )
    return None if typed is None else Decimal(typed)


def trade(colour: Colour, gesture: Gesture) -> None:
    """A phone enters what its own seat gives; the laptop both sides."""
    state = gesture.state
    gifts = []
    if other := gesture.form.pick("to", say("With"), _partners(colour, gesture)):
        gifts.append(_gift("", colour, other, gesture))
        if gesture.form.context.phone is None:
            gifts.append(_gift("back.", other, colour, gesture))
    gesture.finish(say("Trade"), *trades.in_order(state, filter(None, gifts)), ready=any(gifts))


def _partners(colour: Colour, gesture: Gesture) -> Iterator[Option[Colour]]:
    """The laptop must not tell who has cash, so it vouches only for what is on the table.

    Any other partner is dimmed, rich or penniless, until chosen and given terms to judge.
    """
    state, form = gesture.state, gesture.form
    open_to_all = form.context.phone is not None or trades.has_goods(state, colour)
    has_terms = any(answer for id, answer in form.answers.items() if id != "to")
    for option in gesture.people(other for other in state.order if other is not colour):
        under_way = has_terms and form.answers.get("to") == option.id
        if open_to_all or under_way or trades.has_goods(state, option.value):
            yield option
        else:
            hint = say("Nothing on the table can be traded. Choose this player to enter a sum.")
            yield replace(option, legal=False, unsure=True, hint=hint, tag=say("money only"))


def _gift(side: str, giver: Colour, taker: Colour, gesture: Gesture) -> moves.Give | None:
    state, form = gesture.state, gesture.form
    form.note(joined((state.name(giver), state.name(taker)), " → "), "heading")
    own, theirs = ([region.name for region in state.held_by(c)] for c in (giver, taker))
    with form.line():
        money = dollars(gesture, f"{side}money", say("Money")) or Decimal(0)
        barrels = form.amount(f"{side}barrels", say("Barrels"), 0, state.players[giver].oil, 0)
        stock = max(state.logistics_at(giver, name) for name in (BORDER, *own))
        logistics = form.amount(f"{side}logistics", LOGISTICS, 0, MOST, 0, allowed=stock)
    origin = destination = region = None
    if logistics:
        stocked = [name for name in (BORDER, *own) if state.logistics_at(giver, name)]
        origin = form.pick(f"{side}origin", say("From"), places(stocked), next(iter(stocked), None))
        destination = form.pick(f"{side}destination", say("To"), places((BORDER, *theirs)), BORDER)
    if own:
        region = form.pick(f"{side}region", say("Region"), places(own), optional=True)
    if not (money or barrels or logistics or region):
        return None
    return moves.Give(
        player=giver,
        to=taker,
        money=money,
        barrels=barrels,
        logistics=logistics,
        origin=origin or BORDER,
        destination=destination or BORDER,
        region=region,
    )
