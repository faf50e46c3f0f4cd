"""A round of each game, by keyboard and through a screen reader."""

import re

import pytest

from companion.engine import changes
from tests.pace.evening import enter_moves
from tests.ui.access.fingers import Fingers
from tests.ui.access.reader import Reader, words
from tests.ui.access.rounds import GAMES, first_round
from ui.widgets.language import tr


def play_a_round(app, game_id, hands, seed=1):
    game, setup, moves = first_round(game_id, seed)
    app.start(game, setup)
    enter_moves(app, moves, by=hands)
    assert game.overview(app.state).round == 2


@pytest.mark.long
@pytest.mark.parametrize(("game_id", "seed"), [*((each, 1) for each in GAMES), ("defcon", 0)])
def test_a_round_is_played_by_keyboard_alone(app, game_id, seed, monkeypatch):
    monkeypatch.setattr(app, "click_at", None)
    play_a_round(app, game_id, Fingers, seed)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_screen_reader_follows_and_plays_a_round(app, heard, game_id, monkeypatch):
    class Listener(Reader):
        def enter(self, plan, shot=None):
            game, before = app.table.game, acting(app)
            super().enter(plan)
            told, gesture = heard[-1], app.table.referee.last_gesture
            for entry in gesture:
                assert tr(game.describe(entry.before, entry.move)) in told
            for news in (*changes.on_the_board(gesture), *acting(app) - before):
                assert tr(news) in told

    monkeypatch.setattr(app, "click_at", None)
    play_a_round(app, game_id, Listener)
    assert [each for each in words(app.window) + heard if re.search(r"</?\w+>|&\w+;", each)] == []


def acting(app):
    return {each.seat.title for each in app.table.game.overview(app.state).standings if each.acting}
