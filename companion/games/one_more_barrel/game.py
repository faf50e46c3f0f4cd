"""One More Barrel as the engine sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from companion.engine.commands import Command
from companion.engine.consequences import Consequence
from companion.engine.errors import Impossible, Objection
from companion.engine.game import Game, Prompt
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move
from companion.engine.overview import Overview
from companion.engine.results import Result
from companion.engine.teaching import AidSection, GuideStep, Topic
from companion.engine.text import Text, say
from companion.games.one_more_barrel import (
    actions,
    battles,
    corrections,
    describing,
    final_count,
    movement,
    moves,
    oil,
    overview,
    pacifism,
    rebels,
    scorekeeping,
    trades,
    turns,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.state import State
from companion.games.one_more_barrel.teaching import aid, guide, reference

Rule = Callable[[Ledger, Any], None]

_PLAY: dict[type[Move], Rule] = {
    moves.Muster: movement.muster,
    moves.Media: actions.media,
    moves.Buy: movement.buy,
    moves.March: movement.march,
    moves.Withdraw: movement.withdraw,
    moves.Retreat: movement.retreat,
    moves.Halt: movement.halt,
    moves.Develop: actions.develop,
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
    moves.Attack: rebels.attack,
    moves.CheckPacifism: pacifism.check_pacifism,
    moves.PayFine: pacifism.pay_fine,
    moves.SetPrice: oil.set_price,
    moves.Collect: oil.collect,
    moves.NextTurn: turns.next_turn,
}
# These need not wait for an open question.
_ANY_TIME: dict[type[Move], Rule] = {
    moves.Reinforce: battles.reinforce,
    moves.Repair: rebels.repair,
    moves.Give: trades.give,
    moves.EndGame: turns.end_game,
}
# These are taken even after the end, when the real cash is counted.
_CORRECTIONS: dict[type[Move], Rule] = {
    moves.BoxFacts: corrections.box_facts,
    moves.CorrectPlayer: corrections.correct_player,
    moves.CorrectRegion: corrections.correct_region,
    moves.CorrectTable: corrections.correct_table,
}
_RULES = _PLAY | _ANY_TIME | _CORRECTIONS


@remembering_the_last  # a move is checked, applied and advised on in a row
def _work_out(state: State, move: Move) -> Ledger:
    if state.over and type(move) not in _CORRECTIONS:
        raise Impossible(say("The game is over."))
    ledger = Ledger(state)
    if type(move) in _PLAY and turns.interruption(state):
        ledger.object("question_open", "turn", say("Answer the open question first."))
    _RULES[type(move)](ledger, move)
    turns.settle(ledger)
    return ledger


class OneMoreBarrel(Game[moves.Setup, State, Move]):
    id = "one-more-barrel"
    setup_type = moves.Setup
    move_type = moves.AnyMove
    counts_turns = True

    def start(self, setup: moves.Setup) -> State:
        return turns.start(setup)

    def check(self, state: State, move: Move) -> Iterable[Objection]:
        return _work_out(state, move).objections

    def apply(self, state: State, move: Move) -> tuple[State, Sequence[Consequence]]:
        ledger = _work_out(state, move)
        return ledger.state, ledger.consequences

    def advise(self, state: State, move: Move) -> Iterable[Text]:
        return _work_out(state, move).advice

    def prompts(self, state: State) -> Sequence[Prompt]:
        return turns.prompts(state)

    def actor(self, move: Move) -> str | None:
        return move.player if isinstance(move, moves.PlayerMove) else None

    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        result = final_count.result(final_count.accounts_of(state), state.government_oil)
        notes = result.notes
        if any(key.startswith(("price", "contracts")) for key in turns.missing_facts(state)):
            notes += (say("A track value was never entered, so the nearest below it is used."),)
        return replace(result, notes=notes, cut_short=state.cut_short)

    def end_now(self, state: State) -> Move:
        return moves.EndGame()

    def describe(self, state: State, move: Move) -> Text:
        return describing.describe(state, move)

    @remembering_the_last
    def overview(self, state: State, viewer: str | None = None) -> Overview:
        return overview.overview(state, viewer)

    def scores(self, state: State) -> Mapping[str, Decimal]:
        return {a.holdings.seat.id: a.money for a in final_count.accounts_of(state)}

    def report(self, state: State) -> Mapping[str, Any]:
        return overview.report(state)

    def guide(self, state: State) -> GuideStep:
        return guide.guide(state)

    def reference(self) -> Sequence[Topic]:
        return reference.TOPICS

    def player_aid(self) -> Sequence[AidSection]:
        return aid.SECTIONS

    def commands(self) -> Sequence[Command]:
        return (scorekeeping.SCORE,)


GAME = OneMoreBarrel()
