"""What the laptop's forms light does not tell the table who has cash."""

import pytest

from companion.engine.deciding import LAPTOP, Filled, offered
from companion.engine.forms import FormContext
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.table import ADA, BEN, CY, DI


def adas(id, table, answers, context=LAPTOP):
    [decision] = [each for each in offered(GAME, table.state) if each.address == f"{ADA}:{id}"]
    return Filled(GAME, table.state, decision, answers, context)


def lit(filled):
    [to] = [question for question in filled.form.questions if question.id == "to"]
    return [option.value for option in to.options if option.legal]


@pytest.mark.parametrize("own", [0, 50])
@pytest.mark.parametrize("theirs", [0, 50])
def test_only_what_is_on_the_table_lights_a_partner(table, own, theirs):
    table.give(ADA, money=own)
    table.give(BEN, money=theirs)
    table.give(CY, oil=1)
    table.region("Basra", DI)
    assert lit(adas("trade", table, {})) == [CY, DI]


def test_a_player_with_something_to_give_can_trade_with_anybody(table):
    table.give(ADA, border_logistics=1)
    assert lit(adas("trade", table, {})) == [BEN, CY, DI]


def test_oil_that_a_fine_may_need_lights_nobody(table):
    table.give(ADA, money=0, oil=1, owes=3)
    assert lit(adas("trade", table, {})) == []


def test_a_sum_goes_to_a_dimmed_partner_without_an_overruling(table):
    filled = adas("trade", table, {"to": BEN, "money": "3"})
    assert lit(filled) == [BEN]
    assert filled.form.leading.moves == (m.Give(player=ADA, to=BEN, money=3),)
    assert filled.preview.legal


def test_a_phone_offers_every_partner_since_it_leaves_dimmed_ones_out(table):
    assert lit(adas("trade", table, {}, FormContext(ADA))) == [BEN, CY, DI]


@pytest.mark.parametrize("money", [0, 50])
def test_a_purchase_lights_the_map_once_there_is_a_unit_to_move(table, money):
    table.give(ADA, money=money)
    assert lit(adas("purchases.1", table, {})) == []
    assert "Basra" in lit(adas("purchases.1", table, {"troops": 1}))
    table.give(ADA, border_troops=1)
    assert "Basra" in lit(adas("purchases.1", table, {}))


def test_a_dimmed_partner_is_not_said_to_be_against_the_rules(table):
    [to] = adas("trade", table, {}).form.questions
    assert {(option.legal, option.verdict) for option in to.options} == {(False, None)}
