import threading

from PySide6.QtCore import QSize

from tests.tiny_game.game import Setup, Step
from ui.shell.preferences import Preferences
from ui.shell.table import awake
from ui.widgets import theme


def test_the_screen_is_kept_awake_only_while_a_game_is_played(race, app, monkeypatch):
    holds = []
    monkeypatch.setattr(awake, "_keep_awake", holds.append)
    app.window.preferences.set("awake", True)
    app.start(race, Setup())
    assert app.window.playing.wake_lock.held
    app.click("Library")
    assert [release.is_set() for release in holds] == [True]


def test_the_wake_lock_asks_the_desktop_until_it_is_released(monkeypatch):
    import wakepy

    asked = []

    class Desktop:
        def __enter__(self):
            asked.append("keep")
            release.set()

        def __exit__(self, *_):
            asked.append("let go")

    release = threading.Event()
    monkeypatch.setattr(awake, "DELAY", 0)
    monkeypatch.setattr(wakepy.keep, "presenting", lambda on_fail: Desktop())
    awake._keep_awake(release)
    assert asked == ["keep", "let go"]


def test_the_theme_and_the_text_size_are_remembered(app):
    app.click("Settings")
    app.click("Light")
    app.click("125%")
    app.reopen()
    assert (theme.colours().name, theme.px(100)) == ("light", 125)


def test_text_too_large_for_the_window_scrolls_and_clips_nothing(race, launch):
    app = launch(text_size=200)
    app.start(race, Setup())
    app.click("Step 3")
    assert app.state.spaces["hare"] == 3
    assert app.faults() == []


def test_the_window_keeps_its_layout(race, app):
    app.start(race, Setup())
    app.menu("Hide the log")
    app.window.resize(QSize(1100, 610))
    app.close()
    preferences = Preferences(app.folder / "settings.ini")
    assert not preferences.is_on("log")
    assert not preferences.layout("window").isEmpty()


def test_settings_that_make_no_sense_fall_back(tmp_path):
    (tmp_path / "s.ini").write_text("[General]\ntheme=mauve\ntext_size=9000\nlanguage=xx\nwindow=3")
    preferences = Preferences(tmp_path / "s.ini")
    assert (preferences.theme, preferences.text_size, preferences.language) == ("dark", 100, "en")
    assert preferences.layout("window").isEmpty()


def test_the_results_appear_at_the_end_and_an_undo_takes_the_game_up_again(race, app):
    app.start(race, Setup(goal=3))
    app.click("Step 3")
    assert app.sees("Furthest along wins.")
    app.click("Final table")
    assert app.sees("Hare steps 3")
    app.key("Ctrl+Z")
    app.click("Step 3")
    app.click("Rematch")
    assert app.sees("Race to Ten · New game")


def test_an_objection_and_f1_open_the_rule(race, app):
    app.start(race, Setup())
    app.click("Step 4")
    app.click("Read the rule")
    assert app.sees("Race to Ten · Rules")
    app.key("Escape", "F1")
    assert app.sees("Take turns to step 1 to 3.")


def test_the_scoreboard_closes_with_its_game(race, app):
    app.start(race, Setup(), [Step(runner="hare", spaces=2)])
    app.key("F11")
    scoreboard = app.window.playing.scoreboard
    assert scoreboard.isFullScreen()
    app.window.pages.home()
    assert not scoreboard.isVisible()


def test_the_shortcuts_are_listed(race, app):
    app.start(race, Setup())
    app.key("F4")
    assert app.sees("Ctrl+Z\nUndo")
    assert app.faults() == []
