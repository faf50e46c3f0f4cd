"""Declaring an attack by sea."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.errors import Impossible, Objection
from companion.engine.text import Text, say
from companion.games.defcon.components import Item
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import NavalAttack, NavalBattle
from companion.games.defcon.rules import aggression, outcomes, supplies, turns
from companion.games.defcon.state import Attack, Fight, State


def check_naval(state: State, move: NavalAttack | NavalBattle) -> Iterator[Objection]:
    yield from turns.may_act(state, move.power)
    yield from turns.not_oneself(move.power, move.victim, "naval_attack")
    fleets = (move.attackers, move.defenders) if isinstance(move, NavalBattle) else (1, 1)
    for power, count in zip((move.power, move.victim), fleets, strict=True):
        yield from supplies.owns(state, power, Item.FLEET, count, "naval_attack")
    ready = supplies.ready_fleets(state, move.power)
    afloat = supplies.owned(state.powers[move.power], Item.FLEET)
    if ready is not None and ready < fleets[0] <= afloat:
        text = say("Fleets that have retreated cannot attack again in this round.")
        yield Objection("fleets_retreated", text, "naval_attack")


def attack_at_sea(ledger: Ledger, move: NavalAttack | NavalBattle) -> None:
    turns.begin_action(ledger, move.power)
    attack = Attack(move.power, move.victim, None, None)
    if isinstance(move, NavalAttack):
        ledger.set(attack=replace(attack, losses_due=ledger.state.options.track_forces))
        turns.end_action(ledger, move.power)
    elif move.attackers and move.defenders:
        outcomes.carry_on(
            ledger,
            replace(attack, sent=move.attackers, fight=Fight(move.attackers, move.defenders)),
        )
    else:
        raise Impossible(say("A naval battle needs a fleet on each side."))


def advise_naval(_: State, __: NavalAttack | NavalBattle, ___: State) -> Iterator[Text]:
    yield aggression.free(say("a naval attack")).reason
