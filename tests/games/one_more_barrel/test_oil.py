"""Producing, selling, pricing and collecting oil."""

from decimal import Decimal

import pytest

from companion.engine.errors import Impossible
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Building, Stage
from companion.games.one_more_barrel.rules import collection
from tests.games.one_more_barrel.table import ADA, BEN, CY, FULL_BOX, Table


def set_price(table, turn=1, **die):
    table.at(Stage.PRICE, turn)
    table.play(m.SetPrice(**die))


@pytest.mark.parametrize(
    ("logistics", "buildings", "made"), [(4, (), 3), (3, (), 0), (3, (Building.REFINERY,), 4)]
)
def test_basra_makes_three_barrels_of_four_logistics_or_four_of_three_with_a_refinery(
    table, logistics, buildings, made
):
    table.region("Basra", ADA, logistics=logistics, buildings=buildings)
    table.play(m.Produce(player=ADA))
    assert (table["Basra"].oil, table["Basra"].logistics) == (made, logistics - bool(made))


def test_oil_is_sold_around_ones_own_action_for_exact_money(table):
    table.give(ADA, oil=5)
    table.play(m.Sell(player=ADA, barrels=1), m.Tax(player=ADA), m.Sell(player=ADA, barrels=2))
    assert (table[ADA].money, table.state.sellers) == (Decimal("16.5"), {ADA})
    table.play(m.Tax(player=BEN))
    assert table.objections(m.Sell(player=ADA, barrels=1)) == ["out_of_turn"]


@pytest.mark.parametrize(
    ("sellers", "die", "change"), [(1, None, 2), (2, None, -1), (4, 1, -3), (4, 6, -6)]
)
def test_the_rulebooks_price_examples(table, sellers, die, change):
    table.set(box={k: v for k, v in FULL_BOX.items() if not k.startswith("market")})
    table.give(CY, pacifism=7)
    table.set(price_space=6, sellers=frozenset(table.state.order[:sellers]))
    set_price(table, die=die)
    assert table.state.price_space == 6 + change


@pytest.mark.parametrize(
    ("players", "guesses"),
    [(3, [1, 0, -1, "crash"]), (4, [1, 0, -1, -1, "crash"]), (5, [1, 0, 0, -1, -1, "crash"])],
)
def test_the_market_table_is_prefilled_as_a_guess(players, guesses):
    assert [box.fact(f"market.{players}.{n}").guess for n in range(players + 1)] == guesses


def test_a_guess_is_never_used_until_it_is_confirmed():
    table = Table(facts={})
    table.at(Stage.PRICE)
    assert table.missing == ("market.4.0",)
    with pytest.raises(Impossible, match="read off the board first"):
        table.play(m.SetPrice())


def test_the_price_marker_stops_where_the_owner_says_the_track_ends():
    table = Table(facts={"market.4.0": 1})
    table.give(ADA, pacifism=4)
    set_price(table)
    table.play(m.BoxFacts(facts={"price.2": "none"}))
    assert table.missing == ("price.1",)
    table.play(m.BoxFacts(facts={"price.1": "0.75"}))
    assert table.state.price == Decimal("0.75")


def test_six_barrels_with_one_tank_keep_four(table):
    table.region("Basra", ADA, oil=8, buildings=(Building.TANK,))
    set_price(table)
    assert (table[ADA].oil, table["Basra"].oil) == (2, 4)
    assert "Basra: barrels 6 → 4 (no room to store)" in table.told


def test_two_barrels_are_collected_in_all_and_one_more_by_pipeline(table):
    table.region("Basra", ADA, oil=3)
    table.region("West", ADA, oil=1)
    table.region("East", ADA, buildings=(Building.PIPELINE,))
    set_price(table)
    near = {"East": ["West"]}
    assert collection.best_collection(table.state, ADA, {}) == {"Basra": 2}
    assert collection.best_collection(table.state, ADA, near) == {"Basra": 2, "West": 1}
    greedy = m.Collect(player=ADA, barrels={"Basra": 3}, neighbours=near)
    assert table.objections(greedy) == ["too_much_oil"]
    table.play(m.Collect(player=ADA, barrels={"Basra": 2, "West": 1}, neighbours=near))
    assert (table[ADA].oil, table.prompt.kind) == (3, "next_turn")


@pytest.mark.parametrize(("region", "half"), [("North", 1), ("Basra", 2)])
def test_the_government_and_the_holder_each_get_half_rounded_up(table, region, half):
    table.region(region, ADA, logistics=4)
    set_price(table, turn=9)
    assert (table.state.government_oil, table[ADA].oil, table[region].logistics) == (half, half, 3)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((2, 10, 9), (0, 10, 9)),
        ((1, 10, 9), (0, 6, 9)),
        ((1, 4, 9), (0, 0, 9)),
        ((0, 5, 9), (0, 1, 6)),
        ((1, 3, 1), (0, Decimal("0.5"), 0)),
        ((0, 0, 0), (0, 0, 0)),
    ],
)
def test_each_idle_region_costs_influence_then_money_then_oil(table, before, after):
    table.give(ADA, **dict(zip(("influence", "money", "oil"), before, strict=True)))
    table.region("Basra", ADA)
    table.region("East", ADA)
    table.set(price_space=1)  # $1.50 once nobody has sold
    set_price(table, turn=9)
    assert (table[ADA].influence, table[ADA].money, table[ADA].oil) == after


def test_the_cash_that_oil_leaves_owing_is_named_but_not_the_total(table):
    table.give(ADA, money=3, oil=1)
    table.region("East", ADA)
    set_price(table, turn=9)
    assert "Ada pays $3, or what cash there is (East produced nothing)" in table.told


def test_a_pipeline_serves_a_known_neighbour_without_its_being_named_again(table):
    table.region("Basra", ADA, oil=4)
    table.region("East", ADA, buildings=(Building.PIPELINE,))
    table.play(m.CorrectRegion(region="East", neighbours=["Basra"]))
    set_price(table)
    table.play(m.Collect(player=ADA, barrels={"Basra": 3}))
    assert (table[ADA].oil, table.state.next_to("East")) == (3, ["Basra"])


def test_oil_is_collected_once_a_turn(table):
    table.at(Stage.COLLECTION)
    table.set(done=frozenset({ADA}))
    assert table.objections(m.Collect(player=ADA)) == ["collected_twice"]
