"""The Navigator: builds each screen, importing it on the way to keep the launch short."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from companion import games
from companion.engine.text import Text, joined, say, verbatim
from ui import games as game_windows
from ui.shell.common.canvas import PAGE, ROOM, WIDE_PAGE
from ui.shell.common.frame import framed
from ui.shell.common.notice import Notice
from ui.shell.context import Context
from ui.shell.facts import RememberedFacts
from ui.shell.library.home import Home
from ui.shell.preferences import Preferences
from ui.shell.scale import scale_for
from ui.shell.stack import Build, ScreenStack
from ui.shell.storage import Storage
from ui.widgets import language, theme
from ui.widgets.layout import discard

if TYPE_CHECKING:
    from concurrent.futures import Future

    from companion.engine.course import Course
    from companion.engine.moves import Model, Move
    from companion.engine.referee import Referee
    from companion.engine.results import Result
    from companion.saves.rescue import Rescue
    from companion.saves.saved_game import SavedGame
    from ui.shell.common.dice_tray import DiceTray
    from ui.shell.table.open_game import OpenGame
    from ui.widgets.screens import Tool


def dress(window: QWidget, preferences: Preferences) -> None:
    language.use(preferences.language)
    theme.use_motion(preferences.is_on("motion"))
    theme.use(preferences.theme, scale_for(window.size(), preferences.text_size))
    window.setWindowTitle(language.tr(say("DEFCON Companion")))


def titled(game_id: str, title: Text) -> Text:
    return joined([games.title(game_id), title])


def _course(game_id: str) -> Course[Any]:
    course = games.load(game_id).course()
    assert course is not None, "listed with a course, but has none"
    return course


class Pages:
    def __init__(
        self, stack: ScreenStack, storage: Storage, preferences: Preferences, notice: Notice
    ) -> None:
        self.context = Context(self, storage, preferences, notice)
        self.playing: OpenGame | None = None
        self._stack, self._storage = stack, storage
        self._framed = partial(framed, self, stack.floor)
        self._tray: DiceTray | None = None
        self._under_game = 1  # screens
        stack.push(lambda: Home(self.context, stack.floor))

    # Moving about

    @property
    def at_home(self) -> bool:
        return self._stack.count == 1

    def home(self, *, listing: bool = True) -> None:
        self._return_to(1, listing=listing)

    def _return_to(self, screens: int, *, listing: bool = True) -> None:
        self._stack.drop_to(screens)
        rescue = self.leave_game()
        if listing:
            self._storage.changed.emit()
            self._stack.reveal()
            if rescue:
                self.context.notice.warn(rescue.words)

    def back(self) -> None:
        if self._stack.count == 2:
            self.home()
        elif self.playing is not None and self._stack.count == self._under_game + 1:
            self._return_to(self._under_game)
        elif self._stack.count > 2:
            self._stack.drop_to(self._stack.count - 1)
            self._stack.reveal()

    def rebuild(self, focus: str = "") -> None:
        if self._tray is not None:
            discard(self._tray)
            self._tray = None
        self._stack.rebuild(partial(dress, self._stack.window(), self.context.preferences))
        if focus and (control := self._stack.top.findChild(QWidget, focus)):
            control.setFocus()

    # To the table

    def new_game(
        self, game_id: str, previous: Any = None, *, learning: bool = False, laid_out: bool = False
    ) -> None:
        from ui.shell.teaching.first_game import FirstGame
        from ui.widgets.screens import NewGame

        first = FirstGame(game_id, learning, previous if laid_out else None)

        def start(setup: Model, moves: Sequence[Move] = (), page: str = "") -> None:
            begin = partial(self.begin, game_id, setup, moves, page=page, learning=first.learning)
            self._storage.attempt(begin)

        def steps_done(players: int) -> None:
            first.laid_out = _course(game_id).setup_for(players)
            self.back()

        def build() -> QWidget:
            form = game_windows.screens(game_id).setup(new)
            tools = first.tools(form, partial(self._steps, game_id, say("Done"), steps_done))
            return self._framed(titled(game_id, say("New game")), form, *tools, carried=True)

        new = NewGame(
            RememberedFacts(self._storage, game_id),
            start,
            previous,
            lambda: first.laid_out,
            learning,
        )
        self.home(listing=False)
        self._stack.push(build)

    def begin(
        self,
        game_id: str,
        setup: Model,
        moves: Sequence[Move] = (),
        *,
        page: str = "",
        tutorial: bool = False,
        learning: bool = False,
    ) -> None:
        self.resume(self._storage.library.create(games.load(game_id), setup, tutorial=tutorial))
        if self.playing is not None:
            self.playing.table.play(*moves)
            if learning:
                self.playing.coach.learning.switch()
            if page:
                self.playing.table.page_wanted.emit(page)

    def resume(self, saved_id: int, *, at_once: bool = False) -> None:
        """A long game opens a moment later, without holding up the window, unless `at_once`."""
        self._storage.attempt(partial(self._open, saved_id, at_once=at_once))

    def revisit(self, saved_id: int) -> None:
        under = self._under_game if self.playing else self._stack.count
        self._storage.attempt(partial(self._open, saved_id, at_once=False, under=under))

    def leave_game(self) -> Rescue | None:
        if self.playing is None:
            return None
        self.playing.close()
        rescue = self._storage.rescue()
        self.playing = self._storage.playing = None
        return rescue

    def _open(self, saved_id: int, *, at_once: bool, under: int = 1) -> None:
        from ui.shell.library.opening import MOVES_AT_ONCE, Opening

        library = self._storage.library
        saved, load = library.game(saved_id), partial(library.open, saved_id)

        def loaded(outcome: Future[Referee[Any]]) -> None:
            if outcome.exception():
                self._return_to(under)
            self._storage.attempt(lambda: self._sit_down(saved, outcome.result(), under))

        if not saved.recorded and saved.summary and (result := saved.summary.result):
            self._show(say("Results"), partial(self._results, saved, result))
        elif at_once or saved.summary is None or saved.summary.moves <= MOVES_AT_ONCE:
            self._sit_down(saved, load(), under)
        else:
            self._return_to(under, listing=False)
            self._show(say("Library"), lambda: Opening(load, loaded))

    def _sit_down(self, saved: SavedGame, referee: Referee[Any], under: int) -> None:
        from ui.shell.table.game_screen import GameScreen
        from ui.shell.table.open_game import OpenGame

        def build() -> QWidget:
            screen = GameScreen(self.context, playing, self._stack.floor)
            screen.room_changed.connect(self._stack.fit_screen)
            screen.stage.turned.connect(self._stack.show_the_form)
            screen.stage.drawn.connect(self._stack.show_the_form)
            self._stack.resized.connect(screen.keep_header_within)
            screen.keep_header_within(self._stack.width())
            return screen

        self._return_to(under, listing=False)
        self._under_game = under
        playing = self.playing = self._storage.playing = OpenGame(self.context, saved, referee)
        self._stack.push(build)
        playing.offer_to_share_again()

    def _results(self, saved: SavedGame, result: Result) -> QWidget:
        from ui.shell.results.view import ResultsView

        view = ResultsView(self.context, saved, result, None)
        view.rematch.connect(partial(self.new_game, saved.game))
        return view

    # Learning a game

    def learn(self, game_id: str) -> None:
        from ui.shell.teaching.ways import ways_to_learn

        content = partial(ways_to_learn, self, games.load(game_id), _course(game_id))
        self._once("learn", titled(game_id, say("Learn")), content)

    def set_up_table(self, game_id: str) -> None:
        def play(players: int) -> None:
            self.new_game(
                game_id, _course(game_id).setup_for(players), learning=True, laid_out=True
            )

        self._steps(game_id, say("On to the first game"), play)

    def practise(self, game_id: str) -> None:
        practice = _course(game_id).practice
        begin = partial(self.begin, game_id, practice.setup, practice.opening, tutorial=True)
        self._storage.attempt(begin)

    def _steps(
        self, game_id: str, last: Text, finish: Callable[[int], None], players: int | None = None
    ) -> None:
        from ui.shell.teaching.table_steps import Progress, TableSteps

        course = _course(game_id)
        progress = Progress(
            players if players and players in course.players else course.players[-1]
        )
        content = partial(TableSteps, games.load(game_id), course, progress, last, finish)
        self._once("steps", titled(game_id, say("Set up the table")), content)

    # The other screens

    def reference(self, game_id: str, topic: str = "") -> None:
        from ui.shell.reference.view import ReferenceView

        def content() -> QWidget:
            view = ReferenceView(games.load(game_id))
            view.show_topic(topic)
            return view

        self._once("reference", titled(game_id, say("Rules")), content, carried=True)

    def scorekeeper(self, game_id: str) -> None:
        from ui.shell.scorekeeper.keeping import Keeping
        from ui.shell.scorekeeper.view import ScorekeeperView

        inputs = game_windows.screens(game_id).scorekeeper
        if inputs is None:
            self.context.notice.tell(say("This game has no scorekeeper."))
            return

        keeping = Keeping(self.context, game_id)

        def build() -> QWidget:
            view = ScorekeeperView(games.load(game_id), inputs(), keeping)
            screen = self._framed(titled(game_id, say("Scorekeeper")), view, carried=True)
            screen.setProperty(ROOM, WIDE_PAGE)
            return screen

        self._stack.push(build)

    def statistics(self) -> None:
        from ui.shell.statistics.view import StatisticsView

        def content() -> QWidget:
            return StatisticsView(self.context)

        self._storage.attempt(lambda: self._once("statistics", say("Statistics"), content))

    def roster(self) -> None:
        from ui.shell.statistics.roster import RosterView

        content = partial(RosterView, self.context)
        self._storage.attempt(lambda: self._once("roster", say("Players"), content))

    def player(self, name: str) -> None:
        from ui.shell.statistics.player import PlayerView

        content = partial(PlayerView, self.context, name)
        self._storage.attempt(lambda: self._once(f"player {name}", verbatim(name), content))

    def details(self, saved_id: int) -> None:
        from ui.shell.results.details import DetailsForm

        def show() -> None:
            content = partial(DetailsForm, self.context, self._storage.library.game(saved_id))
            self._once("details", say("Date, place and notes"), content, carried=True)

        self._storage.attempt(show)

    def invite_phones(self) -> None:
        from ui.shell.phones.invitation import Invitation

        assert self.playing is not None
        sharing, seats = self.playing.sharing, self.playing.referee.summary.seats
        sharing.start_unless_started()
        self._show(say("Invite phones"), lambda: Invitation(sharing, seats))

    def recompute(self) -> None:
        from ui.shell.table.newer_rules import NewerRules

        playing = self.playing
        assert playing is not None
        self._once("newer rules", say("Newer rules"), lambda: NewerRules(self.context, playing))

    def tool(self, game_id: str, chosen: Tool) -> None:
        facts = RememberedFacts(self._storage, game_id)
        self._show(titled(game_id, chosen.title), lambda: chosen.build(facts), carried=True)

    def backups(self) -> None:
        from ui.shell.safety.backups_page import BackupsPage

        self.home()  # an open game could not outlive a restore
        self._show(say("Backups"), lambda: BackupsPage(self.context))

    def import_game(self) -> None:
        from ui.shell.safety import exchange

        exchange.ask_to_import(self.context)

    def export_game(self, saved: SavedGame) -> None:
        from ui.shell.safety import exchange

        exchange.ask_to_export(self.context, saved)

    def settings(self) -> None:
        from ui.shell.settings.view import settings_form

        self._once("settings", say("Settings"), lambda: settings_form(self.context))

    def shortcuts(self) -> None:
        from ui.shell.settings.shortcuts import shortcut_list

        game_id = self.playing.saved.game if self.playing else None
        self._once("shortcuts", say("Keyboard shortcuts"), lambda: shortcut_list(game_id))

    def dice(self) -> None:
        from ui.shell.common.dice_tray import DiceTray

        self._tray = self._tray or DiceTray(self._stack.window())
        playing = self.playing
        die = game_windows.screens(playing.saved.game).die if playing else None
        self._tray.open(die(playing.table) if die and playing else None)

    def _show(self, title: Text, content: Build, *, carried: bool = False) -> None:
        self._stack.push(lambda: self._framed(title, content(), carried=carried))

    def _once(self, name: str, title: Text, content: Build, *, carried: bool = False) -> None:
        """For screens that a key opens from anywhere, themselves included."""

        def build() -> QWidget:
            screen = self._framed(title, content(), carried=carried)
            screen.setObjectName(name)
            screen.setProperty(ROOM, PAGE)
            return screen

        if self._stack.top.objectName() != name:
            self._stack.push(build)
