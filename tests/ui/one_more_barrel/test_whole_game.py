"""An ordinary evening from the first screen to the winner, with clicks and keys alone."""

from pathlib import Path

import pytest

from tests.pace.evening import enter_game, read_game

EVENING = Path(__file__).parents[2] / "games" / "one_more_barrel" / "evening.json"


@pytest.mark.parametrize(
    ("light", "most"), [(True, 180), pytest.param(False, 320, marks=pytest.mark.long)]
)
def test_an_evening_takes_few_inputs(app, light, most):
    spent = enter_game(app, *read_game(EVENING.read_bytes()), light)
    assert spent.total() <= most
    assert app.sees("Blue has the most money.".replace("Blue", "Ben"))
