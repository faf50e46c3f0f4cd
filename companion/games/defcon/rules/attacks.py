"""Declaring a land attack, and chaining one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.engine.errors import Impossible, Objection
from companion.engine.text import Text, say
from companion.games.defcon.components import AIRBORNE_LIMIT, Card, Item, Phase, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import (
    Invasion,
    LandAttack,
    LandBattle,
    NavalBattle,
    Target,
)
from companion.games.defcon.rules import aggression, land, lasting, outcomes, supplies, turns
from companion.games.defcon.state import Attack, Fight, Outcome, State

LAND_CARDS = (*lasting.READIED_FOR_LAND, Card.ASSASSINATION_ATTEMPT, Card.PARLIAMENT_SPEECH)
# These follow an attack, so a record may list one with the result that it answers.
_SEQUELS = {"held": Card.DUNKIRK, "taken": Card.MAGINOT_LINE}


def chainer(state: State) -> Power | None:
    """The power whose survivors may attack again at once."""
    attack = fresh_conquest(state)
    return attack.power if attack and _survivors(attack) != 0 else None


def fresh_conquest(state: State) -> Attack | None:
    """The attack just won, while its turn lasts and the winner still holds that land."""
    attack = _conquest(state)
    if attack is None or attack.target is None or state.last_actor is not attack.power:
        return None
    kept = set(attack.target.capitals) <= set(state.capitals_of(attack.power))
    return attack if kept else None


def available(
    state: State, power: Power, chained: bool = False, cards: Sequence[Card] = ()
) -> int | None:
    """The most troops that it can send; None where nobody counts them."""
    attack, forces = _conquest(state), state.powers[power].forces
    if chained and attack and attack.power is power:
        troops = _survivors(attack)
    else:
        troops = forces.barracks if forces else None
    if Card.AIRBORNE_TROOPS in (*cards, *_readied(state, power, chained)):
        return AIRBORNE_LIMIT if troops is None else min(troops, AIRBORNE_LIMIT)
    return troops


def cards_for(state: State, power: Power, target: Target, chained: bool = False) -> list[Card]:
    """The cards that would make a difference to this attack. The Speech is the defender's."""
    useful = {
        Card.CASUS_BELLI: aggression.for_land(state, power, target).level > 0,
        Card.AIR_RAID: target.power is not None,
        Card.AIRBORNE_TROOPS: not chained,
        Card.ASSASSINATION_ATTEMPT: bool(target.power and target.capitals),
        Card.PARLIAMENT_SPEECH: target.power is not None and target.power not in state.finished,
    }
    return [card for card in LAND_CARDS if useful[card]]


def cards_of(state: State, move: Invasion) -> tuple[Card, ...]:
    """Those played with the attack, and those played just ahead of it."""
    return (*_readied(state, move.power, move.chained), *move.cards)


def _readied(state: State, power: Power, chained: bool) -> tuple[Card, ...]:
    """A second Airborne Troops waits out the chain that the first one opened."""
    waiting = chained and state.version.one_copy_an_attack
    cards = lasting.readied(state, power, lasting.READIED_FOR_LAND)
    return tuple(card for card in cards if not (waiting and card is Card.AIRBORNE_TROOPS))


def fight_for(state: State, move: LandBattle | NavalBattle) -> Fight:
    """The dice of a battle that is about to be declared."""
    if isinstance(move, NavalBattle):
        return Fight(move.attackers, move.defenders)
    target, cards = land.locate(state, move.target), cards_of(state, move)
    leaderless = target.power is not None and (
        Card.ASSASSINATION_ATTEMPT in cards
        or state.copies(Card.ASSASSINATION_ATTEMPT, target.power, move.power) > 0
    )
    return Fight(
        move.attackers,
        move.defenders,
        fort=move.fort,
        capital=bool(target.capitals) and not leaderless,
        air_raids=cards.count(Card.AIR_RAID),
        speeches=cards.count(Card.PARLIAMENT_SPEECH),
        cards_last=state.options.bonus_dice == "battle",
    )


def check_invasion(state: State, move: LandAttack | LandBattle) -> Iterator[Objection]:
    power, target = move.power, land.locate(state, move.target)
    yield from _check_chain(state, power) if move.chained else turns.may_act(state, power)
    yield from turns.not_oneself(power, target.holder, "land_attack")
    yield from land.check_open(state, target)
    yield from land.check_capitals(state, target)
    if target.eco_city:
        yield land.ECO_CITY_IS_SAFE
    if target.power and state.copies(Card.MAGINOT_LINE, power, target.power):
        text = say(
            "Behind its Maginot Line, {victim} is safe from invasion by {power} in this phase.",
            victim=target.power.label,
            power=power.label,
        )
        yield Objection("maginot_line", text, Card.MAGINOT_LINE.topic)
    yield from _check_troops(state, move)
    yield from _check_cards(state, move, target)
    if isinstance(move, LandBattle):
        yield from supplies.check_garrison(state, target.power, move.defenders, move.fort)
        if supplies.all_fortified(state, target.power) and not move.fort:
            text = say("Every territory of {power} is fortified.", power=target.holder.label)
            yield Objection("fortified", text, "track_forces")
        if target.power is None and (move.defenders or move.fort):
            yield land.NEUTRAL_IS_EMPTY


