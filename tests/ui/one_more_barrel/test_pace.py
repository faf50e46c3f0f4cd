"""An ordinary evening from the first screen to the winner, with clicks and keys alone."""

import pytest

from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.moves import BoxFacts
from tests.games.one_more_barrel.evening import as_a_first_game, evening
from tests.pace.evening import enter_game, enter_moves
from tests.pace.one_more_barrel import HABITS, lightened


@pytest.mark.long
@pytest.mark.parametrize(("light", "most"), [(True, 180), (False, 320)])
def test_an_evening_takes_few_inputs(app, light, most):
    assert enter_game(app, GAME, *evening(), light).total() <= most


@pytest.mark.parametrize("light", [True, pytest.param(False, marks=pytest.mark.long)])
def test_a_first_game_is_played_from_no_box_facts_to_the_winner(app, light):
    setup, moves = as_a_first_game(*(lightened(*evening()) if light else evening()))
    HABITS.remember(app, setup, moves)
    HABITS.begin(app, setup)
    assert app.state.box == {}
    spent = enter_moves(app, moves)
    assert "facts" not in spent, "each fact is asked for by the form that needs it"
    assert app.sees("Ben has the most money.")
    if light:
        assert sum(isinstance(entry.move, BoxFacts) for entry in app.table.entries) <= 3

    known = app.state
    app.reopen()
    HABITS.begin(app, setup)
    assert app.state.box.items() >= known.box.items()
    assert app.state.neighbours == known.neighbours
