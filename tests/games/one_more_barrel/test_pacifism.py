"""The check of pacifism, and its fines."""

import pytest

from companion.games.one_more_barrel import components
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import BORDER, Stage
from tests.games.one_more_barrel.table import ADA


def check_pacifism(table):
    table.at(Stage.PACIFISM)
    table.play(m.CheckPacifism())


@pytest.mark.parametrize(
    ("troops", "media", "shift"), [(4, 3, 0), (6, 2, 2), (5, 10, -1), (4, 10, -2)]
)
def test_the_rulebooks_media_examples(table, troops, media, shift):
    table.give(ADA, border_troops=1, media=media, pacifism=5)
    table.region("East", ADA, {ADA: troops - 1})
    check_pacifism(table)
    assert table[ADA].pacifism == 5 + shift


def test_the_fines_by_level():
    fines = [components.fine(level) for level in range(16)]
    assert fines == [0, 0, 0, 0, 1, 1, 1, 3, 3, 3, 5, 5, 5, 10, 10, 15]


def test_pacifism_stops_at_fifteen_and_the_fine_follows_the_new_level(table):
    table.give(ADA, border_troops=9, pacifism=12, money=20)
    check_pacifism(table)
    assert (table[ADA].pacifism, table[ADA].money) == (15, 5)


def test_a_player_short_of_cash_sells_oil_or_removes_troops(table):
    table.give(ADA, border_troops=3, pacifism=10, money=1, oil=3)
    table.region("East", ADA, oil=2)
    check_pacifism(table)
    assert table.objections(m.PayFine(player=ADA, barrels=1)) == ["fine_unpaid"]
    assert table.objections(m.PayFine(player=ADA, barrels=5, troops={BORDER: 3})) == ["overpaid"]
    table.play(m.PayFine(player=ADA, barrels=4, troops={BORDER: 2}))
    assert (table[ADA].money, table[ADA].oil, table["East"].oil) == (0, 0, 1)
    assert (table.state.troops(ADA), table.state.sellers) == (1, {ADA})
    assert "Put a barrel beside the price track" in table.told


def test_a_player_with_nothing_left_pays_what_there_is(table):
    table.give(ADA, pacifism=15, money="2.5")
    check_pacifism(table)
    assert (table[ADA].money, table.prompt.kind) == (0, "set_price")
