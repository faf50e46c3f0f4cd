"""A game in progress: its board, with the header, the guide, the log and the footer around it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from companion import games
from companion.engine.text import say
from companion.saves.recomputing import is_outdated
from ui import games as game_windows
from ui.shell.common.canvas import BOARD_AND_SIDE, PLAYED_ON, ROOM
from ui.shell.common.frame import MenuButton, Option
from ui.shell.common.keys import SCOREBOARD_KEY
from ui.shell.context import Context
from ui.shell.safety.failed_write import damage_banner
from ui.shell.table.footer import Footer
from ui.shell.table.guide import Guide
from ui.shell.table.header import Header
from ui.shell.table.log import Log
from ui.shell.table.news import News
from ui.shell.table.open_game import OpenGame
from ui.shell.table.past import past_panel
from ui.shell.table.stage import Stage
from ui.shell.teaching.lesson_panel import LessonPanel
from ui.widgets.buttons import Button, IconButton, shortcut
from ui.widgets.carrying import Carried
from ui.widgets.layout import Slot, column, holder, row
from ui.widgets.screens import JOIN, MATCH_THE_BOARD
from ui.widgets.theme import px


class GameScreen(Carried):
    room_changed = Signal()

    def __init__(self, context: Context, playing: OpenGame, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._playing = context, playing
        self._table = table = playing.table
        self._screens = game_windows.screens(table.game.id)
        self._learning = playing.coach.learning
        menu = MenuButton("menu", say("Menu"), self._options, "F10")
        rules = IconButton("book", say("Rules"), self._show_rule, key="F1")
        self._header = Header(context, playing, table.undo, table.redo, rules, menu)
        self.stage = Stage(context, playing, self._screens)
        self._guide = Guide(playing, partial(self._switch, "guide"))
        self._lesson: LessonPanel | None = None
        self._past = Slot()
        self.log = Log(table)
        self._newer = Button(say("Newer rules…"), context.go.recompute, "link")
        self._footer = Footer(self._newer)
        self._side = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for part in (self._guide, self._past, self.log):
            self._side.addWidget(part)
        self._side.setHandleWidth(px(8))
        self._side.setSizes([1500, 1100, 750])
        self._side.restoreState(context.preferences.layout("side"))
        self._side.splitterMoved.connect(self._remember_layout)
        self._card = Slot()
        beside = column((self._card, 5), (self._side, 1))
        beside.addStretch(0)  # takes only what a card alone leaves, which keeps it at the top
        self._beside = holder(beside)
        self._beside.setMinimumWidth(px(250))
        self._beside.setMaximumWidth(px(400))
        body = row((self.stage, 77), (self._beside, 23))
        foot = row((self._footer, 1), self.stage.turner)
        damage = table.referee.damage
        banner = damage_banner(context, damage) if damage else None
        self.setLayout(column(self._header, banner, (body, 1), foot, gap=6, margin=8))
        self.setProperty(PLAYED_ON, True)
        self._give_way(False)
        context.notice.toggled.connect(self._give_way)
        shortcut(self, "F2", partial(self._switch, "guide"))
        shortcut(self, "F6", self._go_to_log)
        shortcut(self, SCOREBOARD_KEY, playing.switch_scoreboard)
        self.stage.turned.connect(self._refresh)
        table.changed.connect(self._refresh)
        playing.coach.changed.connect(self._refresh)
        playing.offer_declined.connect(self._refresh)
        table.replaced.connect(self._show_past)
        playing.keep_time()
        self._news = News(table.referee, self._footer, playing.coach)
        self._refresh()

    def take_over(self, old: Self) -> None:
        self.stage.take_over(old.stage)

    def escape(self) -> None:
        """Never leaves the game: Esc is pressed too freely for that."""
        if self._table.position is not None:
            self._table.return_to_now()
        else:
            self.stage.open_page("")

    def _refresh(self) -> None:
        table = self._table
        overview = table.game.overview(table.state)
        self._header.set(overview)
        self.stage.refresh()
        now = table.position is None
        matching = self.stage.page in (MATCH_THE_BOARD, JOIN)
        taught = self._show_lesson(now and not matching)
        guided = now and self._is_on("guide") and not (taught or self._playing.over)
        logged = not now or (self._is_on("log") and not self.stage.shows_results)
        if guided:
            self._guide.set(overview, matching=matching)
        if logged:
            self.log.set(overview)
        self._newer.setVisible(self._playing.offers_newer_rules)
        self._show_past()
        self._footer.mute(not now or self.stage.shows_results)
        self._guide.setVisible(guided)
        self.log.setVisible(logged)
        self._side.setVisible(guided or logged)
        self._beside.setVisible(beside := taught or guided or logged)
        # Scrolling to the side panel is better than squeezing the board's buttons for it.
        if (room := BOARD_AND_SIDE if beside else None) != self.property(ROOM):
            self.setProperty(ROOM, room)
            self.room_changed.emit()
        self._news.follow()

    def _show_lesson(self, wanted: bool) -> bool:
        """A card takes the guide's place until it is read."""
        lesson = self._learning.lesson if wanted else None
        if lesson:
            if self._lesson is None:
                self._lesson = LessonPanel(self._playing.coach, self._table)
                self._card.put(self._lesson)
            self._lesson.set(lesson)
        self._card.setVisible(lesson is not None)
        return lesson is not None

    def keep_header_within(self, width: int) -> None:
        """Undo and the menu do not scroll away with the side panel."""
        self._header.setMaximumWidth(max(width, px(1024)) - px(16))

    def _give_way(self, to_a_notice: bool) -> None:
        """A notice takes the footer's place, so that no button moves."""
        # In a damaged game nothing is to be moved, and room is short.
        self._footer.setHidden(to_a_notice or self._table.referee.damage is not None)

    def _show_past(self) -> None:
        now = self._table.position is None
        can_match = any(page.id == MATCH_THE_BOARD for page in self._screens.pages)
        self._past.put(None if now else past_panel(self._table, can_match=can_match))
        self._past.setVisible(not now)

    def _options(self) -> Iterator[Option | None]:
        context, table, is_on = self._context, self._table, self._is_on
        for page in self._screens.pages:
            yield Option(page.title, partial(self.stage.open_page, page.id), page.key)
        for tool in self._screens.tools:
            yield Option(tool.title, partial(context.go.tool, table.game.id, tool))
        yield None
        yield Option(say("Invite phones"), context.go.invite_phones)
        yield Option(say("Scoreboard"), self._playing.switch_scoreboard, SCOREBOARD_KEY)
        guide = say("Hide the guide") if is_on("guide") else say("Show the guide")
        yield Option(guide, partial(self._switch, "guide"), "F2")
        if games.listings()[table.game.id].has_course:  # which loads none of it
            on = self._learning.place.on
            lessons = say("Put the lessons away") if on else say("Learn as you play")
            yield Option(lessons, self._learning.switch)
        log = say("Hide the log") if is_on("log") else say("Show the log")
        yield Option(log, partial(self._switch, "log"))
        yield Option(say("Keyboard shortcuts"), context.go.shortcuts, "F4")
        yield Option(say("Settings"), context.go.settings, "Ctrl+,")
        yield None
        yield Option(say("Export…"), partial(context.go.export_game, self._playing.saved))
        if is_outdated(table.referee):
            yield Option(say("Newer rules…"), context.go.recompute)
        if not self._playing.over:
            yield Option(say("End the game now"), self._end_now)

    def _show_rule(self) -> None:
        topics = self._table.game.guide(self._table.state).topics
        self._table.topic_wanted.emit(topics[0] if topics else "")

    def _end_now(self) -> None:
        self._table.return_to_now()
        self._table.play(self._table.game.end_now(self._table.state))

    def _is_on(self, part: str) -> bool:
        return self._context.preferences.is_on(part)

    def _switch(self, part: str) -> None:
        self._context.preferences.set(part, not self._is_on(part))
        self._refresh()

    def _go_to_log(self) -> None:
        if self._table.referee.log:
            self._table.look_back(len(self._table.referee.entries))
            self.log.list.setFocus()

    def _remember_layout(self) -> None:
        self._context.preferences.set("side", self._side.saveState())
