"""Making the app match the board, which is also how it joins a game under way."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from companion.engine.errors import Refusal
from companion.engine.text import say, say_in
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.ledger import MOST_INFLUENCE
from companion.games.twilight_struggle.rules.scoring import SCORED, final_scoring, score_now
from companion.games.twilight_struggle.state import State
from ui.games.twilight_struggle.board.world.atlas import Atlas
from ui.games.twilight_struggle.influence_editor import HOW, InfluenceEditor
from ui.games.twilight_struggle.match_sections import (
    MOST_TYPED,
    CardsSection,
    EffectsSection,
    Section,
    TracksSection,
    within_limits,
)
from ui.widgets.buttons import Button
from ui.widgets.choices import Choice, Item
from ui.widgets.inputs import Field
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.table import Table
from ui.widgets.theme import px


class InfluenceSection(Section):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._atlas = state, Atlas()
        self._editor = InfluenceEditor(
            self._atlas, state.influence, show_changes=True, most=MOST_TYPED
        )
        side = panel(self._editor, Paragraph(HOW, "small"), STRETCH, gap=12, margin=8)
        side.setFixedWidth(px(250))
        self.setLayout(row((self._atlas, 1), side, gap=6))
        self.setFocusProxy(self._editor)
        self._editor.changed.connect(self._score)
        self._score()

    def _score(self) -> None:
        state = replace(self._state, influence=self._editor.influence)
        self._atlas.set_scores([score_now(state, area) for area in SCORED], final_scoring(state))

    def fields(self) -> dict[str, Any]:
        before = self._state.influence
        changed = {
            c: tuple(held) for c, held in self._editor.influence.items() if held != before[c]
        }
        for country, held in changed.items():
            within_limits(COUNTRIES[country].name, max(held), 0, MOST_INFLUENCE)
        return {"influence": changed} if changed else {}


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
