"""The market, the players and the map, for the whole room."""

from companion.games.one_more_barrel.rules import geography
from companion.games.one_more_barrel.state import State
from ui.games.one_more_barrel.board.forecast import PacifismTrack
from ui.games.one_more_barrel.board.situation import Situation
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.screens import Television
from ui.widgets.theme import px

# By the number of players: the largest that fits, over the pacifism track and without it.
_ZOOM = {3: (1.45, 1.9), 4: (1.42, 1.9), 5: (1.3, 1.8)}


class BarrelTelevision(Television[State]):
    shows_seats = True

    def __init__(self) -> None:
        super().__init__()
        self.situation, self.large_track = Situation(), PacifismTrack()
        self.large_track.enlarge(1.9)
        self.large_track.setFixedHeight(px(self.laid_out_at.height()))
        figures = column(*self.situation.figures, STRETCH, gap=10)
        self.setLayout(row((figures, 11), (self.situation.map, 9), (self.large_track, 9), gap=16))

    def set(self, state: State) -> None:
        # A light game may never name a region: its pacifism track then takes the map's place.
        situation, mapless = self.situation, state.light and not geography.regions(state)
        situation.map.setHidden(mapless)
        situation.pacifism.setHidden(mapless)
        self.large_track.setVisible(mapless)
        self.large_track.set(state, None)
        situation.map.set(state)
        situation.set(state)
        situation.enlarge(_ZOOM[len(state.order)][mapless])
