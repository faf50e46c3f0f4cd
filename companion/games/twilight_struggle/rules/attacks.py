"""Coups and realignments: their arithmetic, their odds and what they do."""

from collections.abc import Sequence

from companion.engine.text import Text, joined, say, say_n, signed
from companion.games.twilight_struggle.components.map import COUNTRIES, holder
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Pair,
    Side,
    leader,
    other,
)
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.rules import modifiers
from companion.games.twilight_struggle.rules.odds import Faces, Modifier, Odds, count, total
from companion.games.twilight_struggle.state import State


def after_coup(state: State, side: Side, country: str, ops: int, die: int) -> Pair:
    held = state.influence[country]
    strength = die + ops + total(modifiers.coup_modifiers(state, side, country))
    margin = max(0, strength - 2 * COUNTRIES[country].stability)
    removed = min(margin, held.of(other(side)))
    return held.plus(other(side), -removed).plus(side, margin - removed)


def coup_odds(state: State, side: Side, country: str, ops: int) -> Odds:
    return count(
        1,
        _coup_arithmetic(state, side, country, ops),
        lambda faces: _result(state, side, country, after_coup(state, side, country, ops, *faces)),
    )


def coup_lowers_defcon(state: State, side: Side, country: str) -> bool:
    return COUNTRIES[country].battleground and not (side == US and state.effect("nuclear_subs"))


def coup(ledger: Ledger, side: Side, country: str, ops: int, die: int, *, free: bool) -> None:
    state = ledger.state
    if modifiers.under_crisis(state, side):
        ledger.end(other(side), "missile_crisis")
        return
    after = after_coup(state, side, country, ops, die)
    ledger.note(joined([say("die {face}", face=die), *_coup_arithmetic(state, side, country, ops)]))
    _settle(ledger, country, after)
    if not free:
        ledger.add_military(side, ops)
    if coup_lowers_defcon(state, side, country):
        ledger.set_defcon(state.defcon - 1, say("coup in a battleground"))
    if side == US and state.effect("yuri_and_samantha"):
        ledger.gain(USSR, 1, state.card("yuri_and_samantha").name)


def after_realignment(state: State, side: Side, country: str, faces: Faces) -> Pair:
    return _realigned(state, side, country, faces[0] - faces[1] + _us_edge(state, country))


def realignment_odds(state: State, side: Side, country: str) -> Odds:
    edge = _us_edge(state, country)
    results = {
        gap: _result(state, side, country, _realigned(state, side, country, gap + edge))
        for gap in range(-5, 6)
    }
    arithmetic = _realignment_arithmetic(state, country)
    return count(2, arithmetic, lambda faces: results[faces[0] - faces[1]])


def realign(ledger: Ledger, side: Side, country: str, faces: Faces) -> None:
    ledger.note(joined(_realignment_arithmetic(ledger.state, country)))
    _settle(ledger, country, after_realignment(ledger.state, side, country, faces))


def bonus_words(side: Side, parts: Sequence[Modifier]) -> Text:
    """USSR +2 (+1 Poland, +1 more influence)."""
    bonus = joined([SIDE_NAMES[side], signed(total(parts)) if total(parts) else "+0"], " ")
    if not parts:
        return bonus
    return say("{change} ({cause})", change=bonus, cause=joined((m.words for m in parts), ", "))


def _us_edge(state: State, country: str) -> int:
    us, ussr = (total(modifiers.realignment_modifiers(state, each, country)) for each in SIDES)
    return us - ussr


def _realigned(state: State, side: Side, country: str, us_margin: int) -> Pair:
    held, winner = state.influence[country], leader(us_margin)
    if winner is None or (winner != side and state.setup.options.realign_without_loss):
        return held
    return held.plus(other(winner), -abs(us_margin))


def _settle(ledger: Ledger, country: str, after: Pair) -> None:
    if after == ledger.state.influence[country]:
        ledger.note(say("No change"))
    ledger.set_influence(country, after)


def _coup_arithmetic(state: State, side: Side, country: str, ops: int) -> list[Text]:
    stability = COUNTRIES[country].stability
    return [
        say_n("+{n} op", "+{n} ops", ops),
        *(modifier.words for modifier in modifiers.coup_modifiers(state, side, country)),
        Modifier(-2 * stability, say("twice the stability")).words,
    ]


def _realignment_arithmetic(state: State, country: str) -> list[Text]:
    return [bonus_words(s, list(modifiers.realignment_modifiers(state, s, country))) for s in SIDES]


def _result(state: State, side: Side, country: str, after: Pair) -> tuple[int, Text]:
    before = state.influence[country]
    changes = {each: after.of(each) - before.of(each) for each in (other(side), side)}
    parts = [joined([SIDE_NAMES[each], signed(n)], " ") for each, n in changes.items() if n]
    if (now := holder(country, after)) and now != holder(country, before):
        parts.append(say("{side} control", side=SIDE_NAMES[now]))
    return changes[side] - changes[other(side)], joined(parts, ", ") if parts else say("No change")
