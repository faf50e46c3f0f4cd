"""What the table is told to move after an undo or an amendment."""

import re
from decimal import Decimal

import pytest

from companion import games
from companion.engine import changes
from companion.engine.history import Played, step
from companion.engine.translation import translator
from companion.games.one_more_barrel import moves as barrel
from companion.games.twilight_struggle.game import GAME as STRUGGLE
from companion.games.twilight_struggle.moves import Play
from tests.conformance.suites import suite_of
from tests.games.one_more_barrel.table import ADA, Table
from tests.games.one_more_barrel.table import GAME as BARREL
from tests.games.twilight_struggle.table import table

english = translator("en")


def put_back(game, state, move):
    return [*map(english, changes.put_back([step(game, state, Played(move))]))]


@pytest.mark.parametrize("game_id", games.listings())
def test_an_undo_names_everything_that_its_move_had_the_table_do(game_id):
    for entry in suite_of(game_id).played(0).entries:
        assert len(changes.put_back([entry])) == len(changes.on_the_board([entry]))


def test_an_undo_moves_the_vp_and_defcon_markers_back():
    played = Play(side="us", card="duck_and_cover", use="event")
    told = put_back(STRUGGLE, table("us", defcon=4).state, played)
    assert told == ["VP: US +2 → 0", "DEFCON 3 → 4"]


def test_an_undo_has_money_handed_back():
    assert "To reverse: Ada takes $5" in put_back(BARREL, Table().state, barrel.Tax(player=ADA))


def test_an_amendment_names_the_vp_marker_once():
    told = changes.between(STRUGGLE, table(vp=-7).state, table(vp=-4).state)
    assert [*map(english, told)] == ["Table: VP USSR +7 → USSR +4"]


def test_an_amendment_gives_a_change_of_money_to_the_cent_and_the_price_in_dollars():
    before = Table().state
    after = before
    for move in (
        barrel.CorrectPlayer(player=ADA, money=before.players[ADA].money - Decimal("1.5")),
        barrel.CorrectTable(price_space=1),
    ):
        after, _ = BARREL.apply(after, move)
    told = [*map(english, changes.between(BARREL, before, after))]
    assert told == ["Table: Oil price $0.50 → $1", "Ada: money −$1.50"]


@pytest.mark.parametrize("game_id", ["defcon", "one-more-barrel", "defcon-1"])
def test_an_undo_gives_the_order_of_play_that_it_goes_back_to(game_id):
    entries = (entry for seed in range(3) for entry in suite_of(game_id).played(seed).entries)
    told = [english(line) for entry in entries for line in changes.put_back([entry])]
    orders = [line for line in told if re.search("(Initiative( track)?|Order of play): ", line)]
    assert orders
    assert not [line for line in orders if line.startswith("To reverse")]
