"""The main screen: the market, the players and the regions beside what happens next."""

from PySide6.QtGui import QResizeEvent

from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.desk import Desk
from ui.games.one_more_barrel.market import Market
from ui.games.one_more_barrel.players import Players
from ui.games.one_more_barrel.regions import Regions
from ui.widgets.layout import column, row
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px


class BarrelBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.market, self.players, self.regions = Market(), Players(table), Regions()
        self.desk = Desk(table)
        self.desk.foresaw.connect(self._place_marker)
        left = column(self.market, self.players, (self.regions, 1), gap=6)
        self.setLayout(row((left, 53), (self.desk, 47), gap=6))

    def refresh(self) -> None:
        self.players.refresh()
        self.regions.set(self.table.state)
        self.desk.refresh()

    def _place_marker(self) -> None:
        self.market.set(self.table.state, self.desk.foreseen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a large screen the figures grow, to be read from across the table.
        room = min(self.width() / px(965), self.height() / px(550))
        zoom = 1.5 if room >= 1.55 else 1.25 if room >= 1.3 else 1.0
        for part in (self.market, self.players, self.regions):
            part.enlarge(zoom)
