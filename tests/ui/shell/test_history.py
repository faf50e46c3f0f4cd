from datetime import datetime, timedelta

import pytest

from companion import games
from tests.saves.playing import evenings, finish
from tests.ui.files import choose_file
from ui.shell.statistics.tables import dated
from ui.widgets.names import NameField


@pytest.fixture
def library(race, app):
    return app.window.storage.library


@pytest.mark.parametrize("screen", ["new_game", "scorekeeper"])
@pytest.mark.parametrize("game_id", list(games.listings()))
def test_a_name_completes_in_every_setup_and_scorekeeper(app, library, game_id, screen):
    finish(library, 3, 1, {"hare": "Adèle"})
    getattr(app.window.pages, screen)(game_id)
    app.settle()
    field = next(each for each in app.shown(NameField) if each.isEnabled())
    field.setFocus()
    app.type("a")
    app.key("Tab")
    assert field.value == "Adèle"


@pytest.mark.parametrize(
    ("typed", "keys", "name"),
    [("al", [], "Al"), ("ali", [], "Alice"), ("Ali", ["Del"], "Ali"), ("Alix", [], "Alix")],
)
def test_completion_never_keeps_a_name_from_being_typed(app, library, typed, keys, name):
    for player in ("Alice", "Alice", "Al"):
        finish(library, 3, 1, {"hare": player})
    app.window.pages.new_game("defcon")
    app.settle()
    field = app.shown(NameField)[0]
    field.setFocus()
    app.type(typed)
    app.key(*keys)
    assert field.value == name


def test_a_player_is_renamed_and_merged_and_both_are_undone(app, library):
    for name in ("Ada", "Ada", "Adda", "Zoe"):
        finish(library, 3, 1, {"hare": name})
    app.click("Statistics")
    app.click("Players")
    app.click("Rename Zoe")
    app.type("<b>Zoé")
    app.key("Return")
    app.click("Merge Adda")
    assert app.faults() == []
    app.key("Return")
    app.click("Back")
    assert app.sees("Ada: won 3 of 3")
    assert app.sees("<b>Zoé: won 1 of 1")
    app.reopen()
    app.click("Statistics")
    app.click("Players")
    app.click("Undo")
    app.click("Undo")
    assert sorted(app.window.roster()) == ["Ada", "Adda", "Zoe"]


def test_a_players_page_follows_the_period_and_leads_to_each_rival(app, library):
    evenings(library, (3, 1), (1, 3))
    finish(library, 2, 1, {"hare": "Ada", "tortoise": "Zoé"})
    app.click("Statistics")
    app.click("Ada")
    assert app.sees("Against Zoé: ahead 2, level 0, behind 1")
    assert app.faults() == []
    app.choose("Period", "2024")
    assert app.sees("Against Zoé: ahead 1, level 0, behind 1")
    assert (
        app.find("Scores in Race to Ten", nth=-1).accessibleDescription() == "30 Jan: 3\n31 Jan: 1"
    )
    app.click("Zoé")
    assert app.sees("Against Ada: ahead 1, level 0, behind 2")


@pytest.mark.parametrize("moves_at_once", [0, 100], ids=["a long game", "a short one"])
@pytest.mark.parametrize("way", [["Statistics"], ["Statistics", "Ada"]], ids=" then ".join)
def test_back_from_a_game_returns_to_the_page_that_opened_it(
    app, library, way, moves_at_once, monkeypatch
):
    monkeypatch.setattr("ui.shell.library.opening.MOVES_AT_ONCE", moves_at_once)
    id = finish(library, 3, 1, {"hare": "Ada"})
    for name in way:
        app.click(name)
    page = app.window.top
    app.click(dated(library.game(id).played.astimezone()))
    assert app.sees("Victory for Hare")
    app.click("Back")
    assert (app.window.top, app.window.playing) == (page, None)
    app.key(*["Escape"] * len(way))
    assert app.window.pages.at_home


def test_the_whole_history_is_exported_whatever_the_filters(app, library, tmp_path):
    evenings(library, (3, 1), (1, 3))
    app.click("Statistics")
    app.choose("Period", "Last 30 days")
    assert app.sees("No plays in that period")
    app.click("Export CSV")
    choose_file(app, tmp_path / "all")
    assert len((tmp_path / "all.csv").read_text("utf-8-sig").splitlines()) == 5


def test_last_weeks_game_is_given_its_date_length_place_and_notes(app, library):
    id = finish(library, 3, 1, {"hare": "Ada"})
    app.window.pages.resume(id)
    app.settle()
    app.click("Date, place and notes")
    app.fill("Date", "3/4/2024")
    app.click("Save")
    assert app.sees("year, month and day")
    app.click("A week ago")
    app.fill("Hours", 2)
    app.fill("Minutes", 30)
    app.fill("Place", "The attic")
    app.tab_to("Notes")
    app.type("A photo finish")
    assert app.faults() == []
    app.key("Ctrl+S")
    day = datetime.now().astimezone() - timedelta(days=7)
    assert app.sees(f"{day:%Y-%m-%d} · The attic · 2 h 30 min")
    assert app.sees("A photo finish")
    app.click("BG Stats")
    assert "The%20attic" in app.find("QR code for BG Stats").link
    app.close()
    assert library.game(id).seconds == 9000


def test_a_scorekeepers_result_is_dated_as_it_is_saved(app, library):
    app.window.pages.scorekeeper("twilight-struggle")
    app.settle()
    app.click("Canada")
    app.key("Ctrl+S")
    app.click("Date, place and notes")
    app.fill("Date", "2024/3/8")
    app.key("Return")
    assert f"{library.games()[0].played.astimezone():%F}" == "2024-03-08"
