"""Conventional strikes, strategic bombing and nuclear strikes."""

from collections.abc import Iterator

from companion.engine.errors import Objection
from companion.engine.text import Text, say
from companion.games.defcon.components import (
    MISSILE_KILLS,
    RADIATION_TOKENS,
    Card,
    Item,
    Nobody,
    Power,
)
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Capital, Missile, MissileKind, Target
from companion.games.defcon.rules import aggression, land, lasting, supplies, turns
from companion.games.defcon.rules.aggression import Charge
from companion.games.defcon.state import State

KINDS: dict[MissileKind, Text] = {
    "conventional": say("Conventional strike"),
    "bombing": say("Strategic bombing"),
    "nuclear": say("Nuclear strike"),
}


def kinds(state: State, power: Power) -> list[MissileKind]:
    """The strikes that its arsenal allows."""
    return [kind for kind in KINDS if supplies.owned(state.powers[power], _missile(kind))]


def usual_kills(state: State, kind: MissileKind, target: Target) -> int:
    """The troops counted as killed when the move does not say."""
    if kind == "bombing" or target.eco_city or target.power is None:
        return 0
    if kind == "nuclear":
        return supplies.usual_garrison(state, target.power)
    forces = state.powers[target.power].forces
    return min(MISSILE_KILLS, forces.board) if forces else MISSILE_KILLS


def check(state: State, move: Missile) -> Iterator[Objection]:
    target = _aimed_at(state, move)
    rule = _missile(move.kind).value
    yield from turns.may_act(state, move.power)
    yield from turns.not_oneself(move.power, target.holder, rule)
    yield from supplies.owns(state, move.power, _missile(move.kind), 1, rule)
    yield from land.check_open(state, target)
    if move.kind == "nuclear" and not target.eco_city:
        yield from land.check_capitals(state, target)
        yield from supplies.check_garrison(state, target.power, move.troops, move.fort)
    else:
        yield from supplies.check_losses(state, target.power, move.troops or 0, move.fort)
    if target.eco_city and move.kind != "nuclear":
        yield land.ECO_CITY_IS_SAFE
    if move.kind == "conventional" and (move.troops or 0) > MISSILE_KILLS:
        yield Objection("kills", say("A conventional missile kills three troops at most."), rule)
    if move.kind == "bombing":
        yield from _check_bombing(state, target)
    if move.countered and target.power is None:
        text = say("Nobody defends neutral land.")
        yield Objection("no_counter", text, Card.MISSILE_DEFENCE.topic)
    for card in move.cards:
        if card is not Card.ACCIDENTAL_STRIKE or move.kind == "nuclear":
            text = say("{card} is not played with this kind of attack.", card=card.label)
            yield Objection("wrong_card", text, card.topic)


def launch(ledger: Ledger, move: Missile) -> None:
    state, power = ledger.state, move.power
    target = _aimed_at(state, move)
    turns.begin_action(ledger, power)
    excuse = Card.ACCIDENTAL_STRIKE if move.kind == "conventional" else None
    aggression.incur(ledger, power, charge(state, move), excuse)
    if move.kind == "nuclear":
        ledger.add(power, nuclear_missiles=-1)
        ledger.discard(Card.BLESSING, power)
    else:
        ledger.add(power, conventional_missiles=-1)
        needed = move.kind == "conventional" and Card.ACCIDENTAL_STRIKE not in move.cards
        ledger.spend(Card.ACCIDENTAL_STRIKE, power, needed=needed)
    if move.countered:
        ledger.note(say("The missile is intercepted."))
    else:
        _hit(ledger, move, target)
    turns.end_action(ledger, power)


def advise(state: State, move: Missile, after: State) -> Iterator[Text]:
    target = _aimed_at(state, move)
    yield from aggression.advise(state, after, move.power, charge(state, move))
    bare = aggression.for_missile(state, move.kind, target).level
    if Card.ACCIDENTAL_STRIKE in move.cards and bare <= state.powers[move.power].aggression:
        yield say("{card} is wasted: it changes nothing here.", card=Card.ACCIDENTAL_STRIKE.label)
    if move.kind == "conventional" and not _killed(state, move, target):
        yield say("No troops stand there: bombing a fortification would cost no aggression.")
    if move.kind == "nuclear":
        yield from land.advise(state, target)
    if after.held(Nobody.IRRADIATED) > max(RADIATION_TOKENS, state.held(Nobody.IRRADIATED)):
        yield say("The radiation tokens have run out: use a stand-in.")


