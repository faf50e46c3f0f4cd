"""What each card does. The replies that cancel a whole move are in rules.py."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.text import say
from companion.games.defcon import aggression, land, outcomes, supplies, turns
from companion.games.defcon.cards import meaning
from companion.games.defcon.cards.catalogue import BLESSED_BOX, CONSCRIPTS, Card
from companion.games.defcon.components import Item, Nobody, Phase
from companion.games.defcon.draft import Draft
from companion.games.defcon.moves import PlayCard, Target

OWN_REPUTATION = {Card.NOBEL_PRIZE: 2, Card.PROPAGANDA: 1}
VICTIM_REPUTATION = {
    Card.INTERNATIONAL_COURT: -1,
    Card.EXCOMMUNICATION: -1,
    Card.CHEMICAL_SCANDAL: -2,
}


def play(draft: Draft, move: PlayCard) -> None:
    if move.card in _EFFECTS:
        # Worked out even when countered, so that a move that names too little is always refused.
        _EFFECTS[move.card](Draft(draft.state) if move.countered else draft, move)
    if move.countered:
        draft.note(say("{card} is cancelled.", card=move.card.label))


# Reputation


def _acclaim(draft: Draft, move: PlayCard) -> None:
    draft.shift_reputation(move.power, OWN_REPUTATION[move.card], move.card.label)


def _disgrace(draft: Draft, move: PlayCard) -> None:
    victim = meaning.victim_of(move)
    if move.card is Card.EXCOMMUNICATION:
        draft.discard(Card.BLESSING, victim)
    draft.shift_reputation(victim, VICTIM_REPUTATION[move.card], move.card.label)


def _blessing(draft: Draft, move: PlayCard) -> None:
    draft.bind(move.card, move.power)
    lift = max(0, BLESSED_BOX - draft.state.reputation(move.power))
    draft.shift_reputation(move.power, lift, move.card.label)


# Preparation and Investment


def _afflict(draft: Draft, move: PlayCard) -> None:
    draft.bind(move.card, meaning.victim_of(move))


def _trade_agreement(draft: Draft, move: PlayCard) -> None:
    draft.bind(move.card, move.power)
    if draft.state.phase is Phase.INVESTMENT and move.power in draft.state.finished:
        draft.set_basket(move.power, reopened=True)


def _censorship(draft: Draft, move: PlayCard) -> None:
    if effect := meaning.unrest(draft.state, move.power):
        effects = list(draft.state.effects)
        effects.remove(effect)
        draft.set(effects=tuple(effects))


def _security_council(draft: Draft, move: PlayCard) -> None:
    """The current turn finishes; those yet to play then follow the new order."""
    if set(move.order) != set(draft.state.order):
        raise meaning.unnamed(move, say("every power, in the new order"))
    draft.set(order=move.order)


# Attacks


def _pretext(draft: Draft, move: PlayCard) -> None:
    """It covers the attack just made if that cost aggression, and otherwise the next."""
    if not aggression.excuse(draft, move.power, move.card):
        draft.bind(move.card, move.power)


def _airborne_troops(draft: Draft, move: PlayCard) -> None:
    draft.bind(move.card, move.power)


def _extra_dice(draft: Draft, move: PlayCard) -> None:
    battle, raid = draft.state.battle, move.card is Card.AIR_RAID
    side = battle and (battle.power if raid else battle.defender)
    if battle and battle.fight and not battle.at_sea and side is move.power:
        fight = battle.fight
        fight = replace(
            fight, air_raids=fight.air_raids + raid, speeches=fight.speeches + (not raid)
        )
        draft.set(attack=replace(battle, fight=fight, cards=(*battle.cards, move.card)))
        draft.note(say("{power} rolls two more dice.", power=move.power.label))
    elif raid:
        draft.bind(move.card, move.power)


def _assassination_attempt(draft: Draft, move: PlayCard) -> None:
    victim, battle = meaning.victim_of(move), draft.state.battle
    opening = battle and battle.fight and not battle.fight.exchanges and not battle.at_sea
    if (
        battle
        and battle.fight
        and opening
        and (battle.power, battle.defender) == (move.power, victim)
    ):
        draft.note(say("The capital gives no dice in this battle."))
        outcomes.carry_on(draft, replace(battle, fight=replace(battle.fight, capital=False)))
    else:
        draft.bind(move.card, victim, move.power)


def _dunkirk(draft: Draft, move: PlayCard) -> None:
    if attack := meaning.failed_attack(draft.state, move.power):
        draft.add_forces(move.power, transit=attack.lost)
        draft.set(
            attack=replace(attack, lost=0, spare=attack.sent, cards=(*attack.cards, move.card))
        )
        draft.note(
            say("Every troop of that attack goes to transit, the fallen too."), on_board=True
        )


def _maginot_line(draft: Draft, move: PlayCard) -> None:
    attacker, battle = meaning.invader(draft.state, move), draft.state.battle
    if attacker is None:
        return
    draft.bind(move.card, attacker, move.power)
    # The next link of a chain is often declared before the defender can speak.
    unrolled = battle and battle.chained and battle.fight and not battle.fight.exchanges
    if battle and unrolled and (battle.power, battle.defender) == (attacker, move.power):
        aggression.excuse(draft, attacker, Card.CASUS_BELLI)
        turns.break_off(draft)


# Pieces


def _conscription(draft: Draft, move: PlayCard) -> None:
    reserve = supplies.in_reserve(draft.state, move.power, Item.TROOP)
    if troops := CONSCRIPTS if reserve is None else max(0, min(CONSCRIPTS, reserve)):
        draft.add_forces(move.power, barracks=troops)
        text = say("Put {troops} in the barracks.", troops=Item.TROOP.counted(troops))
        draft.note(text, on_board=True)


def _submarine_fleet(draft: Draft, move: PlayCard) -> None:
    draft.add_forces(move.power, fleets=1)
    draft.note(say("Put a fleet in any sea zone that no rival holds."), on_board=True)


def _espionage(draft: Draft, move: PlayCard) -> None:
    name = meaning.victim_of(move).label
    if move.choice == "look":
        draft.note(say("{power} shows its hand to the spy.", power=name))
    elif move.choice == "discard":
        draft.note(say("{power} discards one card at random.", power=name))
    else:
        draft.note(say("{power} shows its hand or discards at random: the spy picks.", power=name))


def _infiltration(draft: Draft, move: PlayCard) -> None:
    victim, item = meaning.victim_of(move), meaning.loot(move)
    if item is Item.FORTIFICATION:
        draft.add_forces(victim, forts=-1)
        draft.note(say("The fortification goes back to the reserve."), on_board=True)
        return
    stock = "nuclear_missiles" if item is Item.NUCLEAR_MISSILE else "conventional_missiles"
    draft.add(victim, **{stock: -1})
    draft.add(move.power, **{stock: 1})


def _treason(draft: Draft, move: PlayCard) -> None:
    if draft.state.options.track_forces and not meaning.traitors(move):
        raise meaning.unnamed(move, say("the troops that it removes"))
    for traitor in meaning.traitors(move):
        draft.add_forces(traitor.victim, **{str(traitor.place): -1})
        attack = draft.state.attack
        forces = draft.state.powers[traitor.victim].forces
        if attack and forces and attack.power is traitor.victim and attack.spare:
            draft.set(attack=replace(attack, spare=min(attack.spare, forces.transit)))
    draft.note(say("The chosen troops go back to their reserve."), on_board=True)


# Land


def _eco_city(draft: Draft, move: PlayCard) -> None:
    draft.add(move.power, eco_cities=1)


def _government_transfer(draft: Draft, move: PlayCard) -> None:
    state, power = draft.state, move.power
    movable = state.capitals_of(power, trophies=False)
    owner = move.capital or (power if power in movable else next(iter(movable), None))
    if owner is None or owner not in movable:
        raise meaning.unnamed(move, say("a capital on its player’s land"))
    if move.colour:
        land.locate(state, Target(holder=power, colour=move.colour))
    land.place_capital(draft, owner, power, move.colour)
    text = say("Move the capital of {owner} to another territory.", owner=owner.label)
    draft.note(text, on_board=True)


def _peacekeeping(draft: Draft, move: PlayCard) -> None:
    target = meaning.territory(draft.state, move)
    _evacuate(draft, move, target)
    land.hand_over(draft, target, Nobody.NEUTRAL)
    if target.printed:
        neutral = Target(holder=Nobody.NEUTRAL, colour=target.printed, capitals=target.capitals)
        draft.set(closed=(*draft.state.closed, neutral))
    text = say(
        "The territory is neutral: {power} moves its troops away, and any fortification goes.",
        power=target.holder.label,
    )
    draft.note(text, on_board=True)


def _ultimatum(draft: Draft, move: PlayCard) -> None:
    target = meaning.territory(draft.state, move)
    if move.result is None:
        raise meaning.unnamed(move, say("the answer, accepted or refused"))
    if move.result == "refused":
        draft.shift_reputation(move.power, -1, move.card.label)
    elif target.power:
        _evacuate(draft, move, target)
        land.hand_over(draft, target, move.power)
        draft.shift_reputation(target.power, 2, move.card.label)
        text = say(
            "{power} takes its troops back to barracks, and any fortification goes.",
            power=target.power.label,
        )
        draft.note(text, on_board=True)


def _evacuate(draft: Draft, move: PlayCard, target: Target) -> None:
    usual = supplies.usual_garrison(draft.state, target.power)
    troops = usual if move.troops is None else move.troops
    draft.add_forces(target.holder, board=-troops, barracks=troops, forts=-move.fort)


_EFFECTS: dict[Card, Callable[[Draft, PlayCard], None]] = {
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
