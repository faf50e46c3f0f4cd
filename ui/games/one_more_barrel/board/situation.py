"""The parts that show the table, for the laptop and the television to lay out."""

from companion.games.one_more_barrel.components import Stage
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.board.forecast import Forecast, PacifismTrack
from ui.games.one_more_barrel.board.market import Market
from ui.games.one_more_barrel.board.players import Players
from ui.games.one_more_barrel.board.schematic import Schematic


class Situation:
    def __init__(self) -> None:
        self.market, self.forecast, self.players = Market(), Forecast(), Players()
        self.pacifism, self.map = PacifismTrack(), Schematic()
        self.figures = self.market, self.forecast, self.players, self.pacifism

    def enlarge(self, zoom: float) -> None:
        for part in self.figures:
            part.enlarge(zoom)

    def set(self, state: State, previewed: State | None = None) -> None:
        self.market.set(state, previewed)
        self.forecast.set(state)
        self.forecast.setHidden(state.stage in (Stage.COUNT, Stage.OVER))  # no price is to come
        self.players.set(state)
        self.pacifism.set(state, previewed)
