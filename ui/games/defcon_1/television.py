"""The board for the room: both tracks, every bloc's card, and the turn's order."""

from PySide6.QtWidgets import QGridLayout

from companion.games.defcon_1.components.pieces import Bloc
from companion.games.defcon_1.state import State
from ui.games.defcon_1.board.agenda import Agenda
from ui.games.defcon_1.board.cards import BlocCard
from ui.games.defcon_1.board.tracks import DefconTrack, SpaceTrack
from ui.widgets.layout import Slot, column, holder, panel, row
from ui.widgets.screens import Television
from ui.widgets.theme import px


class WarRoom(Television[State]):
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
        self._agenda.set(state)
        for card in self._cards:
            card.set(state)

    def _build(self, state: State) -> None:
        self._order = state.order
        self._defcon, self._space, self._agenda = (
            DefconTrack(state),
            SpaceTrack(state),
            Agenda(state),
        )
        self._cards = [BlocCard(state, bloc, tall=True) for bloc in state.order]
        tracks = holder(row((self._defcon, 82), (self._space, 18), gap=6))
        tracks.setFixedHeight(px(110))
        grid, across = QGridLayout(), 3 if len(self._cards) > 3 else 2
        grid.setSpacing(px(6))
        for place, card in enumerate(self._cards):
            grid.addWidget(card, *divmod(place, across))
        line, first = divmod(len(self._cards), across)
        grid.addWidget(panel((self._agenda, 1)), line, first, 1, across - first)
        for place in range(across):
            grid.setColumnStretch(place, 1)
            grid.setRowStretch(min(place, line), 1)
        self._slot.put(column(tracks, (grid, 1), gap=6))
