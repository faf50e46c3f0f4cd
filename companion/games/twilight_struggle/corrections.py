"""Matching the board, which is also how the app joins a game under way."""

from dataclasses import replace

from companion.engine.errors import Impossible
from companion.engine.text import say, verbatim
from companion.games.twilight_struggle import turn
from companion.games.twilight_struggle.moves import Correct, InEffect
from companion.games.twilight_struggle.seen import PILE_NAMES, moment
from companion.games.twilight_struggle.sides import SIDE_NAMES, SIDES, US, USSR, Pair, Side
from companion.games.twilight_struggle.state import Effect, State
from companion.games.twilight_struggle.table import Table
from companion.games.twilight_struggle.triggers import LASTING


def correct(table: Table, move: Correct) -> None:
    if move.note.strip():
        table.note(verbatim(move.note))
    for country, held in move.influence.items():
        table.set_influence(country, Pair(*held))
        table.set(at_round_start={**table.state.at_round_start, country: Pair(*held)})
    _tracks(table, move)
    jumps = (move.turn, move.round, move.phasing) != (None, None, None)
    if jumps:
        _jump(table, move)
    _cards(table, move)
    if move.effects is not None:
        _effects(table, move.effects)
    if move.defcon is not None:
        table.set_defcon(move.defcon)
    if jumps:
        table.set(fell_to_defcon_2=False)
    table.check_vp()
    # The board is right already, so nobody has a marker to move.
    table.consequences = [replace(fact, on_board=False) for fact in table.consequences]


def _tracks(table: Table, move: Correct) -> None:
    if move.vp is not None:
        table.move_vp(move.vp - table.state.vp)
    for side, done in move.military.items():
        table.set_military(side, done)
    for side, box in move.space.items():
        table.set_space(side, box)
    china, face_up = move.china or table.state.china, move.china_face_up
    table.give_china(china, face_up=table.state.china_face_up if face_up is None else face_up)


def _jump(table: Table, move: Correct) -> None:
    before = table.state
    table.set(stack=(), turn=move.turn or before.turn)
    new_turn = table.state.turn != before.turn
    if new_turn:
        table.set(space_attempts=Pair())
        turn.expire_effects(table)
        turn.gather_deck(table)
    for card in table.state.cards_in("table"):
        if table.state.effect(card):
            table.put(card, "removed" if table.state.card(card).starred else "table")
        else:
            # A headline that is asked for again is back in its hand.
            again = before.phase == "headline" and not new_turn and not move.round
            table.put(card, "unseen" if again else "discard")
    number = move.round if move.round is not None else 0 if new_turn else before.round
    side = move.phasing or (USSR if new_turn or move.round is not None else before.phasing)
    if number:
        turn.begin_round(table, number, side)
    else:
        turn.begin_headlines(table)
        if new_turn:
            _as_a_turn_starts(table, move)
    table.set(hands=Pair(*(_likely_hand(table.state, each) for each in SIDES)))
    table.note(say("Play resumes: {moment}", moment=moment(table.state)))


def _as_a_turn_starts(table: Table, move: Correct) -> None:
    """What the end of the last turn would have reset, unless the correction says otherwise."""
    for side in SIDES:
        table.set_military(side, move.military.get(side, 0))
    table.give_china(table.state.china, face_up=move.china_face_up is not False)


def _likely_hand(state: State, side: Side) -> int:
    """A full hand, less the headline and one card for each round played."""
    played = state.round + (side == USSR and state.phasing == US)
    return max(0, turn.hand_size(state.turn) - played)


def _cards(table: Table, move: Correct) -> None:
    if move.reshuffle:
        table.reshuffle()
        table.note(say("The discards are shuffled into the draw pile"))
    for card, pile in move.cards.items():
        name = table.state.card(card).name
        if card not in table.state.piles:
            raise Impossible(say("{card} is not part of this game’s deck.", card=name))
        if table.state.piles[card] != pile:
            table.set(piles={**table.state.piles, card: pile})
            table.note(say("{label}: {value}", label=name, value=PILE_NAMES[pile]))
    for side, held in move.hands.items():
        table.set(hands=table.state.hands.put(side, held))
        table.note(say("{side}: {n} in hand", side=SIDE_NAMES[side], n=held))
    for side, tried in move.space_attempts.items():
        table.set(space_attempts=table.state.space_attempts.put(side, tried))
        table.note(say("{side}: space attempts this turn, {n}", side=SIDE_NAMES[side], n=tried))


def _effects(table: Table, wanted: tuple[InEffect, ...]) -> None:
    state = table.state
    for effect in state.effects:
        if all(entry.card != effect.card for entry in wanted):
            table.cancel(effect.card)
    effects = tuple(_effect(state, entry) for entry in wanted)
    for effect in effects:
        if effect not in state.effects:
            table.begin(effect)
            if state.card(effect.card).starred and table.state.piles.get(effect.card) != "table":
                table.put(effect.card, "removed")
            elif effect.card == "shuttle_diplomacy":
                table.put(effect.card, "table")
    table.set(effects=effects)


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