def invade(ledger: Ledger, move: LandAttack | LandBattle) -> None:
    state, power = ledger.state, move.power
    target, cards = land.locate(state, move.target), cards_of(state, move)
    if move.attackers == 0:
        raise Impossible(say("An attack needs at least one attacker."))
    if move.countered:
        ledger.spend(Card.AIRBORNE_TROOPS, power, needed=Card.AIRBORNE_TROOPS not in move.cards)
        ledger.note(
            say("The troops stay in barracks, and {power} keeps its turn.", power=power.label)
        )
        return
    sent, most = move.attackers, available(state, power, move.chained, move.cards)
    if sent is None and state.options.track_forces:
        sent = max(1, most or 0)
    turns.begin_action(ledger, power, chained=move.chained)
    _spend_cards(ledger, move, target)
    charge = aggression.for_land(state, power, target, cards)
    aggression.incur(ledger, power, charge, Card.CASUS_BELLI)
    source = "transit" if move.chained else "barracks"
    ledger.add_forces(power, board=sent or 0, **{source: -(sent or 0)})
    attack = Attack(
        power,
        target.holder,
        target,
        sent,
        chained=move.chained,
        cards=cards,
        most_spare=most,
        charged=charge.level > 0,
        follows=_conquest(state) if move.chained else None,
    )
    if isinstance(move, LandBattle):
        outcomes.carry_on(ledger, replace(attack, fight=fight_for(state, move)))
    else:
        due = state.options.track_forces
        outcomes.conclude(ledger, replace(attack, losses_due=due), Outcome(move.result))
        if Card.MAGINOT_LINE in cards and target.power:
            ledger.bind(Card.MAGINOT_LINE, power, target.power)


def advise_invasion(state: State, move: LandAttack | LandBattle, after: State) -> Iterator[Text]:
    if move.countered:
        return
    power, target = move.power, land.locate(state, move.target)
    charge = aggression.for_land(state, power, target, cards_of(state, move))
    yield from aggression.advise(state, after, power, charge)
    needless = aggression.for_land(state, power, target).level <= state.powers[power].aggression
    if Card.CASUS_BELLI in move.cards and needless:
        yield say("{card} is wasted: it changes nothing here.", card=Card.CASUS_BELLI.label)
    yield from land.advise(state, target)


def _conquest(state: State) -> Attack | None:
    """The attack just won, unless Peacekeeping has since taken that land from the winner."""
    attack = state.attack
    if attack is None or attack.target is None or attack.outcome is not Outcome.TAKEN:
        return None
    colour = attack.target.printed
    return attack if colour is None or state.held(attack.power, colour) else None


def _survivors(attack: Attack) -> int | None:
    return attack.most_spare if attack.spare is None else attack.spare


def _spend_cards(ledger: Ledger, move: Invasion, target: Target) -> None:
    """An Assassination Attempt goes with the very next land attack, whoever that strikes."""
    power = move.power
    unexcused = aggression.for_land(ledger.state, power, target, move.cards).level > 0
    ledger.spend(Card.CASUS_BELLI, power, needed=unexcused)
    flown = move.chained or Card.AIRBORNE_TROOPS in move.cards
    ledger.spend(Card.AIRBORNE_TROOPS, power, needed=not flown)
    ledger.discard(Card.AIR_RAID, power)
    spent = (Card.ASSASSINATION_ATTEMPT, power)
    ledger.set(effects=tuple(e for e in ledger.state.effects if (e.card, e.by) != spent))


def _check_chain(state: State, power: Power) -> Iterator[Objection]:
    yield from turns.in_phase(state, Phase.CONFLICT)
    attack = fresh_conquest(state)
    if attack is None or attack.power is not power:
        text = say("A chained attack must follow the same power’s conquest at once.")
        yield Objection("no_chain", text, "chain")


def _check_troops(state: State, move: LandAttack | LandBattle) -> Iterator[Objection]:
    most = available(state, move.power, move.chained, move.cards)
    if most is None or (move.attackers or 1) <= most:
        return
    troops = Item.TROOP.counted(most)
    if most == AIRBORNE_LIMIT and Card.AIRBORNE_TROOPS in cards_of(state, move):
        text = say("Airborne Troops carry three troops at most.")
        yield Objection("airborne_limit", text, Card.AIRBORNE_TROOPS.topic)
    elif move.chained and not most:
        yield Objection("no_survivors", say("No survivor is left to go on."), "chain")
    elif move.chained:
        text = say("Only survivors may go on, and that is {troops}.", troops=troops)
        yield Objection("no_survivors", text, "chain")
    else:
        yield Objection(
            "not_in_barracks", supplies.too_few_in_barracks(move.power, most), "land_attack"
        )


def _check_cards(
    state: State, move: LandAttack | LandBattle, target: Target
) -> Iterator[Objection]:
    cards = cards_of(state, move)
    sequel = _SEQUELS[move.result] if isinstance(move, LandAttack) else None
    for card in move.cards:
        if card not in (*LAND_CARDS, sequel):
            text = say("{card} is not played with this kind of attack.", card=card.label)
            yield Objection("wrong_card", text, card.topic)
    if Card.PARLIAMENT_SPEECH in cards and target.power in (None, *state.finished):
        text = say("Only a defender that has not passed can make a Speech to Parliament.")
        yield Objection("passed", text, Card.PARLIAMENT_SPEECH.topic)
    airborne = Card.AIRBORNE_TROOPS in cards
    if airborne and move.chained:
        text = say(
            "Airborne Troops start from barracks: they open a chain and cannot continue one."
        )
        yield Objection("airborne_chained", text, Card.AIRBORNE_TROOPS.topic)
    if move.countered and not airborne:
        text = say("No card counters that.")
        yield Objection("no_counter", text, "cards")
    if not airborne and not move.chained and not state.held(move.power):
        text = say("With no territory, {power} can only attack by air.", power=move.power.label)
        yield Objection("landless", text, "reach")
