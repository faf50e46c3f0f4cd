"""Practice against the app, in the real window."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from companion import games
from companion.games.defcon.game import GAME
from tests.teaching.learner import TAUGHT
from ui.shell.teaching.lesson_panel import LessonPanel


def test_practice_changes_no_box_fact_and_no_statistic(app):
    library = app.window.storage.library
    library.remember("defcon", "hit_faces", 2)
    app.click("Learn · DEFCON")
    app.click("Practice")
    app.table.play(GAME.read_move({"move": "die", "hit_faces": 5}))
    app.table.facts.remember("tile_names", {})
    app.menu("End the game now")
    assert app.sees("That is the game")
    assert library.facts("defcon") == {"hit_faces": 2}
    assert library.results() == []


def test_in_practice_the_app_plays_by_itself_but_not_over_an_undo(app, monkeypatch):
    monkeypatch.setattr("ui.shell.teaching.coach.PAUSE", 0)
    app.window.pages.practise("defcon")
    app.key("F9", "F9")
    moves = [{"move": "next_phase"}] * 2 + [{"move": "done", "power": "america"}]
    app.table.play(*map(GAME.read_move, moves))
    app.settle()
    assert app.state.phase == "conflict"
    app.key("Ctrl+Z")
    app.settle()
    assert app.state.phase == "investment"
    app.key("F9")
    app.click("Let the app play")
    assert app.state.phase == "conflict"


@pytest.mark.parametrize("game_id", TAUGHT)
def test_undo_stops_where_practice_starts(app, game_id):
    app.window.pages.practise(game_id)
    app.settle()
    app.key("Ctrl+Z")
    assert len(app.table.entries) >= len(games.load(game_id).course().practice.opening)


@pytest.mark.parametrize("game_id", TAUGHT)
def test_the_moves_that_lay_a_practice_out_are_told_nowhere(app, game_id, monkeypatch):
    monkeypatch.setattr("ui.shell.teaching.coach.PAUSE", 60_000)
    app.window.pages.practise(game_id)
    app.settle()
    assert app.window.top.log.list.count() == 1
    assert "No moves yet" in app.window.top.log.list.item(0).text()
    assert app.table.referee.undo_label is None
    assert not app.table.referee.last_action
    app.key("F6")
    assert app.table.position is None


def test_the_first_move_of_a_practice_is_its_move_one(app):
    app.window.pages.practise("one-more-barrel")
    app.key("F9", "F9", "F9", "P")
    app.click_line("Log", "Orange produces oil")
    assert app.sees("The table after move 1")
    assert app.table.position == len(app.table.referee.entries)


@pytest.mark.parametrize("game_id", TAUGHT)
def test_practice_is_still_practice_after_a_restart(app, game_id):
    app.window.pages.practise(game_id)
    id = app.window.playing.saved.id
    app.reopen()
    app.window.pages.resume(id)
    app.settle()
    assert app.window.playing.coach.practice is games.load(game_id).course().practice


@pytest.mark.parametrize("game_id", TAUGHT)
def test_practice_never_offers_the_moves_of_the_seats_that_the_app_plays(app, game_id):
    app.window.pages.practise(game_id)
    app.settle()
    table, learner = app.table, games.load(game_id).course().practice.learner
    assert {each.seat for each in table.game.decisions(table.state)} - {learner, None}
    assert {each.seat for each in table.decisions} <= {learner, None}


def test_in_practice_enter_never_skips_the_apps_turn(app):
    app.window.pages.practise("defcon")
    moves = [{"move": "next_phase"}] * 2 + [{"move": "done", "power": "america"}]
    app.table.play(*map(GAME.read_move, moves))
    app.window.playing.coach.play_for_the_others()
    app.table.play(GAME.read_move({"move": "pass", "power": "america"}))
    app.key("Return", "E")
    assert (app.state.phase, app.state.turn) == ("conflict", "eurasia")


def test_in_practice_an_invasion_is_fought_and_not_declared_won(app):
    app.window.pages.practise("defcon")
    buy = {"move": "buy", "power": "america", "items": {"troop": 8}}
    moves = [{"move": "next_phase"}] * 2 + [buy, {"move": "done", "power": "america"}]
    app.table.play(*map(GAME.read_move, moves))
    app.window.playing.coach.play_for_the_others()
    app.settle()
    assert app.sees("Begin the battle")
    assert not any(app.find_all(name, QAbstractButton) for name in ("Taken", "Held", "Fight it"))


def test_the_last_card_of_a_practice_stands_level_with_the_results(app):
    app.window.pages.practise("defcon")
    app.settle()
    app.menu("End the game now")
    [card] = app.shown(LessonPanel)
    card_top, results_top = (
        part.mapTo(app.window, part.rect().topLeft()).y() for part in (card, app.window.top.stage)
    )
    assert card_top == results_top
