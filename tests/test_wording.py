"""Whatever a game says is translated, filled in, and free of ids."""

from pathlib import Path

import pytest

from companion import games
from companion.engine import history
from companion.exchange.records import read_record
from tests.wording import faults_in


@pytest.mark.parametrize("game_id", games.listings())
def test_the_reference_and_the_player_aid_read_in_every_language(game_id):
    game = games.load(game_id)
    quoted = [game.quoted(topic.id) for topic in game.reference()]
    assert faults_in([games.listings()[game_id], quoted, game.player_aid()]) == []


@pytest.mark.parametrize("game_id", games.listings())
def test_a_whole_game_reads_in_every_language(game_id):
    record = read_record((Path(__file__).parent / f"released/0.1-{game_id}/1.json").read_bytes())
    game, shown = record.game, []
    for entry in history.unfold(game, game.start(record.setup), record.moves):
        shown += [game.describe(entry.before, entry.move), [f.words for f in entry.consequences]]
        shown += [game.overview(entry.after), game.guide(entry.after), game.result(entry.after)]
    assert shown
    assert faults_in(shown) == []
