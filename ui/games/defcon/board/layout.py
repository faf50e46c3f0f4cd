"""The main screen: the table as it stands on the left, and what happens next on the right."""

from PySide6.QtGui import QResizeEvent

from companion.games.defcon.state import State
from ui.games.defcon.board.consensus import Consensus
from ui.games.defcon.board.powers import PowerCards
from ui.games.defcon.desk import Desk
from ui.widgets.layout import column, panel, row
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px

# From this size there is room for larger figures.
_ROOMY = 1300, 760


class DefconBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.consensus = Consensus()
        self.powers = PowerCards(table)
        self.desk = Desk(table)
        self.desk.foresaw.connect(self._place_markers)
        left = column((panel(self.consensus, margin=6), 1), self.powers, gap=6)
        self.setLayout(row((left, 43), (self.desk, 57), gap=6))
        self.setFocusProxy(self.desk)

    def refresh(self) -> None:
        self.desk.refresh()
        self.powers.refresh()

    def _place_markers(self) -> None:
        self.consensus.set(self.table.state, self.desk.foreseen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= px(_ROOMY[0]) and self.height() >= px(_ROOMY[1])
        self.desk.enlarge(roomy)
