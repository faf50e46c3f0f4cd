"""Sends each move to its rule."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from companion.engine.consequences import Consequence
from companion.engine.errors import Impossible, Objection
from companion.engine.moves import Model
from companion.engine.text import Text, say
from companion.games.defcon import moves
from companion.games.defcon.components import COUNTERS, Card, Power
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
    reorganization,
    sabotage,
    turns,
)
from companion.games.defcon.rules.cards import advice, effects, timing
from companion.games.defcon.state import Answerable, State


@dataclass(frozen=True, slots=True)
class Rule:
    apply: Callable[[Ledger, Any], None]
    check: Callable[[State, Any], Iterable[Objection]] = lambda state, move: ()
    advise: Callable[[State, Any, State], Iterable[Text]] = lambda before, move, after: ()


_INVASION = Rule(attacks.invade, attacks.check_invasion, attacks.advise_invasion)
_NAVAL = Rule(attacks.attack_at_sea, attacks.check_naval, attacks.advise_naval)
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
    moves.Garrison: Rule(battle.garrison),
    moves.Missile: Rule(missiles.launch, missiles.check, missiles.advise),
    moves.Sabotage: Rule(sabotage.sabotage, sabotage.check, advice.advise_sabotage),
    moves.PlayCard: Rule(effects.play, timing.check, advice.advise_card),
    moves.Correction: Rule(corrections.correct, advise=matching.advise),
    moves.Settings: Rule(corrections.change_settings),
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
    if state.attack and state.attack.losses_due and not state.over:
        forgotten = isinstance(
            move, moves.Invasion | moves.Missile | moves.Pass | moves.NavalAttack
        )
        if forgotten or isinstance(move, moves.NavalBattle):
            yield say("The last attack’s losses have not been entered: none will be counted.")


def counter_to(state: State, move: AnyMove) -> tuple[Card, Power | None] | None:
    """The card that cancels a move, and who may play it (None: anybody)."""
    if getattr(move, "countered", True):
        return None
    match move:
        case moves.Sabotage():
            return Card.SOLIDARITY, move.victim
        case moves.Missile() if move.target.power:
            return Card.MISSILE_DEFENCE, move.target.power
        case moves.Invasion() if Card.AIRBORNE_TROOPS in attacks.cards_of(state, move):
            return Card.COUNTER_ESPIONAGE, None
        case moves.PlayCard() if move.card in COUNTERS:
            counter = COUNTERS[move.card]
            return counter, move.victim if counter is Card.CENSORSHIP else None
    return None


def countered(move: AnyMove) -> AnyMove:
    return move.model_copy(update={"countered": True})


def _work_out(state: State, move: AnyMove) -> Ledger:
    if state.over and not isinstance(move, moves.Correction | moves.Settings | moves.Die):
        raise Impossible(say("The game is over."))
    if len(state.order) < len(Power) and not isinstance(move, moves.Settings):
        _refuse_absent_powers(state, move)
    open_to = state.answerable
    if (
        open_to
        and isinstance(move, moves.PlayCard)
        and not move.countered
        and timing.answers(state, move)
    ):
        ledger = _work_out(open_to.before, _answered(open_to))
        if isinstance(open_to.move, moves.Missile):
            ledger.note(say("Put the target back as it was before the strike."), on_board=True)
        return ledger
    before = replace(state, answerable=None) if open_to else state
    ledger = Ledger(before)
    _RULES[type(move)].apply(ledger, move)
    if answer := counter_to(before, move) or _unheard_speech(move, ledger.state):
        ledger.set(answerable=Answerable(*answer, move, before))
    return ledger


def _unheard_speech(move: AnyMove, after: State) -> tuple[Card, Power] | None:
    """An empty territory falls as it is attacked, before its holder can speak."""
    if isinstance(move, moves.LandBattle) and not (move.countered or after.battle):
        return (Card.PARLIAMENT_SPEECH, move.target.power) if move.target.power else None
    return None


def _answered(open_to: Answerable) -> AnyMove:
    """A reply makes it as if the card had come with the move."""
    move = open_to.move
    if open_to.card is Card.PARLIAMENT_SPEECH and isinstance(move, moves.LandBattle):
        return move.model_copy(update={"cards": (*move.cards, open_to.card)})
    return countered(move)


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
