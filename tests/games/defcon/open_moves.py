"""What the rules leave open, found without the forms, to hold each against the other."""

from typing import NamedTuple

from companion.games.defcon.components import Item, Phase
from companion.games.defcon.rules import (
    attacks,
    battle,
    investment,
    land,
    missiles,
    sabotage,
    supplies,
)
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.rules.reorganization import moves_left
from companion.games.defcon.rules.turns import free_to_play


class Prompt(NamedTuple):
    seat: object
    kind: str
    options: tuple = ()


def open_to(state):
    if state.over:
        return []
    found = list(_conflict(state) if state.phase is Phase.CONFLICT else _other_phases(state))
    found += _attack(state)
    for power in state.order:
        if cards := choices.playable(state, power):
            found.append(Prompt(power, "card", tuple(cards)))
    return found


def actions(state, power):
    """The moves that can use its turn in Conflict."""
    reach = attacks.available(state, power) != 0 and land.targets(state, power)
    fleets = [p for p in state.order if not any(supplies.owns(state, p, Item.FLEET, 1, "fleet"))]
    possible = {
        "land_attack": reach,
        "missile": any(land.missile_targets(state, power, k) for k in missiles.kinds(state, power)),
        "naval_attack": supplies.ready_fleets(state, power) != 0 and len(fleets) > 1,
        "sabotage": state.options.sabotage_uses_turn and sabotage.victims(state, power),
        "pass": True,
    }
    return tuple(action for action, allowed in possible.items() if allowed)


def _other_phases(state):
    for power in investment.shoppers(state):
        items = tuple(item for item in Item if investment.can_add(state, power, {}, item))
        yield Prompt(power, "buy", items)
    for power in investment.shoppers(state) or state.acting:
        counted = state.phase is Phase.REORGANIZATION and state.options.track_forces
        if counted and moves_left(state, power):
            yield Prompt(power, "redeploy")
        yield Prompt(power, "done")
    yield Prompt(None, "next_phase")


def _conflict(state):
    if state.turn and not state.battle:
        yield Prompt(state.turn, "action", actions(state, state.turn))
    for power in () if state.options.sabotage_uses_turn else free_to_play(state):
        if victims := sabotage.victims(state, power):
            yield Prompt(power, "free", tuple(victims))


def _attack(state):
    attack = state.attack
    if attack is None:
        return
    if state.battle:
        yield Prompt(attack.power, "exchange")
        if battle.may_retreat(state):
            yield Prompt(attack.power, "retreat")
        if state.hit_faces is None:
            yield Prompt(None, "die", tuple(range(1, 7)))
    if attack.losses_due:
        yield Prompt(attack.power, "losses")
    if spare := battle.may_stay(state):
        yield Prompt(attack.power, "garrison", tuple(range(1, spare + 1)))
    if attacks.chainer(state) and (targets := land.targets(state, attack.power)):
        yield Prompt(attack.power, "chain", tuple(targets))
