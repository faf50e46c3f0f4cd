"""Which rule plays each move."""

from collections.abc import Callable
from typing import Any

from companion.engine.errors import Impossible
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.one_more_barrel import moves
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.rules import (
    actions,
    battles,
    bombs,
    box_facts,
    collection,
    corrections,
    developments,
    light,
    movement,
    oil,
    pacifism,
    price,
    purchases,
    rebels,
    retreats,
    trades,
    turns,
)
from companion.games.one_more_barrel.state import State

Rule = Callable[[Ledger, Any], None]


_PLAY: dict[type[Move], Rule] = {
    moves.Muster: purchases.muster,
    moves.Join: corrections.join,
    moves.Media: actions.media,
    moves.Buy: purchases.buy,
    moves.March: movement.march,
    moves.Withdraw: movement.withdraw,
    moves.Retreat: retreats.retreat,
    moves.Halt: movement.halt,
    moves.Develop: developments.develop,
    moves.Cash: actions.cash,
    moves.TurnOrder: actions.turn_order,
    moves.Produce: oil.produce,
    moves.Tax: actions.tax,
    moves.Speech: actions.speech,
    moves.Sell: oil.sell,
    moves.Battle: battles.battle,
    moves.MoveRebels: rebels.move_rebels,
    moves.ArmRebels: rebels.arm_rebels,
    moves.RestRebels: rebels.rest_rebels,
    moves.Attack: bombs.attack,
    moves.CheckPacifism: pacifism.check_pacifism,
    moves.PayFine: pacifism.pay_fine,
    moves.SetPrice: price.set_price,
    moves.Collect: collection.collect,
    moves.NextTurn: turns.next_turn,
    moves.Checks: light.checks,
    moves.Skirmish: light.skirmish,
    moves.Bombing: light.bombing,
}


# These need not wait for an open question.
_ANY_TIME: dict[type[Move], Rule] = {
    moves.Reinforce: battles.reinforce,
    moves.Repair: bombs.repair,
    moves.Give: trades.give,
    moves.EndGame: turns.end_game,
    moves.Lighten: light.lighten,
}


# These are taken even after the end, when the real cash is counted.
_CORRECTIONS: dict[type[Move], Rule] = {
    moves.BoxFacts: box_facts.box_facts,
    moves.CorrectPlayer: corrections.correct_player,
    moves.CorrectRegion: corrections.correct_region,
    moves.CorrectTable: corrections.correct_table,
    moves.FinalCount: light.final_count,
}


_RULES = _PLAY | _ANY_TIME | _CORRECTIONS
_LIGHT_ONLY = {moves.Checks, moves.Skirmish, moves.Bombing, moves.FinalCount}
_BOTH_LEVELS = {
    moves.Speech,
    moves.EndGame,
    moves.BoxFacts,
    moves.CorrectPlayer,
    moves.CorrectTable,
}


@remembering_the_last  # a move is checked, applied and advised on in a row
def work_out(state: State, move: Move) -> Ledger:
    if state.over and type(move) not in _CORRECTIONS:
        raise Impossible(say("The game is over."))
    if type(move) not in _BOTH_LEVELS and state.light != (type(move) in _LIGHT_ONLY):
        raise Impossible(say("That move belongs to the other level of tracking."))
    ledger = Ledger(state)
    supports = isinstance(move, moves.March) and move.support
    waits = turns.holds_up_support(state) if supports else turns.interruption(state)
    if type(move) in _PLAY and waits:
        ledger.object("question_open", "turn", say("Answer the open question first."))
    _RULES[type(move)](ledger, move)
    turns.settle(ledger)
    return ledger
