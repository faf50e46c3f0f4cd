"""The main screen: the market, the players and the map beside what happens next."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from companion.games.one_more_barrel.components import MOST_PLAYERS, Stage
from companion.games.one_more_barrel.decisions.gesture import COUNTS, MAP, ROLL_GRID, SPACES
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.board.last_roll import LastRoll
from ui.games.one_more_barrel.board.situation import Situation
from ui.games.one_more_barrel.board.spaces import Spaces
from ui.games.one_more_barrel.editors import Counts, Rolls
from ui.widgets.buttons import shortcut
from ui.widgets.forms.panel import DecisionPanel
from ui.widgets.layout import column, row
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px


class BarrelBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.situation, self.spaces, self._roll = Situation(), Spaces(), LastRoll()
        self.panel = DecisionPanel(
            table,
            {MAP: self.situation.map, SPACES: self.spaces},
            {ROLL_GRID: Rolls, COUNTS: Counts},
        )
        self.panel.filled.connect(self._draw)
        for place in range(MOST_PLAYERS):
            shortcut(self, f"Ctrl+{place + 1}", partial(self.situation.players.show_money, place))
        left = column(*self.situation.figures, (self.situation.map, 1), gap=5)
        self._halves = row(left, column(self.spaces, self._roll, (self.panel, 1), gap=5), gap=6)
        self.setLayout(self._halves)

    def refresh(self) -> None:
        state = self.table.state
        self._halves.setStretch(0, 40 if state.light else 53)
        self._halves.setStretch(1, 60 if state.light else 47)
        if acting := not state.light and state.stage is Stage.ACTIONS:
            self.spaces.set(state)
        self.spaces.setVisible(acting)
        self._roll.set(self.table)
        self.situation.map.set(state)
        self.panel.refresh()

    def _draw(self) -> None:
        state = self.table.state
        self.situation.set(state, self.panel.previewed)
        # Once the next action is chosen, its form needs the last roll's room.
        opened = self.panel.answering.filled
        acting = opened is not None and opened.decision.kind == "action" and opened.decision.in_row
        self._roll.setHidden(not self._roll.faces or bool(acting))
        # While a region is being picked, the map needs the room.
        self.situation.pacifism.setHidden(not state.light or self.panel.asked_on(MAP) is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a large screen the figures grow, to be read from across the table.
        room = min(self.width() / px(965), self.height() / px(550))
        self.situation.enlarge(1.4 if room >= 1.45 else 1.15 if room >= 1.15 else 1.0)
