"""What a whole game costs to enter."""

from pathlib import Path

import pytest

from companion.games.defcon.game import GAME
from tests.games.defcon.evenings import evening
from tests.pace.evening import enter_game, read_game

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
