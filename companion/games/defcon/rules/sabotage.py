"""Sabotage: one box of reputation, once a round for each saboteur and victim."""

from collections.abc import Iterator

from companion.engine.errors import Objection
from companion.engine.text import say
from companion.games.defcon.components import Item, Phase, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Sabotage
from companion.games.defcon.rules import supplies, turns
from companion.games.defcon.state import State


def victims(state: State, power: Power) -> list[Power]:
    """Whom it may sabotage now."""
    rivals = state.rivals(power) if state.powers[power].sabotage_tokens else ()
    return [r for r in rivals if not any(check(state, Sabotage(power=power, victim=r)))]


def check(state: State, move: Sabotage) -> Iterator[Objection]:
    if state.options.sabotage_uses_turn:
        yield from turns.may_act(state, move.power)
    else:
        yield from turns.in_turn(state, move.power, Phase.CONFLICT, free=True)
    yield from turns.not_oneself(move.power, move.victim, "sabotage")
    yield from supplies.owns(state, move.power, Item.SABOTAGE, 1, "sabotage")
    if move.victim in state.powers[move.power].sabotaged:
        text = say(
            "{power} has already sabotaged {victim} in this round.",
            power=move.power.label,
            victim=move.victim.label,
        )
        yield Objection("sabotaged_twice", text, "sabotage")


def sabotage(ledger: Ledger, move: Sabotage) -> None:
    power = move.power
    turns.begin_turn(ledger, power)
    if ledger.state.options.sabotage_uses_turn:
        turns.begin_action(ledger, power)
        turns.end_action(ledger, power)
    ledger.add(power, sabotage_tokens=-1)
    earlier = ledger.state.powers[power].sabotaged
    ledger.set_power(power, sabotaged=tuple(dict.fromkeys((*earlier, move.victim))))
    if move.countered:
        ledger.note(say("The sabotage fails, and the token is spent."))
    else:
        ledger.shift_reputation(move.victim, -1, say("sabotage"))
