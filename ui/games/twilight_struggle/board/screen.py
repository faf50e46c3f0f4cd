"""The game screen: the tracks, the map and the scores, beside the open decision."""

from PySide6.QtWidgets import QApplication, QLineEdit

from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.decisions import parts
from companion.games.twilight_struggle.moves import Coup, Realign, Roll
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.board.cards import CardGrid
from ui.games.twilight_struggle.board.effects import WIDTH, Effects
from ui.games.twilight_struggle.board.odds import OddsView
from ui.games.twilight_struggle.board.situation import Situation
from ui.widgets.buttons import shortcut
from ui.widgets.forms.panel import DecisionPanel
from ui.widgets.layout import column, row
from ui.widgets.screens import Board
from ui.widgets.table import Table
from ui.widgets.theme import px

CARDS_SEEN = "cards"


class StruggleBoard(Board[State]):
    def __init__(self, table: Table[State]) -> None:
        super().__init__(table)
        self._situation, self._effects = Situation(), Effects()
        self.atlas = self._situation.atlas
        self.panel = DecisionPanel(
            table,
            {parts.MAP: self._situation},
            {
                parts.CARD_LIST: CardGrid,
                parts.ODDS: lambda around: OddsView(around, self.atlas.map),
            },
            narrow=True,
        )
        for part in (self.panel, self._effects):
            part.setFixedWidth(px(WIDTH + 18))
        beside = column((self.panel, 1), self._effects, gap=4)
        self.setLayout(row((self._situation, 1), beside, gap=6))
        self.setFocusProxy(self.panel)

        self.panel.filled.connect(self._draw)
        self.atlas.map.typed.connect(self._type)
        self._effects.clicked.connect(lambda: table.page_wanted.emit(CARDS_SEEN))
        shortcut(self, "F5", self._switch_focus)

    def refresh(self) -> None:
        self._effects.set(self.table.state)
        # The app's own dice must be seen.
        match next((entry.move for entry in self.table.entries[-1:]), None):
            case Coup(die=die):
                self._situation.show_roll((die,))
            case Realign(dice=dice) | Roll(dice=dice):
                self._situation.show_roll(dice)
            case _:
                self._situation.show_roll(())
        self.panel.refresh()

    def _draw(self) -> None:
        filled, state = self.panel.answering.filled, self.table.state
        leading = filled.form.leading if filled and not self.table.read_only else None
        self._situation.set(state, parts.with_picks(state, leading.moves if leading else ()))

    def _type(self, letters: str) -> None:
        """Letters typed on the map go to the search for a country."""
        asked = self.panel.asked_on(parts.MAP)
        control = self.panel.control(asked.id) if asked else None
        if control and isinstance(control.entry, QLineEdit):
            control.entry.setFocus()
            control.entry.insert(letters)

    def _switch_focus(self) -> None:
        if self.atlas.isAncestorOf(QApplication.focusWidget() or self):
            self.panel.give_keyboard()
        else:
            self.atlas.map.go_to(next(iter(self._situation.marks.targets or COUNTRIES)))
