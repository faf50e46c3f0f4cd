"""The recorded evening: four blocs and six turns, played by a script on made-up box facts."""

from pathlib import Path

from companion.engine.history import Played
from companion.exchange import records
from companion.saves.record import Record
from tests.pace.evening import read_game


def evening():
    return read_game(Path(__file__).with_name("evening.json").read_bytes())


def unfolded(game, setup, moves):
    return records.referee(Record(game, setup, list(map(Played, moves)))).entries
