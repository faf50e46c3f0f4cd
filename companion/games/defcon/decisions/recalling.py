"""From a move back to the forms that give it."""

from collections.abc import Iterator, Sequence

from companion.engine.decisions import Recalled
from companion.games.defcon import moves
from companion.games.defcon.decisions import attacking, battles, cards, shopping, strikes, table
from companion.games.defcon.moves import AnyMove
from companion.games.defcon.state import State


def recall(state: State, move: AnyMove, later: Sequence[AnyMove]) -> Iterator[Recalled]:
    match move:
        case moves.NextPhase():
            yield Recalled("next_phase", None)
            yield from (Recalled("ready", power) for power in state.order)
            yield from cards.recall_further_on(state, [move, *later])
        case moves.Done() | moves.Buy() | moves.GiveBack():
            yield from shopping.recall(state, [move, *later])
            if isinstance(move, moves.Done):
                yield from (Recalled(id, move.power) for id in ("redeploy", "done"))
        case moves.PlayCard():
            yield from cards.recall(state, move)
        case moves.PowerMove():
            yield from _recall_action(state, move)
        case _:
            yield from table.recall(state, move)


def _recall_action(state: State, move: moves.PowerMove) -> Iterator[Recalled]:
    power = move.power
    match move:
        case moves.Pass():
            yield from (Recalled("pass", power), Recalled("all_pass", None))
        case moves.LandAttack() | moves.LandBattle():
            id = "chain" if move.chained else "land_attack"
            yield from (Recalled(id, power, a) for a in attacking.invasion_answers(state, move))
        case moves.NavalAttack() | moves.NavalBattle():
            yield Recalled("naval_attack", power, attacking.naval_answers(move))
        case moves.Missile():
            given = strikes.missile_answers(state, move)
            yield from (Recalled(id, power, given) for id in ("missile", "nuclear"))
        case moves.Exchange():
            yield from (Recalled("exchange", power, a) for a in battles.exchange_answers(move))
            both = {"hits": move.attacker_hits, "other_hits": move.defender_hits}
            yield Recalled("hits", power, both)
        case _:
            # These forms are named after their move, and their questions after its fields.
            yield Recalled(move.move, power, move.model_dump(exclude={"move", "power"}))
