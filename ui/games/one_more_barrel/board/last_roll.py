"""The dice just played and what they did, even if box facts were asked in between."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from companion.engine.consequences import Consequence, Noted
from companion.engine.history import Entry
from companion.engine.moves import Move
from companion.engine.text import joined
from companion.games.one_more_barrel import moves
from companion.games.one_more_barrel.state import State
from ui.widgets.dice import Dice
from ui.widgets.labels import Prose
from ui.widgets.layout import row
from ui.widgets.table import Table
from ui.widgets.theme import px


def _dice_of(move: Move) -> tuple[int, ...]:
    match move:
        case moves.Battle():
            return move.player_die, move.local_die
        case moves.Attack() | moves.Bombing() | moves.Skirmish():
            return move.dice or ()
        case moves.Reinforce(die=die) | moves.SetPrice(die=int(die)):
            return (die,)
    return ()


def _outcome(entry: Entry[State]) -> Sequence[Consequence]:
    """Without the lines that only repeat the figures read off the board."""
    read = len(entry.move.facts) if isinstance(entry.move, moves.BoxFacts) else 0
    return entry.consequences[read:]


class LastRoll(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self.faces: tuple[int, ...] = ()  # none if the last move had no dice
        self._dice, self._words = Dice(), Prose(role="small")
        self.setLayout(row(self._dice, (self._words, 1), margin=6))

    def set(self, table: Table[State]) -> None:
        recent = table.entries[-4:]
        plays = [n for n, entry in enumerate(recent) if not isinstance(entry.move, moves.BoxFacts)]
        self.faces = _dice_of(recent[plays[-1]].move) if plays else ()
        if not self.faces:
            return
        since = recent[plays[-1] :]
        told = [f.words for entry in since for f in _outcome(entry) if isinstance(f, Noted)]
        self._words.set(joined([table.game.describe(since[0].before, since[0].move), *told[:2]]))
        self._dice.set(self.faces)
        self._dice.setFixedWidth(px(35 * len(self.faces)))
