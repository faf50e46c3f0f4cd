"""The tracks above, the blocs and the stage on the left, and the decisions on the right."""

from PySide6.QtGui import QResizeEvent

from companion.games.defcon_1.components.pieces import Bloc
from companion.games.defcon_1.decisions.areas import AREAS
from companion.games.defcon_1.decisions.facts import bloc_of
from companion.games.defcon_1.decisions.offering import CARDS, TURN
from companion.games.defcon_1.decisions.research import TREE
from companion.games.defcon_1.decisions.turns import SLIM
from companion.games.defcon_1.state import State
from ui.games.defcon_1.board.cards import BlocCards
from ui.games.defcon_1.board.stage import Stage
from ui.games.defcon_1.board.tracks import DefconTrack, SpaceTrack
from ui.games.defcon_1.editors import SlimSteps
from ui.widgets.forms.chips import OptionChips
from ui.widgets.forms.panel import DecisionPanel
from ui.widgets.layout import column, holder, row
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px


class SituationRoom(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        state = table.state
        self._defcon, self._space = DefconTrack(state), SpaceTrack(state)
        self._tracks = holder(row((self._defcon, 82), (self._space, 18), gap=4))
        self.cards, self.stage, self._passes = BlocCards(state), Stage(state), OptionChips()
        self._wanted: Bloc | None = None
        devices = {
            TREE: self.stage.tree,
            AREAS: self.stage.areas,
            CARDS: self.cards,
            TURN: self._passes,
        }
        self.panel = DecisionPanel(table, devices, {SLIM: SlimSteps})
        self.panel.filled.connect(self._follow_the_form)
        self.cards.looked_at.connect(self._show_tree)
        left = column(self.cards, (self.stage, 1), gap=4)
        right = column((self.panel, 1), self._passes, gap=4)
        below = row((holder(left), 1), (holder(right), 1), gap=6)
        self.setLayout(column(self._tracks, (below, 1), gap=6))
        self.setFocusProxy(self.panel)

    def refresh(self) -> None:
        state = self.table.state
        self.cards.set(state)
        self._space.set(state)
        self._passes.setHidden(not state.queue or state.ending is not None)
        self.panel.refresh()

    def _follow_the_form(self) -> None:
        self._wanted = None
        self._defcon.set(self.table.state, self.panel.previewed)
        self._set_stage()

    def _set_stage(self) -> None:
        state, filled = self.table.state, self.panel.answering.filled
        bloc = bloc_of(filled.decision.seat) if filled else None
        self.stage.set(state, bloc or state.active, self._wanted)

    def _show_tree(self, bloc: Bloc) -> None:
        """Until the next input, or a second click."""
        if bloc == self._wanted:
            self.panel.refresh()
        else:
            self._wanted = bloc
            self._set_stage()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.height() >= px(660)
        self._tracks.setFixedHeight(px(86 if roomy else 70))
        self.cards.set_height(62 if roomy else 46)
