"""Changing settings in mid-task, large text, and reading by keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QScrollArea

from companion.engine.text import say
from companion.engine.translation import languages
from companion.games.defcon.game import GAME as DEFCON
from tests.tiny_game.game import Setup
from tests.wording import TRANSLATIONS
from ui.shell.common.canvas import Canvas
from ui.shell.reference.view import ReferenceView
from ui.widgets.buttons import key_name


def change_theme(app):
    app.key("Ctrl+,")
    app.click(say("Light"))
    app.key("Escape")


def test_a_new_games_names_and_order_outlive_a_change_of_theme(app):
    app.click("New game · DEFCON")
    app.fill("Player of America", "Zoe")
    app.click("Eastasia", nth=0)
    app.click("Eurasia", within="Order of initiative")
    change_theme(app)
    app.click("Start the game")
    assert app.state.order == ("eurasia", "america", "africasia")
    assert app.sees("America (Zoe)")


def test_the_reference_keeps_its_place_through_a_change_of_theme(app):
    app.window.pages.reference("defcon")
    app.fill("Search the rules", "nuclear")
    app.key("Down")
    topic = app.window.top.findChild(ReferenceView).topic
    change_theme(app)
    assert app.window.top.findChild(ReferenceView).topic == topic


@pytest.mark.parametrize(
    "go",
    [
        lambda window: None,
        lambda window: window.pages.settings(),
        lambda window: window.pages.statistics(),
        lambda window: window.pages.reference("defcon"),
    ],
    ids=["library", "settings", "statistics", "reference"],
)
@pytest.mark.parametrize("language", languages()[1:])
def test_pages_fit_a_small_window_at_a_text_size_of_150(launch, go, language):
    app = launch(language=language, text_size=150)
    go(app.window)
    app.settle()
    canvas = app.window.findChild(Canvas)
    assert canvas.horizontalScrollBar().maximum() == canvas.verticalScrollBar().maximum() == 0
    assert app.faults() == []


@pytest.mark.parametrize("game", ["defcon", "one-more-barrel", "defcon-1"])
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_large_text_leaves_the_scorekeepers_buttons_in_sight(launch, game, language):
    app = launch(language=language, text_size=125)
    app.window.pages.scorekeeper(game)
    app.settle()
    assert app.window.top.size() == app.window.size()
    assert app.faults() == []


def test_large_text_scrolls_a_game_rather_than_squeeze_its_buttons(launch):
    app = launch(language="fr", text_size=125, size=(1280, 760))
    app.window.pages.begin("defcon", DEFCON.read_setup({"powers": ["america", "eurasia"]}))
    app.table.play(*[DEFCON.read_move({"move": "next_phase"})] * 3)
    app.settle()
    sideways = app.window.findChild(Canvas).horizontalScrollBar()
    assert app.sees(say("Pass"))
    assert app.faults() == []
    assert sideways.maximum() > 0
    app.key("F2")
    app.menu(say("Hide the log"))
    assert app.faults() == []
    assert sideways.maximum() == 0


def test_the_list_of_keys_shows_a_range_of_digits(app):
    app.key("F4")
    assert "0 – 9, A" in app.text()


def test_page_down_scrolls_a_page_that_has_no_control(app):
    app.key("F4", "PgDown")
    bar = app.window.top.findChild(QScrollArea).verticalScrollBar()
    assert bar.value() > 0
    app.key("PgUp")
    assert bar.value() == 0


def test_the_scoreboard_shows_the_turn_timer_and_its_key_closes_it(race, app):
    app.window.preferences.set("turn_seconds", 60)
    app.start(race, Setup())
    playing = app.window.playing
    playing.pause_or_resume()
    playing.clock.turn = 65
    app.key("F11")
    assert playing.scoreboard.turn_left == -5
    QTest.keyClick(playing.scoreboard, Qt.Key.Key_F11)
    assert not playing.scoreboard.isVisible()


@pytest.mark.parametrize(("language", "keys"), [("fr", "Ctrl+Entrée"), ("it", "Ctrl+Invio")])
def test_keys_and_the_file_dialog_are_named_in_the_readers_language(launch, language, keys):
    app = launch(language=language)
    assert key_name("Ctrl+Return") == keys
    app.window.pages.import_game()
    dialog = app.window.findChild(QFileDialog)
    labels = [label.text() for label in dialog.findChildren(QLabel)]
    dialog.reject()
    assert len(labels) == 3
    assert not any(word in label for label in labels for word in ("Look", "File name", "Files of"))


def test_the_footer_is_silent_while_the_past_is_shown(race, app):
    app.start(race, Setup())
    app.click("Step 3")
    app.key("F6")
    assert not app.sees("Move on the board")
    app.key("Escape")
    assert app.sees("Move on the board")
