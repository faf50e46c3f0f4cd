"""Which forms a power is offered now."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.engine.seat_forms import Form, SeatAction
from companion.engine.text import Text, say
from companion.games.defcon.components import Phase, Power
from companion.games.defcon.rules.prompts import prompts
from companion.games.defcon.seats import cards, exchanges, fighting, strikes, upkeep
from companion.games.defcon.state import State

Fill = Callable[[State, Power, Form], None]

# By the kind of prompt, or the action, that each answers. The first on offer opens by itself.
_URGENT: dict[str, tuple[Text, Fill]] = {
    "exchange": (say("Battle"), exchanges.attack),
    "losses": (say("Losses"), fighting.losses),
    "land_attack": (say("Land attack"), fighting.land_attack),
}
_OTHERS: dict[str, tuple[Text, Fill]] = {
    "retreat": (say("Retreat"), exchanges.retreat),
    "chain": (say("Chain the attack"), partial(fighting.land_attack, chained=True)),
    "garrison": (say("Garrison"), fighting.garrison),
    "missile": (say("Missile"), strikes.missile),
    "naval_attack": (say("Naval"), fighting.naval_attack),
    "sabotage": (say("Sabotage"), strikes.sabotage),
    "card": (say("Card"), cards.card),
    "pass": (say("Pass"), upkeep.pass_turn),
}


def seat_actions(state: State, power: Power) -> Iterator[SeatAction]:
    def offer(id: str, title: Text, fill: Fill, *, opens: bool) -> SeatAction:
        return SeatAction(id, title, partial(fill, state, power), opens)

    mine = [prompt for prompt in prompts(state) if prompt.seat == power]
    kinds: set[object] = {"sabotage" if prompt.kind == "free" else prompt.kind for prompt in mine}
    kinds.update(action for prompt in mine if prompt.kind == "action" for action in prompt.options)
    if state.phase is Phase.INITIATIVE:
        yield offer("ready", state.phase.label, upkeep.ready, opens=True)
    # A basket is filled while waiting, and confirmed in turn.
    if state.phase is Phase.INVESTMENT and ("done" in kinds or power not in state.finished):
        yield offer("basket", say("Basket"), upkeep.basket, opens=True)
    elif "done" in kinds:
        yield offer("done", state.phase.label, upkeep.done, opens=True)
    if state.battle and state.battle.defender is power:
        yield offer("defence", say("Battle"), exchanges.defend, opens=True)
    for card in cards.replies(state, power):
        yield SeatAction(
            card.value, card.label, partial(cards.play, state, power, card), urgent=True
        )
    for forms in (_URGENT, _OTHERS):
        for kind, (title, fill) in forms.items():
            if kind in kinds:
                yield offer(kind, title, fill, opens=forms is _URGENT)
