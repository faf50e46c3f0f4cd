"""The bar above a game: where it stands, the clock, undo and redo."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from companion.engine.overview import Overview
from companion.engine.text import say
from ui.shell.common.frame import dice_button
from ui.shell.context import Context
from ui.shell.table.clock import countdown, on_the_clock
from ui.shell.table.open_game import OpenGame
from ui.shell.table.strip import Strip
from ui.widgets import theme
from ui.widgets.buttons import Action, Button, IconButton, shortcut
from ui.widgets.labels import Label
from ui.widgets.layout import STRETCH, restyle, row


class Header(QWidget):
    def __init__(
        self, context: Context, playing: OpenGame, undo: Action, redo: Action, *ends: QWidget
    ) -> None:
        super().__init__()
        self._playing = playing
        self._turn_seconds = context.preferences.turn_seconds
        self._rounds, self._phases = Strip(), Strip()
        self._timer = Label(role="accent")
        self._clock = Button(say("Clock"), playing.pause_or_resume, "quiet", key="F8")
        self._running: bool | None = None
        self._undo = IconButton("undo", say("Undo"), undo, key="Ctrl+Z", repeats=True)
        self._redo = IconButton("redo", say("Redo"), redo, key="Ctrl+Y", repeats=True)
        shortcut(self._redo, "Ctrl+Shift+Z", redo, repeats=True)
        leave = IconButton(
            "back", say("Library") if context.go.at_home else say("Back"), context.go.back
        )
        tools = row(self._clock, self._undo, self._redo, dice_button(context.go), *ends, gap=0)
        self.setLayout(row(leave, self._rounds, self._phases, STRETCH, self._timer, tools, gap=6))
        self._timer.setVisible(bool(self._turn_seconds))
        playing.clock.ticked.connect(self._show_time)
        self._show_time()

    def set(self, overview: Overview) -> None:
        self._rounds.set(overview.rounds)
        self._phases.set(overview.phases)
        table = self._playing.table
        undo, redo = table.referee.undo_label, table.referee.redo_label
        if table.position is not None:
            last = table.rewrite.entries[-1:] if table.rewrite else []
            undo, redo = next((table.game.describe(e.before, e.move) for e in last), None), None
        self._undo.set(say("Undo: {move}", move=undo) if undo else say("Undo"))
        self._redo.set(say("Redo: {move}", move=redo) if redo else say("Redo"))
        self._undo.setEnabled(undo is not None)
        self._redo.setEnabled(redo is not None)

    def _show_time(self) -> None:
        clock = self._playing.clock
        words = on_the_clock(clock.played)
        self._clock.setText(words)
        # Wide enough for any digits, so that the bar does not twitch each second.
        self._clock.setFixedWidth(theme.px(44 + 9 * len(words)))
        if clock.running != self._running:
            self._running = clock.running
            self._clock.setIcon(theme.icon("pause" if clock.running else "play"))
            action = say("Pause the clock") if clock.running else say("Resume the clock")
            self._clock.explain(action, None)
        if self._turn_seconds:
            left = clock.turn_left(self._turn_seconds)
            self._timer.set(countdown(left))
            restyle(self._timer, "role", "accent" if left > 0 else "danger")