def _check_bombing(state: State, target: Target) -> Iterator[Objection]:
    victim = target.power
    if victim is None:
        yield land.NEUTRAL_IS_EMPTY
        return
    forces = state.powers[victim].forces
    if target.piece == "fortification" and not state.held(victim):
        yield Objection("not_owned", supplies.too_few(victim, Item.FORTIFICATION, 0), "bombing")
    elif target.piece:
        yield from supplies.owns(state, victim, Item(target.piece), 1, "bombing")
    elif forces and not (forces.forts or forces.fleets):
        text = say("{power} has no fortification and no fleet to bomb.", power=victim.label)
        yield Objection("not_owned", text, "bombing")


def _missile(kind: MissileKind) -> Item:
    return Item.NUCLEAR_MISSILE if kind == "nuclear" else Item.CONVENTIONAL_MISSILE


def _aimed_at(state: State, move: Missile) -> Target:
    """A bombing needs only the holder."""
    if move.kind == "bombing" and move.target.power:
        return move.target
    return land.locate(state, move.target)


def charge(state: State, move: Missile) -> Charge:
    if move.countered and state.options.interception_cancels_aggression:
        return aggression.free(say("the missile is intercepted"))
    cards = (*move.cards, *lasting.readied(state, move.power, (Card.ACCIDENTAL_STRIKE,)))
    return aggression.for_missile(state, move.kind, move.target, cards)


def _killed(state: State, move: Missile, target: Target) -> int:
    return usual_kills(state, move.kind, target) if move.troops is None else move.troops


def _hit(ledger: Ledger, move: Missile, target: Target) -> None:
    holder, killed = target.holder, _killed(ledger.state, move, target)
    if move.kind == "conventional":
        ledger.add_forces(holder, board=-killed)
        ledger.note(say("Remove up to three troops from that territory."), on_board=True)
    elif move.kind == "bombing":
        _bomb(ledger, target)
    elif target.eco_city:
        land.hand_over(ledger, target, Nobody.IRRADIATED)
        ledger.note(say("The Eco-city is discarded."), on_board=True)
    else:
        fort = supplies.fort_lost(ledger.state, target.power, move.fort)
        ledger.add_forces(holder, board=-killed, forts=-fort)
        land.hand_over(ledger, target, Nobody.IRRADIATED)
        ledger.note(say("Clear that territory and put a radiation token on it."), on_board=True)
        for owner in target.capitals:
            _nuke_capital(ledger, owner, target.power)


def _bomb(ledger: Ledger, target: Target) -> None:
    forces = ledger.state.powers[target.power].forces if target.power else None
    piece = target.piece or (forces and ("fortification" if forces.forts else "fleet"))
    if piece == "fleet":
        ledger.sink(target.holder, 1)
        ledger.note(say("The fleet goes back to the reserve."), on_board=True)
    elif piece:
        ledger.add_forces(target.holder, forts=-1)
        ledger.note(say("The fortification goes back to the reserve."), on_board=True)
    else:
        ledger.note(say("Remove one fortification or one fleet."), on_board=True)


def _nuke_capital(ledger: Ledger, owner: Power, holder: Power | None) -> None:
    """A captor keeps it for good; otherwise it flees to its owner's land, if there is any."""
    if holder and holder is not owner:
        ledger.set(capitals={**ledger.state.capitals, owner: Capital(holder=holder, trophy=True)})
        text = say(
            "{power} keeps the capital of {owner} as a trophy.",
            power=holder.label,
            owner=owner.label,
        )
    elif ledger.state.held(owner):
        land.place_capital(ledger, owner, owner)
        text = say("{power} moves its capital to another of its territories.", power=owner.label)
    else:
        ledger.set(capitals={**ledger.state.capitals, owner: Capital()})
        text = say(
            "The capital of {owner} has nowhere to go and leaves the game.", owner=owner.label
        )
    ledger.note(text, on_board=True)
