"""Matching the board, which is also how the app joins a game under way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from companion.engine.errors import Impossible, Objection
from companion.engine.text import say, verbatim
from companion.games.twilight_struggle import versions
from companion.games.twilight_struggle.components.cards import Card
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Pair,
    Side,
)
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.moves import Correct, InEffect
from companion.games.twilight_struggle.rules import turn
from companion.games.twilight_struggle.rules.seen import PILE_NAMES, moment
from companion.games.twilight_struggle.rules.triggers import LASTING
from companion.games.twilight_struggle.state import Effect, State


def correct(ledger: Ledger, move: Correct) -> None:
    if move.note.strip():
        ledger.note(verbatim(move.note))
    for country, held in move.influence.items():
        ledger.set_influence(country, Pair(*held))
        ledger.set(at_round_start={**ledger.state.at_round_start, country: Pair(*held)})
    _tracks(ledger, move)
    jumps = (move.turn, move.round, move.phasing) != (None, None, None)
    if jumps:
        _jump(ledger, move)
    _cards(ledger, move)
    if move.effects is not None:
        _effects(ledger, move.effects)
    if move.defcon is not None:
        ledger.set_defcon(move.defcon)
    if jumps:
        ledger.set(fell_to_defcon_2=False)
    ledger.check_vp()
    # The board is right already, so nobody has a marker to move.
    ledger.consequences = [replace(fact, on_board=False) for fact in ledger.consequences]


def objections(state: State, move: Correct) -> Iterator[Objection]:
    if not versions.checks_corrections(state):
        return
    wanted, known = move.effects or (), Counter(effect.card for effect in state.effects)
    for card, times in Counter(entry.card for entry in wanted).items():
        if times > max(most_in_effect(state.card(card)), known[card]):
            words = say("{card} cannot be in effect that many times.", card=state.card(card).name)
            yield Objection("effect_repeated", words, card)


def most_in_effect(card: Card) -> int:
    """A neutral event can come back from the discards, for either side, unless it is starred."""
    return 1 if card.side or card.starred else len(SIDES)


def _tracks(ledger: Ledger, move: Correct) -> None:
    if move.vp is not None:
        ledger.move_vp(move.vp - ledger.state.vp)
    for side, done in move.military.items():
        ledger.set_military(side, done)
    for side, box in move.space.items():
        ledger.set_space(side, box)
    china, face_up = move.china or ledger.state.china, move.china_face_up
    ledger.give_china(china, face_up=ledger.state.china_face_up if face_up is None else face_up)


def _jump(ledger: Ledger, move: Correct) -> None:
    before = ledger.state
    ledger.set(stack=(), turn=move.turn or before.turn)
    new_turn = ledger.state.turn != before.turn
    if new_turn:
        ledger.set(space_attempts=Pair())
        turn.expire_effects(ledger)
        turn.gather_deck(ledger)
    for card in ledger.state.cards_in("table"):
        if ledger.state.effect(card):
            ledger.put(card, "removed" if ledger.state.card(card).starred else "table")
        else:
            # A headline that is asked for again is back in its hand.
            again = before.phase == "headline" and not new_turn and not move.round
            ledger.put(card, "unseen" if again else "discard")
    if new_turn or move.round is not None:
        number, side = move.round or 0, move.phasing or USSR
    else:
        number, side = before.round, move.phasing or before.phasing
    if number:
        turn.begin_round(ledger, number, side)
    else:
        turn.begin_headlines(ledger)
        if new_turn:
            _as_a_turn_starts(ledger, move)
    ledger.set(hands=Pair(*(_likely_hand(ledger.state, each) for each in SIDES)))
    ledger.note(say("Play resumes: {moment}", moment=moment(ledger.state)))


def _as_a_turn_starts(ledger: Ledger, move: Correct) -> None:
    """What the end of the last turn would have reset, unless the correction says otherwise."""
    for side in SIDES:
        ledger.set_military(side, move.military.get(side, 0))
    ledger.give_china(ledger.state.china, face_up=move.china_face_up is not False)


def _likely_hand(state: State, side: Side) -> int:
    """A full hand, less the headline and one card for each round played."""
    played = state.round + (side == USSR and state.phasing == US)
    return max(0, turn.hand_size(state.turn) - played)


def _cards(ledger: Ledger, move: Correct) -> None:
    if move.reshuffle:
        ledger.reshuffle()
        ledger.note(say("The discards are shuffled into the draw pile"))
    for card, pile in move.cards.items():
        name = ledger.state.card(card).name
        if card not in ledger.state.piles:
            raise Impossible(say("{card} is not part of this game’s deck.", card=name))
        if ledger.state.piles[card] != pile:
            ledger.set(piles={**ledger.state.piles, card: pile})
            ledger.note(say("{label}: {value}", label=name, value=PILE_NAMES[pile]))
    for side, held in move.hands.items():
        ledger.set(hands=ledger.state.hands.put(side, held))
        ledger.note(say("{side}: {n} in hand", side=SIDE_NAMES[side], n=held))
    for side, tried in move.space_attempts.items():
        ledger.set(space_attempts=ledger.state.space_attempts.put(side, tried))
        ledger.note(say("{side}: space attempts this turn, {n}", side=SIDE_NAMES[side], n=tried))


def _effects(ledger: Ledger, wanted: tuple[InEffect, ...]) -> None:
    state = ledger.state
    for effect in state.effects:
        if all(entry.card != effect.card for entry in wanted):
            ledger.cancel(effect.card)
    effects = tuple(_effect(state, entry) for entry in wanted)
    for effect in effects:
        if effect not in state.effects:
            ledger.begin(effect)
            if state.card(effect.card).starred and ledger.state.piles.get(effect.card) != "table":
                ledger.put(effect.card, "removed")
            elif effect.card == "shuttle_diplomacy":
                ledger.put(effect.card, "table")
    ledger.set(effects=effects)


def _effect(state: State, entry: InEffect) -> Effect:
    card = state.card(entry.card)
    if card.id not in LASTING or not (card.id in state.piles or state.effect(card.id)):
        raise Impossible(say("{card} has no lasting effect in this game.", card=card.name))
    if (side := card.side or entry.side) is None:
        raise Impossible(say("Say which side played {card}.", card=card.name))
    if known := state.effect(card.id, side):
        return replace(known, region=entry.region or known.region)
    # North Sea Oil gives its extra round only in the turn of its play.
    earlier = card.lasting and not entry.this_turn
    return Effect(card.id, side, 0 if earlier else state.turn, entry.region)
