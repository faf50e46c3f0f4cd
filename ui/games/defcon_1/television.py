"""The board for the room: both tracks, every bloc's card, and what the phase is played on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from companion.games.defcon_1.components.pieces import Bloc
from companion.games.defcon_1.state import State
from ui.games.defcon_1.board.cards import BlocCard
from ui.games.defcon_1.board.stage import Stage
from ui.games.defcon_1.board.tracks import DefconTrack, SpaceTrack
from ui.widgets.layout import Slot, column, holder, row
from ui.widgets.screens import Television
from ui.widgets.theme import px


class WarRoom(Television[State]):
    shows_seats = True

    def __init__(self) -> None:
        super().__init__()
        self._slot = Slot()
        self._order: tuple[Bloc, ...] = ()
        self.setLayout(column((self._slot, 1)))

    def set(self, state: State) -> None:
        if state.order != self._order:
            self._build(state)
        self._defcon.set(state, None)
        self._space.set(state)
        self._stage.set(state, state.active, None)
        for card in self._cards:
            card.set(state)

    def _build(self, state: State) -> None:
        self._order = state.order
        self._defcon, self._space = DefconTrack(state), SpaceTrack(state)
        self._stage = Stage(state)
        self._cards = [BlocCard(state, bloc, large=True) for bloc in state.order]
        tracks = holder(row((self._defcon, 82), (self._space, 18), gap=6))
        tracks.setFixedHeight(px(92))
        cards = column(*((card, 1) for card in self._cards), gap=4)
        below = row((holder(cards), 4), (self._stage, 3), gap=6)
        self._slot.put(column(tracks, (below, 1), gap=6))
        for gauge in self.findChildren(QAbstractButton):
            gauge.setFocusPolicy(Qt.FocusPolicy.NoFocus)
