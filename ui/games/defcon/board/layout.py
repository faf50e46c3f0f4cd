"""The main screen: the race on the left; the territories, the form and the cards beside it."""

from PySide6.QtGui import QResizeEvent

from companion.games.defcon.decisions.questions import CARDS, STRIP, TILES
from companion.games.defcon.state import State
from ui.games.defcon import die
from ui.games.defcon.board.consensus import Consensus
from ui.games.defcon.board.powers import PowerCards
from ui.games.defcon.board.rack import CardRack
from ui.games.defcon.board.stage import BattleStage
from ui.games.defcon.board.strip import StripEditor
from ui.games.defcon.board.territories import Territories
from ui.widgets.forms.panel import DecisionPanel
from ui.widgets.labels import Paragraph
from ui.widgets.layout import Slot, column, panel, row
from ui.widgets.ranking import ranking
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px

# The territories take this share of any height beyond what the form needs.
_ENOUGH, _SHARE = 540, 0.55


class DefconBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.consensus, self.powers = Consensus(), PowerCards(table)
        self.territories, self.cards, self.stage = Territories(), CardRack(), BattleStage()
        devices = {TILES: self.territories, CARDS: self.cards}
        self.panel = DecisionPanel(table, devices, {STRIP: StripEditor}, below=self.cards)
        self.panel.setObjectName("compact")
        self.panel.filled.connect(self._place_markers)
        self._tracks, self._result = panel(self.consensus, margin=6), Slot()
        left = column((self._tracks, 1), (self.stage, 1), self.powers, gap=6)
        land = panel(self.territories, margin=5)
        right = column(land, self._result, (self.panel, 1), gap=5)
        self.setLayout(row((left, 39), (right, 61), gap=6))
        self.setFocusProxy(self.panel)

    def refresh(self) -> None:
        state, result = self.table.state, self.table.game.result(self.table.state)
        if state.battle:
            self.stage.set(state, state.battle, state.hit_faces or die.remembered(self.table.facts))
        self._tracks.setHidden(state.battle is not None)
        self.stage.setHidden(state.battle is None)
        self._result.put(
            panel(Paragraph(result.reason, "accent"), ranking(result)) if result else None
        )
        self._result.setHidden(result is None)
        self.territories.set(state)
        self.powers.refresh()
        self.panel.refresh()

    def _place_markers(self) -> None:
        self.consensus.set(self.table.state, self.panel.previewed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = min(px(150), max(0, round((self.height() - px(_ENOUGH)) * _SHARE)))
        rows = len(self.table.state.powers)
        self.territories.setFixedHeight(px(27) * rows + spare * rows // 4)
