"""What each card does. The replies that cancel a whole move are in rules.py."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.text import say
from companion.games.defcon.components import BLESSED_BOX, CONSCRIPTS, Card, Item, Nobody, Phase
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard, Target
from companion.games.defcon.rules import aggression, land, outcomes, supplies, turns
from companion.games.defcon.rules.cards import meaning

OWN_REPUTATION = {Card.NOBEL_PRIZE: 2, Card.PROPAGANDA: 1}
VICTIM_REPUTATION = {
    Card.INTERNATIONAL_COURT: -1,
    Card.EXCOMMUNICATION: -1,
    Card.CHEMICAL_SCANDAL: -2,
}


def play(ledger: Ledger, move: PlayCard) -> None:
    if move.card in _EFFECTS:
        # Worked out even when countered, so that a move that names too little is always refused.
        _EFFECTS[move.card](Ledger(ledger.state) if move.countered else ledger, move)
    if move.countered:
        ledger.note(say("{card} is cancelled.", card=move.card.label))


# Reputation


def _acclaim(ledger: Ledger, move: PlayCard) -> None:
    ledger.shift_reputation(move.power, OWN_REPUTATION[move.card], move.card.label)


def _disgrace(ledger: Ledger, move: PlayCard) -> None:
    victim = meaning.victim_of(move)
    if move.card is Card.EXCOMMUNICATION:
        ledger.discard(Card.BLESSING, victim)
    ledger.shift_reputation(victim, VICTIM_REPUTATION[move.card], move.card.label)


def _blessing(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, move.power)
    lift = max(0, BLESSED_BOX - ledger.state.reputation(move.power))
    ledger.shift_reputation(move.power, lift, move.card.label)


# Preparation and Investment


def _afflict(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, meaning.victim_of(move))


def _trade_agreement(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, move.power)
    if ledger.state.phase is Phase.INVESTMENT and move.power in ledger.state.finished:
        ledger.set_basket(move.power, reopened=True)


def _censorship(ledger: Ledger, move: PlayCard) -> None:
    if effect := meaning.unrest(ledger.state, move.power):
        effects = list(ledger.state.effects)
        effects.remove(effect)
        ledger.set(effects=tuple(effects))


def _security_council(ledger: Ledger, move: PlayCard) -> None:
    """The current turn finishes; those yet to play then follow the new order."""
    if set(move.order) != set(ledger.state.order):
        raise meaning.unnamed(move, say("every power, in the new order"))
    ledger.set(order=move.order)


# Attacks


def _pretext(ledger: Ledger, move: PlayCard) -> None:
    """It covers the attack just made if that cost aggression, and otherwise the next."""
    if not aggression.excuse(ledger, move.power, move.card):
        ledger.bind(move.card, move.power)


def _airborne_troops(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, move.power)


def _extra_dice(ledger: Ledger, move: PlayCard) -> None:
    battle, raid = ledger.state.battle, move.card is Card.AIR_RAID
    side = battle and (battle.power if raid else battle.defender)
    if battle and battle.fight and not battle.at_sea and side is move.power:
        fight = battle.fight
        fight = replace(
            fight, air_raids=fight.air_raids + raid, speeches=fight.speeches + (not raid)
        )
        ledger.set(attack=replace(battle, fight=fight, cards=(*battle.cards, move.card)))
        ledger.note(say("{power} rolls two more dice.", power=move.power.label))
    elif raid:
        ledger.bind(move.card, move.power)


def _assassination_attempt(ledger: Ledger, move: PlayCard) -> None:
    victim, battle = meaning.victim_of(move), ledger.state.battle
    opening = battle and battle.fight and not battle.fight.exchanges and not battle.at_sea
    if (
        battle
        and battle.fight
        and opening
        and (battle.power, battle.defender) == (move.power, victim)
    ):
        ledger.note(say("The capital gives no dice in this battle."))
        outcomes.carry_on(ledger, replace(battle, fight=replace(battle.fight, capital=False)))
    else:
        ledger.bind(move.card, victim, move.power)


def _dunkirk(ledger: Ledger, move: PlayCard) -> None:
    if attack := meaning.failed_attack(ledger.state, move.power):
        ledger.add_forces(move.power, transit=attack.lost)
        ledger.set(
            attack=replace(attack, lost=0, spare=attack.sent, cards=(*attack.cards, move.card))
        )
        ledger.note(
            say("Every troop of that attack goes to transit, the fallen too."), on_board=True
        )


def _maginot_line(ledger: Ledger, move: PlayCard) -> None:
    attacker, battle = meaning.invader(ledger.state, move), ledger.state.battle
    if attacker is None:
        return
    ledger.bind(move.card, attacker, move.power)
    # The next link of a chain is often declared before the defender can speak.
    unrolled = battle and battle.chained and battle.fight and not battle.fight.exchanges
    if battle and unrolled and (battle.power, battle.defender) == (attacker, move.power):
        aggression.excuse(ledger, attacker, Card.CASUS_BELLI)
        turns.break_off(ledger)


# Pieces


def _conscription(ledger: Ledger, move: PlayCard) -> None:
    reserve = supplies.in_reserve(ledger.state, move.power, Item.TROOP)
    if troops := CONSCRIPTS if reserve is None else max(0, min(CONSCRIPTS, reserve)):
        ledger.add_forces(move.power, barracks=troops)
        text = say("Put {troops} in the barracks.", troops=Item.TROOP.counted(troops))
        ledger.note(text, on_board=True)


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


def _infiltration(ledger: Ledger, move: PlayCard) -> None:
    victim, item = meaning.victim_of(move), meaning.loot(move)
    if item is Item.FORTIFICATION:
        ledger.add_forces(victim, forts=-1)
        ledger.note(say("The fortification goes back to the reserve."), on_board=True)
        return
    stock = "nuclear_missiles" if item is Item.NUCLEAR_MISSILE else "conventional_missiles"
    ledger.add(victim, **{stock: -1})
    ledger.add(move.power, **{stock: 1})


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


# Land


def _eco_city(ledger: Ledger, move: PlayCard) -> None:
    ledger.add(move.power, eco_cities=1)


def _government_transfer(ledger: Ledger, move: PlayCard) -> None:
    state, power = ledger.state, move.power
    movable = state.capitals_of(power, trophies=False)
    owner = move.capital or (power if power in movable else next(iter(movable), None))
    if owner is None or owner not in movable:
        raise meaning.unnamed(move, say("a capital on its player’s land"))
    if move.colour:
        land.locate(state, Target(holder=power, colour=move.colour))
    land.place_capital(ledger, owner, power, move.colour)
    text = say("Move the capital of {owner} to another territory.", owner=owner.label)
    ledger.note(text, on_board=True)


def _peacekeeping(ledger: Ledger, move: PlayCard) -> None:
    target = meaning.territory(ledger.state, move)
    _evacuate(ledger, move, target)
    land.hand_over(ledger, target, Nobody.NEUTRAL)
    if target.printed:
        neutral = Target(holder=Nobody.NEUTRAL, colour=target.printed, capitals=target.capitals)
        ledger.set(closed=(*ledger.state.closed, neutral))
    text = say(
        "The territory is neutral: {power} moves its troops away, and any fortification goes.",
        power=target.holder.label,
    )
    ledger.note(text, on_board=True)


def _ultimatum(ledger: Ledger, move: PlayCard) -> None:
    target = meaning.territory(ledger.state, move)
    if move.result is None:
        raise meaning.unnamed(move, say("the answer, accepted or refused"))
    if move.result == "refused":
        ledger.shift_reputation(move.power, -1, move.card.label)
    elif target.power:
        _evacuate(ledger, move, target)
        land.hand_over(ledger, target, move.power)
        ledger.shift_reputation(target.power, 2, move.card.label)
        text = say(
            "{power} takes its troops back to barracks, and any fortification goes.",
            power=target.power.label,
        )
        ledger.note(text, on_board=True)


def _evacuate(ledger: Ledger, move: PlayCard, target: Target) -> None:
    usual = supplies.usual_garrison(ledger.state, target.power)
    troops = usual if move.troops is None else move.troops
    ledger.add_forces(target.holder, board=-troops, barracks=troops, forts=-move.fort)


_EFFECTS: dict[Card, Callable[[Ledger, PlayCard], None]] = {
    **dict.fromkeys(OWN_REPUTATION, _acclaim),
    **dict.fromkeys(VICTIM_REPUTATION, _disgrace),
    **dict.fromkeys((Card.COUP, Card.SPECULATIVE_BUBBLE, Card.EMBARGO, Card.REVOLUTION), _afflict),
    **dict.fromkeys((Card.CASUS_BELLI, Card.ACCIDENTAL_STRIKE), _pretext),
    **dict.fromkeys((Card.AIR_RAID, Card.PARLIAMENT_SPEECH), _extra_dice),
    Card.BLESSING: _blessing,
    Card.TRADE_AGREEMENT: _trade_agreement,
    Card.CENSORSHIP: _censorship,
    Card.SECURITY_COUNCIL: _security_council,
    Card.AIRBORNE_TROOPS: _airborne_troops,
    Card.ASSASSINATION_ATTEMPT: _assassination_attempt,
    Card.DUNKIRK: _dunkirk,
    Card.MAGINOT_LINE: _maginot_line,
    Card.CONSCRIPTION: _conscription,
    Card.SUBMARINE_FLEET: _submarine_fleet,
    Card.ESPIONAGE: _espionage,
    Card.INFILTRATION: _infiltration,
    Card.TREASON: _treason,
    Card.ECO_CITY: _eco_city,
    Card.GOVERNMENT_TRANSFER: _government_transfer,
    Card.PEACEKEEPING: _peacekeeping,
    Card.ULTIMATUM: _ultimatum,
}
