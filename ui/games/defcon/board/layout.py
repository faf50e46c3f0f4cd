"""The main screen: the race on the left; the territories, the form and the cards beside it."""

from PySide6.QtGui import QResizeEvent

from companion.games.defcon.box import HIT_FACES
from companion.games.defcon.components import Phase
from companion.games.defcon.decisions.questions import CARDS, SHEET, STRIP, TILES
from companion.games.defcon.state import State
from ui.games.defcon import die
from ui.games.defcon.board.consensus import Consensus
from ui.games.defcon.board.powers import Race
from ui.games.defcon.board.rack import CardRack
from ui.games.defcon.board.sheet import PowerSheet
from ui.games.defcon.board.stage import BattleStage
from ui.games.defcon.board.strip import StripEditor
from ui.games.defcon.board.territories import Territories
from ui.widgets.forms.controls import Surroundings
from ui.widgets.forms.panel import DecisionPanel
from ui.widgets.forms.view import Editors
from ui.widgets.labels import Paragraph
from ui.widgets.layout import Slot, column, panel, row, scrolling
from ui.widgets.ranking import ranking
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px

# The territories take this share of any height beyond what the form needs.
_ENOUGH, _SHARE = 540, 0.45
_BATTLE_FORM = 250  # the least height that the stage leaves to it
_DIE_QUESTION = 36  # and more, while the die's faces are asked
_ROOMY = 640  # from this height the cards grow, and the territories stay during a battle


class DefconBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self.consensus, self.powers = Consensus(), Race()
        self.territories, self.cards, self.stage = Territories(), CardRack(), BattleStage()
        self._sheets: list[PowerSheet] = []
        devices = {TILES: self.territories, CARDS: self.cards}
        editors: Editors = {STRIP: StripEditor, SHEET: self._sheet}
        self.panel = DecisionPanel(table, devices, editors, compact=True, below=self.cards)
        self.panel.filled.connect(self._follow_the_form)
        self._land, self._result = panel(self.territories, margin=5), Slot()
        self.stage.hide()
        left = column((panel(self.consensus, margin=6), 1), self.powers, gap=6)
        right = column(self._land, (self._result, 12), (self.stage, 3), (self.panel, 2), gap=5)
        self.setLayout(row((left, 39), (right, 61), gap=6))
        self.setFocusProxy(self.panel)

    def refresh(self) -> None:
        state, result = self.table.state, self.table.game.result(self.table.state)
        if state.battle:
            self.stage.set(state, state.battle, die.known(self.table))
        told = column(Paragraph(result.reason, "accent"), ranking(result)) if result else None
        self._result.put(panel(scrolling(told)) if told is not None else None)
        self.territories.set(state)
        self.powers.set(state)
        self.panel.refresh()

    def _sheet(self, around: Surroundings) -> PowerSheet:
        self._sheets.append(PowerSheet(around))
        return self._sheets[-1]

    def _follow_the_form(self) -> None:
        self.consensus.set(self.table.state, self.panel.previewed)
        self._share_the_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_height()

    def _share_the_height(self) -> None:
        """A battle takes the stage while its dice are asked for; any other form needs the room."""
        filled = self.panel.answering.filled
        fighting = bool(self.table.state.battle and filled and filled.decision.kind == "exchange")
        spare = min(px(150), max(0, round((self.height() - px(_ENOUGH)) * _SHARE)))
        rows = len(self.table.state.powers)
        self.territories.setFixedHeight(px(27) * rows + (0 if fighting else spare * rows // 4))
        roomy = self.height() >= px(_ROOMY)
        self.cards.grow(roomy and self.table.state.options.light)
        self._land.setHidden(fighting and not roomy)
        self.stage.setHidden(not fighting)
        self._result.setHidden(not self.table.state.over or filled is not None)
        asked = any(each.id == HIT_FACES.key for each in self.panel.answering.questions)
        self.panel.setMinimumHeight(px(_BATTLE_FORM + _DIE_QUESTION * asked) if fighting else 0)
        left = max(0, self.height() - px(_ENOUGH + 10) - spare * rows // 4)
        for sheet in self._sheets:
            # Without the shop's chips and cards above and under it, a sheet has more to share.
            sheet.grow(left if self.table.state.phase is Phase.INVESTMENT else left * 3 // 2)
