"""DEFCON for the room: the consensus table or the battle, the race, and the territories."""

from PySide6.QtCore import QSize

from companion.games.defcon.state import State
from ui.games.defcon.board.consensus import Consensus
from ui.games.defcon.board.powers import Race
from ui.games.defcon.board.stage import BattleStage
from ui.games.defcon.board.territories import Territories
from ui.widgets.layout import column, panel, row
from ui.widgets.screens import Television
from ui.widgets.theme import px


class DefconTelevision(Television[State]):
    shows_seats = True
    laid_out_at = QSize(1010, 450)

    def __init__(self) -> None:
        super().__init__()
        self.consensus, self.race = Consensus(), Race(zoom=1.15)
        self.battle, self.territories = BattleStage(), Territories()
        self._tracks = panel(self.consensus, margin=6)
        for part in (self._tracks, self.battle):
            part.setFixedWidth(px(470))
        beside = column((self.race, 3), (panel(self.territories, margin=5), 2), gap=6)
        self.setLayout(row(self._tracks, self.battle, (beside, 1)))

    def set(self, state: State) -> None:
        if state.battle:
            self.battle.set(state, state.battle, state.hit_faces)
        self._tracks.setHidden(state.battle is not None)
        self.battle.setHidden(state.battle is None)
        self.consensus.set(state)
        self.race.set(state)
        self.territories.set(state)
