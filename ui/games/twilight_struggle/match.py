"""Making the app match the board, which is also how it joins a game under way."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from companion.engine.errors import Refusal
from companion.engine.text import say, say_in
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.match_sections import (
    CardsSection,
    EffectsSection,
    InfluenceSection,
    TracksSection,
)
from ui.widgets.buttons import Button
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Field
from ui.widgets.layout import column, row
from ui.widgets.table import Table


class MatchPage(QWidget):
    """Everything entered on its four tabs is one move, so one undo takes it all back."""

    def __init__(self, table: Table[State], *, joining: bool = False) -> None:
        super().__init__()
        self._table, state = table, table.state
        self._sections = {
            say("Influence"): InfluenceSection(state),
            say_in("twilight struggle", "Tracks and turn"): TracksSection(state, joining=joining),
            say("Cards"): CardsSection(state),
            say("In effect"): EffectsSection(state),
        }
        self._stack = QStackedWidget()
        for section in self._sections.values():
            self._stack.addWidget(section)
        tabs = [Item(n, title, key=f"Alt+{n + 1}") for n, title in enumerate(self._sections)]
        self._tabs = Choice(say("What to set"), tabs, 0, self._switch)
        self._note = Field(say("Note for the log"), longest=200)
        words = say("Resume the game") if joining else say("Apply")
        apply = Button(words, self._apply, "primary", key="Ctrl+S")
        self.setLayout(column(row(self._tabs, (self._note, 1), apply), (self._stack, 1), gap=6))

    def showEvent(self, event: QShowEvent) -> None:
        self._switch()

    def _switch(self) -> None:
        self._stack.setCurrentIndex(self._tabs.value or 0)
        list(self._sections.values())[self._stack.currentIndex()].setFocus()

    def _apply(self) -> None:
        try:
            fields = {k: v for s in self._sections.values() for k, v in s.fields().items()}
            move = self._table.game.read_move(
                {"move": "correct", **fields, "note": self._note.value}
            )
        except Refusal as refusal:
            self._table.refused.emit(refusal, self._apply)
            return
        close = partial(self._table.page_wanted.emit, "")
        if fields or self._note.value:
            self._table.play(move, then=close)
        else:
            close()
