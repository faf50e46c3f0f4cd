"""Sends each move to its rule."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from companion.engine.consequences import Consequence
from companion.engine.errors import Impossible, Objection
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Model
from companion.engine.text import Text, say
from companion.games.defcon import moves
from companion.games.defcon.components import Card, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import AnyMove
from companion.games.defcon.rules import (
    attacks,
    battle,
    changes,
    corrections,
    investment,
    matching,
    missiles,
    naval,
    reorganization,
    replies,
    sabotage,
    tiles,
    turns,
)
from companion.games.defcon.rules.cards import advice, play
from companion.games.defcon.state import Reply, State


@dataclass(frozen=True, slots=True)
class Rule:
    apply: Callable[[Ledger, Any], None]
    check: Callable[[State, Any], Iterable[Objection]] = lambda state, move: ()
    advise: Callable[[State, Any, State], Iterable[Text]] = lambda before, move, after: ()


_INVASION = Rule(attacks.invade, attacks.check_invasion, attacks.advise_invasion)
_NAVAL = Rule(naval.attack_at_sea, naval.check_naval, naval.advise_naval)
_RULES: dict[type[AnyMove], Rule] = {
    moves.NextPhase: Rule(turns.next_phase, turns.check_next_phase, investment.advise_closing),
    moves.Done: Rule(investment.done, turns.check_done, investment.advise_closing),
    moves.Buy: Rule(investment.buy, investment.check_buy, investment.advise_buy),
    moves.GiveBack: Rule(investment.give_back, investment.check_give_back),
    moves.Redeploy: Rule(reorganization.redeploy, reorganization.check_redeploy),
    moves.EndGame: Rule(turns.end_game, advise=turns.advise_end_game),
    moves.Pass: Rule(turns.pass_turn, turns.check_pass),
    moves.LandAttack: _INVASION,
    moves.LandBattle: _INVASION,
    moves.NavalAttack: _NAVAL,
    moves.NavalBattle: _NAVAL,
    moves.Exchange: Rule(battle.exchange, battle.check_exchange),
    moves.Retreat: Rule(battle.retreat, battle.check_retreat),
    moves.Losses: Rule(battle.record_losses, battle.check_losses),
    moves.Garrison: Rule(battle.garrison, battle.check_garrison),
    moves.Missile: Rule(missiles.launch, missiles.check, missiles.advise),
    moves.Sabotage: Rule(sabotage.sabotage, sabotage.check, advice.advise_sabotage),
    moves.PlayCard: Rule(play.play, play.check, advice.advise_card),
    moves.Correction: Rule(corrections.correct, advise=matching.advise),
    moves.Settings: Rule(corrections.change_settings),
    moves.PlaceCapital: Rule(tiles.place_capital),
    moves.NameTiles: Rule(tiles.rename),
    moves.Die: Rule(corrections.set_die),
}


def check(state: State, move: AnyMove) -> list[Objection]:
    return list(dict.fromkeys(_RULES[type(move)].check(state, move)))


def apply(state: State, move: AnyMove) -> tuple[State, list[Consequence]]:
    ledger = _work_out(state, move)
    facts = [*ledger.consequences, *changes.between(state, ledger.state, ledger.causes)]
    if isinstance(move, moves.Correction):  # it copies the board, so nothing there has to move
        facts = [replace(fact, on_board=False) for fact in facts]
    return ledger.state, facts


def advise(state: State, move: AnyMove) -> Iterator[Text]:
    after = _work_out(state, move).state
    yield from _RULES[type(move)].advise(state, move, after)
    if state.attack and state.attack.losses_due and _uses_the_turn(state, move):
        yield say("The last attack’s losses have not been entered: none will be counted.")


def _uses_the_turn(state: State, move: AnyMove) -> bool:
    match move:
        case moves.Sabotage():
            return state.options.sabotage_uses_turn
        case moves.Invasion():
            return not move.countered
    return isinstance(move, moves.Missile | moves.Pass | moves.NavalAttack | moves.NavalBattle)


@remembering_the_last  # a form checks, applies and advises on one move, one after the other
def _work_out(state: State, move: AnyMove) -> Ledger:
    if state.over and not isinstance(
        move, moves.Correction | moves.Settings | moves.Die | moves.NameTiles
    ):
        raise Impossible(say("The game is over."))
    if len(state.order) < len(Power) and not isinstance(move, moves.Settings):
        _refuse_absent_powers(state, move)
    reply = None if getattr(move, "countered", False) else replies.answered(state, move)
    if reply:
        ledger = Ledger(reply.instead)
        ledger.consequences += reply.notes
        if reply.card is Card.MISSILE_DEFENCE:
            ledger.note(say("Put the target back as it was before the strike."), on_board=True)
        later = reply.instead.replies
    else:
        ledger = _play(state, move)
        later = tuple(_opened(state, move, ledger.state))
    waiting = takewhile(lambda other: other is not reply, state.replies)
    still_open = (*(kept for r in waiting if (kept := _carried(state, r, move))), *later)
    if still_open:
        ledger.set(replies=still_open[-replies.MOST_OPEN :])
    return ledger


def _play(state: State, *played: AnyMove) -> Ledger:
    ledger = Ledger(replace(state, replies=()) if state.replies else state)
    for move in played:
        before = ledger.state
        _RULES[type(move)].apply(ledger, move)
        tiles.follow(ledger, before, move)
    return ledger


def _opened(state: State, move: AnyMove, after: State) -> Iterator[Reply]:
    if isinstance(move, moves.PowerMove):
        for card, victim, instead in replies.opened_by(state, move, after):
            other = _play(state, *instead)
            yield Reply(card, victim, move.power, other.state, tuple(other.consequences))


def _carried(state: State, reply: Reply, move: AnyMove) -> Reply | None:
    """A reply closes once a move has built on what it would take back."""
    if not replies.outlasts(state, reply, move):
        return None
    if isinstance(move, moves.PlaceCapital) and move.capital in state.fled:
        return reply  # had the missile been stopped, the capital would not have moved
    try:
        return replace(reply, instead=_work_out(reply.instead, move).state)
    except Impossible:
        return None


def _refuse_absent_powers(state: State, value: object) -> None:
    if isinstance(value, Power) and value not in state.powers:
        raise Impossible(say("{power} is not in this game.", power=value.label))
    if isinstance(value, Model):
        value = tuple(vars(value).values())
    if isinstance(value, dict):
        value = tuple(value.items())
    if isinstance(value, tuple):
        for part in value:
            _refuse_absent_powers(state, part)
