"""The market, the players and the map, for the whole room."""

from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.board.situation import Situation
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.screens import Television


class BarrelTelevision(Television[State]):
    def __init__(self) -> None:
        super().__init__()
        self._situation = situation = Situation()
        situation.enlarge(1.3)
        figures = column(*situation.figures, STRETCH, gap=12)
        self.setLayout(row((figures, 1), (situation.map, 1), gap=16))

    def set(self, state: State) -> None:
        self._situation.map.set(state)
        self._situation.set(state)
