"""The game on the table. It outlives its screen, which is rebuilt when a setting changes."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from companion.engine import backlog
from companion.engine.chronicle import Chronicle
from companion.engine.errors import Objected, Refusal
from companion.engine.referee import Referee
from companion.engine.remembering import FactFollower
from companion.engine.text import say
from companion.saves.recomputing import is_outdated
from companion.saves.saved_game import SavedGame
from ui import games as game_windows
from ui.shell.context import Context
from ui.shell.facts import RememberedFacts
from ui.shell.phones.again import kept_links, offer_again
from ui.shell.table.awake import WakeLock
from ui.shell.table.clock import Clock, on_the_clock
from ui.shell.teaching.coach import Coach, UnkeptFacts
from ui.widgets.buttons import Button
from ui.widgets.slices import Slices
from ui.widgets.table import Table

if TYPE_CHECKING:
    from ui.shell.phones.sharing import Sharing
    from ui.shell.table.scoreboard import Scoreboard

SAVE_THE_CLOCK_EVERY = 30  # seconds


class OpenGame(QObject):
    offer_declined = Signal()

    def __init__(self, context: Context, saved: SavedGame, referee: Referee[Any]) -> None:
        super().__init__()
        self._context = context
        self.saved = saved
        self.referee = referee
        self.chronicle = Chronicle(referee)
        facts = UnkeptFacts() if saved.tutorial else RememberedFacts(context.storage, saved.game)
        self.table = Table(referee, facts)
        self.coach = Coach(context.preferences, saved, self.table)
        self.clock = Clock(saved.seconds)
        self.wake_lock = WakeLock()
        self.explained: dict[str, object] = {}  # each rule, and the moment when it first mattered
        self.on_close = ExitStack()  # whatever must stop with the game
        self.scoreboard: Scoreboard | None = None
        self._paused = False
        self.seconds_saved = self._tried = saved.seconds
        self._turn: object = None
        self.on_close.callback(self.table.close)
        self.on_close.callback(self.coach.stop)
        self.on_close.callback(FactFollower(referee, self.table.facts).stop)
        self.on_close.callback(self._close_scoreboard)
        sums = Slices(self)
        sums.done.connect(self._worked_out)
        self.on_close.callback(sums.stop)
        self.on_close.callback(backlog.work_for(sums.work))
        self.table.changed.connect(self._follow)
        self.table.refused.connect(self._refused)
        self.table.topic_wanted.connect(partial(context.go.reference, saved.game))
        self.clock.ticked.connect(self._ticked)
        self._follow()

    @property
    def over(self) -> bool:
        return self.referee.game.result(self.referee.state) is not None

    @property
    def offers_newer_rules(self) -> bool:
        return is_outdated(self.referee) and self._context.preferences.is_on(self._offer)

    def decline_newer_rules(self) -> None:
        """For good: from then on only the menu has the offer."""
        self._context.preferences.set(self._offer, False)
        self.offer_declined.emit()

    @property
    def _offer(self) -> str:
        return f"offers/{self.saved.identity}-{self.referee.game.rules_version}"

    def pause_or_resume(self) -> None:
        self._paused = not self._paused
        self.keep_time()

    def keep_time(self) -> None:
        playing = not (self._paused or self.over or self.referee.damage)
        self.clock.run(playing)
        self.wake_lock.hold(playing and self._context.preferences.is_on("awake"))

    @cached_property
    def sharing(self) -> Sharing:
        """Nothing is served, nor even imported, until phones are invited."""
        from ui.shell.phones.hosting import host

        sharing = host(self._context, self.saved.id, self.table)
        sharing.server.room.teach(self.coach.learning)
        self.on_close.callback(sharing.stop)
        return sharing

    def offer_to_share_again(self) -> None:
        if not self.over and (kept := kept_links(self._context, self.saved.id)) is not None:
            offer_again(self._context, kept, lambda: self.sharing)

    def show_scoreboard(self) -> None:
        from ui.shell.table.scoreboard import Scoreboard

        self._close_scoreboard()
        board = game_windows.screens(self.saved.game).television
        self.scoreboard = Scoreboard(
            self.referee,
            lambda: on_the_clock(self.clock.played),
            self._turn_left,
            board,
            self.coach.learning,
            self.table.facts.get,
        )
        self.scoreboard.show_beside(self._context.notice.window())

    def switch_scoreboard(self) -> None:
        if self.scoreboard is not None and self.scoreboard.isVisible():
            self._close_scoreboard()
        else:
            self.show_scoreboard()

    def _turn_left(self) -> int | None:
        allowed = self._context.preferences.turn_seconds
        return self.clock.turn_left(allowed) if allowed and not self.over else None

    def _close_scoreboard(self) -> None:
        if self.scoreboard is not None:
            self.scoreboard.close()
            self.scoreboard = None

    def close(self) -> None:
        self.clock.run(False)
        self.wake_lock.hold(False)
        self.on_close.close()
        self.deleteLater()

    def _follow(self) -> None:
        self._context.notice.dismiss()
        self.chronicle.read_the_last_gesture()
        overview = self.referee.game.overview(self.referee.state)
        turn = overview.moment, [each.seat.id for each in overview.standings if each.acting]
        if turn != self._turn:
            self._turn = turn
            self.clock.new_turn()
        self.keep_time()

    def _worked_out(self) -> None:
        self.table.worked_out.emit()
        if self.scoreboard is not None:
            self.scoreboard.redraw()

    def _ticked(self) -> None:
        played = int(self.clock.played)
        # Counted from the last try: a locked file keeps each one waiting.
        if played - self._tried >= (SAVE_THE_CLOCK_EVERY if self.clock.running else 1):
            self._tried = played
            # Not worth an alarm: the next move will raise one, and the seconds are kept.
            with suppress(Refusal):
                self._context.storage.library.add_time(self.saved.id, played - self.seconds_saved)
                self.seconds_saved = played

    def _refused(self, refusal: Refusal, again: Callable[[], object]) -> None:
        if isinstance(refusal, Objected):
            rule = partial(self.table.topic_wanted.emit, refusal.objections[0].rule)
            self._context.notice.warn(
                refusal.text,
                Button(say("Read the rule"), rule, "quiet"),
                Button(say("Overrule"), again, "danger", key="Ctrl+Return"),
            )
        else:
            self._context.storage.refused.emit(refusal, again)
