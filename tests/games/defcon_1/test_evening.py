"""The recorded evening: four blocs and six turns, played by a script on made-up box facts."""

from collections import Counter
from pathlib import Path

import pytest

from companion.engine.forms import FormContext
from companion.engine.history import Played
from companion.engine.recalling import ways
from companion.exchange import records
from companion.games.defcon_1 import moves as m
from companion.saves.record import Record
from tests.pace.defcon_1 import HABITS
from tests.pace.evening import read_game


def evening():
    return read_game(Path(__file__).with_name("evening.json").read_bytes())


def unfolded(game, setup, moves):
    return records.referee(Record(game, setup, list(map(Played, moves)))).entries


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
