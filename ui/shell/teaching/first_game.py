"""What the bar above any game's setup form offers to those who do not know the game."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from companion import games
from companion.engine.text import say
from ui.widgets.buttons import Button
from ui.widgets.inputs import Toggle
from ui.widgets.screens import PLAYERS


@dataclass
class FirstGame:
    game_id: str
    learning: bool
    laid_out: object = None  # the setup whose steps have just been followed

    def tools(self, form: QWidget, show_steps: Callable[[int | None], None]) -> list[QWidget]:
        if not games.listings()[self.game_id].has_course:
            return []
        return [
            Button(say("Set up the table"), lambda: show_steps(form.property(PLAYERS)), "quiet"),
            Toggle(say("Learn as you play"), self.learning, self._switch),
        ]

    def _switch(self) -> None:
        self.learning = not self.learning
