"""What a whole game costs to enter."""

from pathlib import Path

import pytest

from companion.games.defcon.game import GAME
from tests.games.defcon.evenings import evening
from tests.pace.evening import begin_game, enter_game, enter_moves, read_game

GAMES = Path(__file__).parents[2] / "games" / "defcon"


def inputs(app, file, light):
    return enter_game(app, *read_game((GAMES / file).read_bytes()), light).total()


def test_a_short_game_takes_at_most_1_6_inputs_a_move(app):
    assert inputs(app, "records/two-powers-early-end.json", light=True) <= 1.6 * 32


@pytest.mark.long
@pytest.mark.parametrize(("light", "most"), [(True, 180), (False, 250)])
def test_an_evening_of_138_moves(app, light, most):
    assert inputs(app, "evening.json", light) <= most


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_any_ordinary_evening_takes_at_most_1_6_inputs_a_move(app, seed):
    setup, moves = evening(seed)
    assert enter_game(app, GAME, setup, moves, light=True).total() <= 1.6 * len(moves)


def test_no_part_of_the_board_is_left_as_it_was_before_a_move(app):
    def compare(step):
        # Unlike the widget's own grab, the screen's paints nothing afresh.
        shown = app.window.screen().grabWindow(app.window.winId()).toImage()
        for part in (app.board.territories, app.board.powers):
            area = part.rect().translated(part.mapTo(app.window, part.rect().topLeft()))
            fresh = app.window.grab(area).toImage().convertToFormat(shown.format())
            assert not part.isVisible() or shown.copy(area) == fresh, step

    game, setup, moves = read_game((GAMES / "evening.json").read_bytes())
    enter_moves(app, begin_game(app, game, setup, moves, True)[:17], compare)
