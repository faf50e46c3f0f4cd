import pytest

from companion.games.defcon_1 import moves as m
from tests.games.defcon_1.table import AA, FR, NAM, WP, Table

RESTLESS = m.Area(holder=AA, yields=("oil",), unstable=True)


def pirates_on(victim, step="naval"):
    table = Table(bloc=NAM, defcon=1)
    table.give(NAM, "piracy")
    table.play(m.Use(bloc=NAM, ability="piracy", victim=victim))
    table.go(step, AA)
    return table


def move_the_pirates_on(table):
    table.next_turn()
    table.go("research", NAM)
    table.play(m.Use(bloc=NAM, ability="piracy"))


def test_an_icon_shown_twice_counts_twice():
    table = Table("naval")
    area = m.Area(holder=WP, yields=("oil", "oil"))
    table.play(m.LandAttack(bloc=AA, unit="armored", area=area))
    assert [table.income(bloc, "oil") for bloc in (AA, WP)] == [4, 0]


@pytest.mark.parametrize(
    "opening",
    [m.OpenFactory(bloc=AA, area=RESTLESS), m.Use(bloc=AA, ability="logistics", area=RESTLESS)],
)
def test_a_factory_opened_in_an_unstable_area_works_once_it_is_stable(opening):
    table = Table("production" if opening.move == "use" else "research")
    table.give(AA, "logistics", unstable=(m.Unrest(yields=("oil",), level=2),))
    table.play(opening)
    assert table.income(AA, "factory") == 1
    assert table.state.blocs[AA].unstable == (m.Unrest(yields=("oil", "factory"), level=2),)
    table.go("naval", AA)
    area = m.Area(holder=AA, yields=("oil", "factory"), unstable=True)
    table.play(m.LandAttack(bloc=AA, unit="armored", area=area))
    assert table.income(AA, "factory") == 2


def test_ships_change_seas_only_in_naval_operations():
    sail = m.OilSea(bloc=AA)
    assert Table("production").objections(sail) == ["wrong_phase"]
    table = Table("naval")
    assert table.objections(sail) == []
    table.play(m.LandAttack(bloc=AA, unit="armored", area=m.Area()))
    assert table.objections(sail) == ["wrong_phase"]


def test_a_ship_given_by_a_mission_may_take_an_oil_sea_in_any_phase():
    table = Table("coups")
    table.play(m.Mission(bloc=AA, oil_sea=True))
    assert table.income(AA, "oil") == 3


@pytest.mark.parametrize(
    ("step", "entering"),
    [
        ("naval", m.OilSea(bloc=AA, pirates=True)),
        ("production", m.Produce(bloc=AA, unit="frigate", oil_sea="pirates")),
    ],
)
def test_the_pirates_sea_yields_only_once_they_move_on(step, entering):
    table = pirates_on(None, step)
    table.play(entering)
    assert table.income(AA, "oil") == 2
    move_the_pirates_on(table)
    assert table.income(AA, "oil") == 3


def test_leaving_the_pirates_sea_costs_nothing_more():
    table = pirates_on(AA)
    table.play(m.OilSea(bloc=AA, leaves=True, pirates=True))
    assert table.income(AA, "oil") == 1
    move_the_pirates_on(table)
    assert table.income(AA, "oil") == 1


def test_the_pirates_sea_holds_one_ship():
    table = pirates_on(FR)
    assert table.objections(m.OilSea(bloc=AA, pirates=True)) == ["occupied"]
    assert table.objections(m.OilSea(bloc=AA, leaves=True, pirates=True)) == ["not_pirated"]


def test_whoever_wins_the_pirates_sea_inherits_the_pirates():
    table = pirates_on(FR)
    ships = {"ship": "carrier", "target": "frigate"}
    table.play(m.NavalAttack(bloc=AA, victim=FR, oil_sea="pirates", moves_in=True, **ships))
    assert [table.income(bloc, "oil") for bloc in (AA, FR)] == [2, 1]
    assert [table.count(bloc, "pirated") for bloc in (AA, FR)] == [1, 0]


def test_a_ship_struck_in_the_pirates_sea_costs_no_more_income():
    table = pirates_on(FR, "strikes")
    table.give(AA, "a_bomb", silo=1)
    hit = m.Hit(holder=FR, yields=("oil",), unit="frigate", pirates=True)
    table.play(m.Strike(bloc=AA, bomb="a_bomb", hits=(hit,)))
    assert (table.income(FR, "oil"), table.count(FR, "pirated")) == (1, 0)
