"""The recorded evening is a whole, legal game."""

from collections import Counter

import pytest

from companion.engine.forms import FormContext
from companion.engine.recalling import ways
from companion.games.defcon_1 import moves as m
from tests.games.defcon_1.evening import evening, unfolded
from tests.pace.defcon_1 import HABITS


def test_the_evening_is_legal_and_every_bloc_acts_in_every_turn():
    actions = Counter(
        (entry.before.turn, entry.move.bloc)
        for entry in unfolded(*evening())
        if isinstance(entry.move, m.Act) and not isinstance(entry.move, m.Done)
    )
    assert len(actions) == 4 * 6
    assert min(actions.values()) >= 7


@pytest.mark.parametrize("light", [True, pytest.param(False, marks=pytest.mark.long)])
def test_each_move_of_the_evening_can_be_made_from_its_own_blocs_phone(light):
    game, setup, moves = evening()
    for entry in unfolded(game, *HABITS.at_level(game, setup, moves, light)):
        phone = FormContext(game.actor(entry.move) or setup.blocs[0])
        assert any(ways(game, entry.before, [entry.move], phone)), entry.move
