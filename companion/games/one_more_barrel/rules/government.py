"""The extra production under the provisional government."""

from decimal import Decimal
from math import ceil

from companion.engine.text import say
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import IDLE_REGION_FINE, Colour, government_half
from companion.games.one_more_barrel.ledger import Ledger


def produce_for_government(ledger: Ledger) -> None:
    state, total = ledger.state, ledger.state.government_oil
    idle = []
    for colour in state.order:
        for region in state.held_by(colour):
            if state.can_produce(region):
                half = government_half(state.output(region)[0])
                ledger.stock(region.name, "oil", half, say("extra production"))
                ledger.stock(region.name, "logistics", -1)
                total += half
            else:
                idle.append((colour, region.name))
    ledger.changed(say("Government"), say("barrels"), state.government_oil, total)
    ledger.set(government_oil=total)
    for colour, name in idle:
        _penalize(ledger, colour, name)


def _penalize(ledger: Ledger, colour: Colour, region: str) -> None:
    state, cause = ledger.state, say("{region} produced nothing", region=region)
    player, owned = state.players[colour], state.barrels(colour)
    if player.influence:
        ledger.shift(colour, "influence", -1, cause)
    elif player.can_pay(IDLE_REGION_FINE):
        ledger.pay(colour, IDLE_REGION_FINE, cause)
    else:
        due = ceil(IDLE_REGION_FINE / state.price) if state.price else owned + 1
        name = state.name(colour)
        if owned:
            ledger.note(say("{player} pays in oil ({cause})", player=name, cause=cause))
            ledger.give_up_oil(colour, min(due, owned))
        if due > owned:
            rest = IDLE_REGION_FINE - owned * state.price
            in_cash = say(
                "{player} pays {amount}, or what cash there is ({cause})",
                player=name,
                amount=components.dollars(rest),
                cause=cause,
            )
            ledger.note(in_cash, on_board=True)
            ledger.set_money(colour, player.money - max(Decimal(0), min(rest, player.money)))
