"""The screens that can be gone to. Each is imported on the way, to keep the launch short."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from companion import games
from companion.engine.text import Text, joined, say
from ui import games as game_windows
from ui.shell.canvas import PAGE, ROOM, WIDE_PAGE
from ui.shell.frame import framed

if TYPE_CHECKING:
    from concurrent.futures import Future

    from PySide6.QtWidgets import QWidget

    from companion.engine.moves import Model, Move
    from companion.engine.referee import Referee
    from companion.engine.results import Result
    from companion.saves.saved_game import SavedGame
    from ui.shell.open_game import OpenGame
    from ui.shell.window import Build, Window
    from ui.widgets.screens import Tool


def titled(game_id: str, title: Text) -> Text:
    return joined([games.listings()[game_id].title, title])


def new_game(window: Window, game_id: str, previous: Any = None) -> None:
    from ui.shell.facts import RememberedFacts
    from ui.widgets.screens import NewGame

    def start(setup: Model, moves: Sequence[Move] = (), page: str = "") -> None:
        window.attempt(lambda: begin(window, game_id, setup, moves, page=page))

    form = game_windows.screens(game_id).setup
    new = NewGame(RememberedFacts(window, game_id), start, previous)
    window.go_home(listing=False)
    window.go(lambda: framed(window, titled(game_id, say("New game")), form(new), carried=True))


def begin(
    window: Window,
    game_id: str,
    setup: Model,
    moves: Sequence[Move] = (),
    *,
    page: str = "",
    tutorial: bool = False,
) -> None:
    saved_id = window.library.create(games.load(game_id), setup, tutorial=tutorial)
    resume(window, saved_id)
    if window.playing is not None:
        window.playing.table.play(*moves)
        if page:
            window.playing.table.page_wanted.emit(page)


def tutorial(window: Window, game_id: str) -> None:
    lessons = games.load(game_id).tutorial()
    assert lessons is not None, "listed with a tutorial, but has none"
    window.attempt(lambda: begin(window, game_id, lessons.setup, tutorial=True))


def resume(window: Window, saved_id: int, *, at_once: bool = False) -> None:
    """A long game opens a moment later, without holding up the window, unless `at_once`."""
    from ui.shell.game_screen import GameScreen
    from ui.shell.open_game import OpenGame
    from ui.shell.opening import MOVES_AT_ONCE, Opening

    def sit_down(saved: SavedGame, referee: Referee[Any]) -> None:
        window.go_home(listing=False)
        playing = window.playing = OpenGame(window, saved, referee)
        window.go(lambda: GameScreen(window, playing))

    def open_it() -> None:
        saved, load = window.library.game(saved_id), partial(window.library.open, saved_id)

        def loaded(outcome: Future[Referee[Any]]) -> None:
            if outcome.exception():
                window.go_home()
            window.attempt(lambda: sit_down(saved, outcome.result()))

        if not saved.recorded and saved.summary and (result := saved.summary.result):
            window.go(lambda: framed(window, say("Results"), results(window, saved, result)))
        elif at_once or saved.summary is None or saved.summary.moves <= MOVES_AT_ONCE:
            sit_down(saved, load())
        else:
            window.go_home(listing=False)
            window.go(lambda: framed(window, say("Library"), Opening(load, loaded)))

    window.attempt(open_it)


def results(
    window: Window, saved: SavedGame, result: Result, referee: Referee[Any] | None = None
) -> QWidget:
    from ui.shell.results.view import ResultsView

    view = ResultsView(saved, result, referee)
    view.rematch.connect(lambda: new_game(window, saved.game, referee and referee.setup))
    return view


def reference(window: Window, game_id: str, topic: str = "") -> None:
    from ui.shell.reference import ReferenceView

    def content() -> QWidget:
        view = ReferenceView(games.load(game_id))
        view.show_topic(topic)
        return view

    _once(window, "reference", titled(game_id, say("Rules")), content, carried=True)


def scorekeeper(window: Window, game_id: str) -> None:
    from ui.shell.scorekeeper import ScorekeeperView

    inputs = game_windows.screens(game_id).scorekeeper
    if inputs is None:
        window.notice.tell(say("This game has no scorekeeper."))
        return

    saved: list[Result] = []

    def save(result: Result) -> bool:
        return window.attempt(lambda: window.library.add_result(game_id, result))

    def build() -> QWidget:
        view = ScorekeeperView(games.load(game_id), inputs(), save, saved)
        screen = framed(window, titled(game_id, say("Scorekeeper")), view, carried=True)
        screen.setProperty(ROOM, WIDE_PAGE)
        return screen

    window.go(build)


def statistics(window: Window) -> None:
    from ui.shell.statistics import StatisticsView

    window.attempt(
        lambda: _once(
            window, "statistics", say("Statistics"), lambda: StatisticsView(window.library)
        )
    )


def invite_phones(window: Window, playing: OpenGame) -> None:
    from ui.shell.invitation import Invitation

    sharing, seats = playing.sharing, playing.referee.summary.seats
    sharing.start_unless_started()
    window.go(lambda: framed(window, say("Invite phones"), Invitation(sharing, seats)))


def tool(window: Window, game_id: str, chosen: Tool) -> None:
    from ui.shell.facts import RememberedFacts

    facts = RememberedFacts(window, game_id)
    window.go(
        lambda: framed(window, titled(game_id, chosen.title), chosen.build(facts), carried=True)
    )


def backups(window: Window) -> None:
    from ui.shell.safety import backups_page

    backups_page.show(window)


def import_game(window: Window) -> None:
    from ui.shell.safety import exchange

    exchange.ask_to_import(window)


def export_game(window: Window, saved: SavedGame) -> None:
    from ui.shell.safety import exchange

    exchange.ask_to_export(window, saved)


def settings(window: Window) -> None:
    from ui.shell.settings import settings_form

    _once(window, "settings", say("Settings"), lambda: settings_form(window))


def shortcuts(window: Window) -> None:
    from ui.shell.shortcuts import shortcut_list

    _once(window, "shortcuts", say("Keyboard shortcuts"), lambda: shortcut_list(window))


def _once(window: Window, name: str, title: Text, content: Build, *, carried: bool = False) -> None:
    """For screens that a key opens from anywhere, themselves included."""

    def build() -> QWidget:
        screen = framed(window, title, content(), carried=carried)
        screen.setObjectName(name)
        screen.setProperty(ROOM, PAGE)
        return screen

    if window.top.objectName() != name:
        window.go(build)
