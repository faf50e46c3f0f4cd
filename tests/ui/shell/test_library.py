import shutil
import threading

import pytest
from PySide6.QtSvg import QSvgRenderer

import resources
from companion import games
from companion.engine import cache
from tests.tiny_game.game import Setup, Step
from ui.shell.library import cover_art, opening
from ui.shell.library.cover import Cover


@pytest.fixture
def listed(race, app):
    app.start(race, Setup())
    app.click("Library")
    return app


def test_a_game_is_renamed_in_place(listed):
    listed.menu("Rename", "More: Race to Ten · Hare")
    listed.type("Friday <i>night")
    listed.key("Return")
    listed.reopen()
    assert listed.sees("Friday <i>night")


def test_a_deleted_game_waits_in_the_bin(listed):
    listed.menu("Delete", "More: Race to Ten · Hare")
    listed.key("Escape")
    assert listed.sees("No games yet")
    listed.click("Bin (1)")
    listed.click("Restore")
    listed.click("Saved games")
    assert listed.find("Continue")


def test_emptying_the_bin_asks_first(listed):
    listed.menu("Delete", "More: Race to Ten · Hare")
    listed.key("Escape")
    listed.click("Bin (1)")
    listed.click("Empty the bin")
    assert listed.window.storage.library.count(binned=True) == 1
    listed.click("Erase them")
    assert listed.window.storage.library.count(binned=True) == 0


def test_older_games_are_a_page_away(race, app):
    for number in range(10):
        app.window.storage.library.create(race, Setup(), name=f"Game {number}.")
    app.reopen()
    assert not app.sees("Game 0.")
    app.click("Older")
    assert app.sees("Game 0.")
    assert app.faults() == []


def test_the_dice_tray_needs_no_game(app):
    app.key("F3")
    app.type("100")
    app.key("Return")
    faces = app.find("Dice: ").accessibleName().removeprefix("Dice: ").split(", ")
    assert len(faces) == 100
    assert app.sees(f"total {sum(map(int, faces))}")
    assert app.faults() == []


def test_the_language_changes_without_a_restart(race, app):
    app.start(race, Setup())
    app.click("Step 2")
    app.menu("Settings")
    app.click("Français")
    app.key("Escape")
    assert app.sees("Journal")
    assert app.sees("Hare\xa0: space 0 → 2")


def test_a_long_game_opens_behind_a_screen_that_says_so(race, app, monkeypatch):
    monkeypatch.setattr(opening, "MOVES_AT_ONCE", 0)
    app.start(race, Setup(), [Step(runner="hare", spaces=2)])
    saved = app.window.playing.saved.id
    app.window.pages.resume(saved)
    assert app.sees("Opening the game…")
    app.settle()
    assert app.state.spaces["hare"] == 2


def test_a_long_game_that_loaded_behind_the_settings_opens_on_the_way_back(
    race, app, monkeypatch, qtbot
):
    monkeypatch.setattr(opening, "MOVES_AT_ONCE", 0)
    app.start(race, Setup(), [Step(runner="hare", spaces=2)])
    before = set(threading.enumerate())
    app.window.pages.resume(app.window.playing.saved.id)
    app.window.pages.settings()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= before)
    app.settle()
    assert app.sees("Text size")
    app.window.pages.back()
    qtbot.waitUntil(lambda: app.window.playing is not None)
    assert app.state.spaces["hare"] == 2


def test_the_game_to_continue_shows_its_standing(race, app):
    app.start(race, Setup(players={"hare": "Ana"}), [Step(runner="hare", spaces=3)])
    app.reopen()
    assert "Hare (Ana)\nSpace\n3\n" in app.text()
    assert app.sees("Hare (Ana)")


def test_each_game_has_a_picture():
    for game in games.listings():
        cover = resources.ROOT / "games" / game.replace("-", "_") / "cover.svg"
        assert QSvgRenderer(str(cover)).isValid()


def test_a_picture_kept_from_an_earlier_launch_is_the_one_that_was_drawn(app, monkeypatch):
    def shown():
        app.click("Settings")
        app.click("Back")
        return [each.grab().toImage() for each in app.window.findChildren(Cover)]

    shutil.rmtree(cache.folder(), ignore_errors=True)
    drawn = shown()
    monkeypatch.delattr(cover_art, "drawn")
    assert shown() == drawn
    assert len({picture.pixel(picture.rect().center()) for picture in drawn}) == 4


def test_going_back_while_a_long_game_opens_leaves_it_closed(race, app, monkeypatch, qtbot):
    monkeypatch.setattr(opening, "MOVES_AT_ONCE", 0)
    app.start(race, Setup(), [Step(runner="hare", spaces=2)])
    threads = threading.active_count()
    app.window.pages.resume(app.window.playing.saved.id)
    app.window.pages.back()
    qtbot.waitUntil(lambda: threading.active_count() <= threads)
    app.settle()
    assert app.window.playing is None
