import pytest

from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Stock
from companion.games.defcon_1.moves import Area, Unrest
from tests.games.defcon_1.table import AA, FR, NAM, PRC, WP, Table


def test_china_takes_north_korea_unopposed_for_one_cube():
    table = Table("coups", PRC)
    table.play(m.Coup(bloc=PRC, area=Area(yields=("influence",))))
    assert table.count(PRC, "influence", "defcon_score") == (4, 0)
    assert table.income(PRC, "influence") == 3


def test_france_wins_the_sahara_by_matching_the_bid_with_the_better_initiative():
    table = Table("coups", FR)
    table.play(m.Coup(bloc=FR, area=Area(yields=("oil",)), opponent=NAM, opponent_bid=2, bid=2))
    assert [table.count(bloc, "influence") for bloc in (FR, NAM)] == [2, 2]
    assert [table.income(bloc, "oil") for bloc in (FR, NAM)] == [3, 2]
    table.play(m.Mission(bloc=FR, gain=Stock(research=1, oil=1)))
    assert table.count(FR, "research", "oil", "missions") == (6, 6, 2)


def test_the_pact_takes_brd_ii_and_its_factory_with_a_bid_of_one():
    table = Table()
    table.play(m.OpenFactory(bloc=AA))
    table.give(AA, influence=2, unstable=(Unrest(yields=("factory",), level=2),))
    table.go("coups", WP)
    table.play(m.Coup(bloc=WP, area=Area(holder=AA, colour=AA, yields=("factory",)), bid=1))
    assert [table.count(bloc, "influence") for bloc in (AA, WP)] == [2, 3]
    assert [table.income(bloc, "factory") for bloc in (AA, WP)] == [1, 2]
    assert (table.state.defcon_space, table.count(WP, "defcon_score")) == (2, 1)


def test_a_tie_gives_a_neutral_area_to_an_opponent_with_the_better_initiative():
    table = Table("coups", NAM)
    table.play(m.Coup(bloc=NAM, area=Area(yields=("oil",)), opponent=FR, opponent_bid=1, bid=1))
    assert [table.income(bloc, "oil") for bloc in (FR, NAM)] == [3, 2]


@pytest.mark.parametrize(("defence", "oil"), [(0, 1), (1, 2)])
def test_a_held_area_is_restored_by_a_winning_bid_and_stays_unstable_with_none(defence, oil):
    table = Table("coups")
    table.give(WP, unstable=(Unrest(yields=("oil",), level=2),))
    table.play(m.Coup(bloc=AA, area=Area(holder=WP, yields=("oil",)), opponent_bid=defence))
    assert (table.income(WP, "oil"), table.count(WP, "influence")) == (oil, 5 - defence)
    assert table.state.defcon_space == 1


def test_a_bid_must_match_or_beat_the_first_and_be_affordable():
    table = Table("coups")
    assert table.objections(m.Coup(bloc=AA, area=Area(), opponent=WP, opponent_bid=3, bid=2)) == [
        "low_bid"
    ]
    assert table.objections(m.Coup(bloc=AA, area=Area(), opponent=WP, bid=5)) == ["short"]


def test_destabilizing_two_oil_areas_costs_their_holder_two_oil_and_prepares_a_coup():
    table = Table("coups", WP)
    arabia = Area(holder=NAM, yields=("oil",))
    table.play(m.Destabilize(bloc=WP, area=arabia), m.Destabilize(bloc=WP, area=arabia))
    assert table.count(WP, "influence") == 3
    table.go("coups", FR)
    assert table.objections(m.Coup(bloc=FR, area=arabia, bid=1)) == ["not_ripe"]
    table.next_turn()
    table.go("coups", FR)
    assert table.count(NAM, "oil") == 5
    assert table.objections(m.Coup(bloc=FR, area=arabia, bid=1)) == []


def test_each_working_factory_produces_once_a_turn_with_the_right_technology():
    table = Table("production")
    assert table.objections(m.Produce(bloc=AA, unit="armored")) == ["technology"]
    table.play(m.Produce(bloc=AA, unit="frigate", oil_sea=True))
    assert table.income(AA, "oil") == 3
    assert table.objections(m.Produce(bloc=AA, unit="frigate")) == ["factories"]
    table.give(WP, unstable=(Unrest(yields=("factory",)),))
    table.play(m.Done(bloc=AA))
    assert table.objections(m.Produce(bloc=WP, unit="frigate")) == ["factories"]


def test_an_upgrade_costs_oil_and_research():
    table = Table("production", NAM)
    table.give(NAM, "heavy_units")
    table.play(m.Upgrade(bloc=NAM, to="armored"))
    assert table.count(NAM, "oil", "research") == (4, 4)
