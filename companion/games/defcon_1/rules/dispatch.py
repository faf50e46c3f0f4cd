"""Sends each move to its rule."""

from collections.abc import Callable
from typing import Any

from companion.engine.errors import Impossible
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon_1.box import Missing
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Act
from companion.games.defcon_1.rules import (
    corrections,
    facts,
    light,
    missions,
    nuclear,
    operations,
    politics,
    production,
    research,
    turns,
    uses,
    victory,
)
from companion.games.defcon_1.state import State

_RULES: dict[str, Callable[[Ledger, Any], None]] = {
    "allegiance": turns.allegiance,
    "start_turn": turns.start_turn,
    "done": turns.done,
    "next_phase": turns.next_phase,
    "develop": research.develop,
    "open_factory": research.open_factory,
    "space_race": research.space_race,
    "coup": politics.coup,
    "destabilize": politics.destabilize,
    "produce": production.produce,
    "upgrade": production.upgrade,
    "strike": nuclear.strike,
    "build_missile": nuclear.build_missile,
    "oil_sea": operations.oil_sea,
    "bombard": operations.bombard,
    "naval_attack": operations.naval_attack,
    "land_attack": operations.land_attack,
    "use": uses.use,
    "satellite": missions.satellite,
    "discard": missions.discard,
    "mission": missions.mission,
    "take_control": missions.take_control,
    "victory": victory.victory,
    "concede": victory.concede,
    "end_game": victory.end_game,
    "box_facts": facts.box_facts,
    "correct_bloc": corrections.correct_bloc,
    "correct_table": corrections.correct_table,
    "correct_area": corrections.correct_area,
    "tension": light.tension,
    "set_income": light.set_income,
    "lower_tracking": light.lower_tracking,
}


@remembering_the_last  # a move is checked, applied and advised on, one after the other
def work_out(state: State, move: Move) -> Ledger:
    if state.ending:
        raise Impossible(say("The game is over."))
    ledger = Ledger(state)
    if isinstance(move, Act):
        ledger.played(move.bloc)
        if state.step == "setup":
            raise Impossible(say("Finish the setup first."))
        if move.bloc in state.conceded:
            ledger.object("conceded", "victory", say("That bloc has conceded."))
    _RULES[move.move](ledger, move)
    return ledger


def missing_fact(state: State, move: Move) -> str | None:
    """The key of the first box fact that the move needs and the game lacks."""
    try:
        work_out(state, move)
    except Missing as missing:
        return missing.key
    except Impossible:
        pass
    return None
