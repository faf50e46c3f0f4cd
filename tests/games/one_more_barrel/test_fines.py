import pytest

from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import BORDER, Stage
from companion.games.one_more_barrel.rules import trades
from tests.games.one_more_barrel.table import ADA, BEN, Table


@pytest.fixture
def table():
    """Ada owes $3, and has $1, $2 of oil and three troops."""
    table = Table()
    table.give(ADA, money=1, oil=2, border_troops=3, pacifism=7)
    table.region("East", ADA, oil=2)
    table.region("North", ADA)
    table.at(Stage.PACIFISM)
    table.play(m.CheckPacifism())
    return table


@pytest.mark.parametrize("gift", [{"money": 1}, {"barrels": 1}, {"region": "East"}])
def test_what_would_pay_a_fine_cannot_be_given_away(table, gift):
    assert table.objections(m.Give(player=ADA, to=BEN, **gift)) == ["fine_dodged"]


def test_what_would_not_pay_it_may_be(table):
    assert table.objections(m.Give(player=ADA, to=BEN, region="North")) == []


def test_oil_may_be_sold_to_another_player_to_raise_a_fine(table):
    deal = m.Give(player=ADA, to=BEN, barrels=2), m.Give(player=BEN, to=ADA, money=2)
    table.play(*trades.in_order(table.state, deal), m.PayFine(player=ADA))
    assert (table[ADA].money, table[BEN].oil) == (0, 2)


@pytest.mark.parametrize("means", [{"troops": {BORDER: 1}}, {"barrels": 1}])
def test_once_cash_covers_the_fine_nothing_else_pays_it(table, means):
    table.play(m.Give(player=BEN, to=ADA, money=2))
    assert table.objections(m.PayFine(player=ADA, **means)) == ["has_the_cash"]


def test_a_player_short_of_cash_may_pay_it_all_in_troops(table):
    table.play(m.PayFine(player=ADA, troops={BORDER: 3}))
    assert (table[ADA].money, table.state.troops(ADA)) == (1, 0)
