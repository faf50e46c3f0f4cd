"""The situation room: the tracks above, the blocs on the left, and the desk on the right."""

from PySide6.QtGui import QResizeEvent

from companion.engine.text import say
from companion.games.defcon_1.components.pieces import Bloc
from companion.games.defcon_1.state import State
from ui.games.defcon_1.agenda import Agenda
from ui.games.defcon_1.cards import BlocCard
from ui.games.defcon_1.desk import Desk
from ui.games.defcon_1.tracks import DefconTrack, SpaceTrack
from ui.widgets.labels import Label
from ui.widgets.layout import column, holder, panel, row, scrolling
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px


class SituationRoom(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        state = table.state
        self._defcon, self._space = DefconTrack(state), SpaceTrack(state)
        self._tracks = holder(row((self._defcon, 82), (self._space, 18), gap=4))
        self._cards = {bloc: BlocCard(state, bloc) for bloc in state.order}
        self._order: tuple[Bloc, ...] = state.order
        self._stack = column(*((card, 100) for card in self._cards.values()), gap=4)
        self._stack.addStretch(1)
        self.desk = Desk(table)
        self.desk.foresaw.connect(self._place_marker)
        self._agenda = Agenda(state)
        self._turn = panel(Label(say("Order of play"), "caption"), self._agenda, gap=4, margin=10)
        self._turn.hide()
        right = column((self.desk, 1), self._turn, gap=6)
        below = row((scrolling(self._stack), 41), (right, 59), gap=6)
        self.setLayout(column(self._tracks, (below, 1), gap=6))

    def refresh(self) -> None:
        state = self.table.state
        if state.order != self._order:
            self._order = state.order
            for place, bloc in enumerate(state.order):
                self._stack.removeWidget(self._cards[bloc])
                self._stack.insertWidget(place, self._cards[bloc], 100)
        for card in self._cards.values():
            card.set(state)
        self._space.set(state)
        self._agenda.set(state)
        self.desk.refresh()

    def _place_marker(self) -> None:
        self._defcon.set(self.table.state, self.desk.foreseen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.height() >= px(780)
        self._tracks.setFixedHeight(px(100 if roomy else 70))
        self._turn.setVisible(self.height() >= px(860) and self.width() >= px(1240))
