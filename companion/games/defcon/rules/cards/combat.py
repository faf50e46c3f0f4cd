"""Cards that go with an attack, or answer one."""

from dataclasses import replace

from companion.engine.text import say
from companion.games.defcon.components import Card, Item
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules import aggression, outcomes, replies, supplies, turns
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.rules.cards.timing import CardRule, Objections, against
from companion.games.defcon.state import Attack, Outcome, State


def _check_reply(state: State, move: PlayCard) -> Objections:
    if not replies.answered(state, move):
        text = say(
            "{card} has nothing to answer. For an earlier move, use “Countered by…” in the log.",
            card=move.card.label,
        )
        yield against(move, "nothing_to_answer", text)


def _pretext(ledger: Ledger, move: PlayCard) -> None:
    """It covers the attack just made if that cost aggression, and otherwise the next."""
    if not aggression.excuse(ledger, move.power, move.card):
        ledger.bind(move.card, move.power)
    elif battle := ledger.state.battle:
        ledger.set(attack=replace(battle, charged=False))


def _airborne_troops(ledger: Ledger, move: PlayCard) -> None:
    ledger.bind(move.card, move.power)


def _check_speech(state: State, move: PlayCard) -> Objections:
    attack = state.attack
    ongoing = attack and (state.battle or attack.fight is None or replies.answered(state, move))
    if not (attack and ongoing and attack.target and attack.defender is move.power):
        text = say("{power} is not defending a territory.", power=move.power.label)
        yield against(move, "not_defending", text)
    elif move.power in state.finished:
        text = say("Only a defender that has not passed can make a Speech to Parliament.")
        yield against(move, "passed", text)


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
    aimed = battle and battle.target and (battle.power, battle.defender) == (move.power, victim)
    if aimed and battle and battle.fight and not battle.fight.exchanges:
        ledger.note(say("The capital gives no dice in this battle."))
        outcomes.carry_on(ledger, replace(battle, fight=replace(battle.fight, capital=False)))
    else:
        ledger.bind(move.card, victim, move.power)


def _check_dunkirk(state: State, move: PlayCard) -> Objections:
    attack = meaning.failed_attack(state, move.power)
    if attack is None:
        text = say("Dunkirk follows one’s own failed land attack.")
        yield against(move, "no_failure", text)
    elif attack.outcome is Outcome.RETREATED or _had_survivors(attack):
        yield against(move, "retreated", say("A retreat does not count as a failed attack."))


def _had_survivors(attack: Attack) -> bool:
    """An attack recorded as held was a retreat if its losses leave anybody alive."""
    counted = attack.spare is not None and not attack.losses_due
    return counted and Card.DUNKIRK not in attack.cards and attack.lost < (attack.sent or 0)


def _dunkirk(ledger: Ledger, move: PlayCard) -> None:
    attack = meaning.failed_attack(ledger.state, move.power)
    if attack is None:
        return
    back, reserve = attack.lost, supplies.in_reserve(ledger.state, move.power, Item.TROOP)
    if reserve is not None and ledger.state.version.dunkirk_within_reserve:
        back = max(0, min(back, reserve))
    ledger.add_forces(move.power, transit=back)
    ledger.set(attack=replace(attack, lost=0, spare=attack.sent, cards=(*attack.cards, move.card)))
    if back < attack.lost:
        text = say(
            "Only the fallen that are still in the reserve go to transit: {troops}.",
            troops=Item.TROOP.counted(back),
        )
    else:
        text = say("Every troop of that attack goes to transit, the fallen too.")
    ledger.note(text, on_board=True)


def _check_maginot_line(state: State, move: PlayCard) -> Objections:
    if (meaning.invader(state, move), move.power) not in state.conquests:
        text = say("The Maginot Line follows the loss of a territory to that power’s land attack.")
        yield against(move, "no_loss", text)


def _maginot_line(ledger: Ledger, move: PlayCard) -> None:
    """The invader's next attack is often under way before the defender can speak."""
    attacker, battle = meaning.invader(ledger.state, move), ledger.state.battle
    if attacker is None:
        return
    ledger.bind(move.card, attacker, move.power)
    if not (battle and battle.fight and (battle.power, battle.defender) == (attacker, move.power)):
        return
    if not ledger.state.version.maginot_stops_battle:
        if battle.chained and not battle.fight.exchanges:
            aggression.excuse(ledger, attacker, Card.CASUS_BELLI)
            turns.break_off(ledger)
    elif battle.target and battle.fight.exchanges:
        outcomes.conclude(ledger, battle, Outcome.RETREATED)
    elif battle.target:
        outcomes.call_off(ledger, battle)


RULES = {
    # rules/replies.py takes the answered move back.
    **dict.fromkeys(
        (Card.COUNTER_ESPIONAGE, Card.MISSILE_DEFENCE, Card.SOLIDARITY),
        CardRule(check=_check_reply),
    ),
    **dict.fromkeys((Card.CASUS_BELLI, Card.ACCIDENTAL_STRIKE), CardRule(_pretext)),
    Card.AIRBORNE_TROOPS: CardRule(_airborne_troops),
    Card.AIR_RAID: CardRule(_extra_dice),
    Card.PARLIAMENT_SPEECH: CardRule(_extra_dice, _check_speech),
    Card.ASSASSINATION_ATTEMPT: CardRule(_assassination_attempt),
    Card.DUNKIRK: CardRule(_dunkirk, _check_dunkirk),
    Card.MAGINOT_LINE: CardRule(_maginot_line, _check_maginot_line),
}
