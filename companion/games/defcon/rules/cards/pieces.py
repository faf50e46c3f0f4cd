"""Cards that give, take or reveal pieces and cards."""

from dataclasses import replace

from companion.engine.text import say
from companion.games.defcon.components import CONSCRIPTS, TRAITORS, Card, Item
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules import supplies, turns
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.rules.cards.timing import CardRule, Objections, against
from companion.games.defcon.state import State


def _conscription(ledger: Ledger, move: PlayCard) -> None:
    reserve = supplies.in_reserve(ledger.state, move.power, Item.TROOP)
    if troops := CONSCRIPTS if reserve is None else max(0, min(CONSCRIPTS, reserve)):
        ledger.add_forces(move.power, barracks=troops)
        text = say("Put {troops} in the barracks.", troops=Item.TROOP.counted(troops))
        ledger.note(text, on_board=True)


def _check_submarine_fleet(state: State, move: PlayCard) -> Objections:
    return supplies.check(state, move.power, Item.FLEET, 1)


def _submarine_fleet(ledger: Ledger, move: PlayCard) -> None:
    ledger.add_forces(move.power, fleets=1)
    ledger.note(say("Put a fleet in any sea zone that no rival holds."), on_board=True)


def _espionage(ledger: Ledger, move: PlayCard) -> None:
    name = meaning.victim_of(move).label
    if move.choice == "look":
        ledger.note(say("{power} shows its hand to the spy.", power=name))
    elif move.choice == "discard":
        ledger.note(say("{power} discards one card at random.", power=name))
    else:
        ledger.note(say("{power} shows its hand or discards at random: the spy picks.", power=name))


def _check_infiltration(state: State, move: PlayCard) -> Objections:
    victim = meaning.victim_of(move)
    yield from turns.not_oneself(move.power, victim, move.card.topic)
    yield from supplies.owns(state, victim, meaning.loot(move), 1, move.card.topic)


def _infiltration(ledger: Ledger, move: PlayCard) -> None:
    victim, item = meaning.victim_of(move), meaning.loot(move)
    if item is Item.FORTIFICATION:
        ledger.add_forces(victim, forts=-1)
        ledger.note(say("The fortification goes back to the reserve."), on_board=True)
        return
    stock = "nuclear_missiles" if item is Item.NUCLEAR_MISSILE else "conventional_missiles"
    ledger.add(victim, **{stock: -1})
    ledger.add(move.power, **{stock: 1})


def _check_treason(state: State, move: PlayCard) -> Objections:
    traitors = meaning.traitors(move)
    if len(traitors) > TRAITORS:
        yield against(move, "too_many", say("Treason removes two troops."))
    for traitor in dict.fromkeys(traitors):
        yield from turns.not_oneself(move.power, traitor.victim, move.card.topic)
        forces = state.powers[traitor.victim].forces
        if forces and getattr(forces, traitor.place) < traitors.count(traitor):
            text = say("{power} has too few troops there.", power=traitor.victim.label)
            yield against(move, "not_there", text)


def _treason(ledger: Ledger, move: PlayCard) -> None:
    if ledger.state.options.track_forces and not meaning.traitors(move):
        raise meaning.unnamed(move, say("the troops that it removes"))
    for traitor in meaning.traitors(move):
        ledger.add_forces(traitor.victim, **{str(traitor.place): -1})
        attack = ledger.state.attack
        forces = ledger.state.powers[traitor.victim].forces
        if attack and forces and attack.power is traitor.victim and attack.spare:
            ledger.set(attack=replace(attack, spare=min(attack.spare, forces.transit)))
    ledger.note(say("The chosen troops go back to their reserve."), on_board=True)


RULES = {
    Card.CONSCRIPTION: CardRule(_conscription),
    Card.SUBMARINE_FLEET: CardRule(_submarine_fleet, _check_submarine_fleet),
    Card.ESPIONAGE: CardRule(_espionage),
    Card.INFILTRATION: CardRule(_infiltration, _check_infiltration),
    Card.TREASON: CardRule(_treason, _check_treason),
}
