import pytest

from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import box_of, facts_of
from companion.games.defcon_1.rules import dispatch, named_areas
from companion.games.defcon_1.state import AreaNow
from tests.games.defcon_1.table import AA, FR, MAP, WP, Table


def area(table, name):
    return named_areas.area(table.state, name)


@pytest.mark.parametrize(("blocs", "holder"), [((AA, WP), WP), ((AA, FR), None)])
def test_a_main_area_starts_with_its_bloc_if_that_is_played(blocs, holder):
    assert area(Table(box=MAP, blocs=blocs), "Polska").holder == holder


def test_the_areas_that_the_book_lists_start_at_instability_two():
    state = Table(box=MAP).state
    assert [named_areas.unrest(state, name) for name in ("Cuba", "Congo")] == [2, 0]


def test_a_neutral_area_is_ripe_for_a_coup_the_turn_after_it_is_destabilized():
    table = Table("coups", box=MAP)
    table.play(m.Destabilize(bloc=AA, area=area(table, "Congo")), m.Done(bloc=AA))
    assert table.objections(m.Coup(bloc=WP, area=area(table, "Congo"))) == ["not_ripe"]
    table.next_turn()
    table.go("coups", WP)
    table.play(m.Coup(bloc=WP, area=area(table, "Congo")))
    assert named_areas.now(table.state, "Congo") == AreaNow(WP, ("uranium",))


def test_a_factory_opened_in_an_area_changes_hands_with_it():
    table = Table("naval", box=MAP)
    table.play(m.LandAttack(bloc=AA, area=area(table, "Congo")))
    table.go("research", AA)
    table.play(m.OpenFactory(bloc=AA, area=area(table, "Congo")))
    assert not named_areas.has_idle_factory(table.state, "Congo")
    table.go("naval", WP)
    table.play(m.LandAttack(bloc=WP, area=area(table, "Congo")))
    assert [table.income(bloc, "factory") for bloc in (AA, WP)] == [1, 2]


def test_an_h_bomb_leaves_an_area_with_its_holder_and_no_yield():
    table = Table("strikes", AA, defcon=1, box=MAP)
    table.give(AA, "h_bomb", silo=1)
    table.play(m.Strike(bloc=AA, bomb="h_bomb", hits=(m.Hit(**dict(area(table, "Polska"))),)))
    assert named_areas.now(table.state, "Polska") == AreaNow(WP, ())


@pytest.mark.parametrize(("bomb", "objections"), [("a_bomb", []), ("h_bomb", ["ruined"])])
def test_a_factory_that_an_h_bomb_destroyed_is_not_opened(bomb, objections):
    table = Table("naval", defcon=1, box=MAP)
    table.play(m.LandAttack(bloc=AA, area=area(table, "Congo")))
    table.go("strikes", WP)
    table.give(WP, bomb, silo=1)
    table.play(m.Strike(bloc=WP, bomb=bomb, hits=(m.Hit(**dict(area(table, "Congo"))),)))
    table.go("research", AA)
    assert table.objections(m.OpenFactory(bloc=AA, area=area(table, "Congo"))) == objections


def test_a_move_names_only_areas_of_the_box_and_as_the_box_has_them():
    table = Table("naval", box=MAP)
    unknown = m.LandAttack(bloc=AA, area=m.Area(name="Atlantis"))
    assert dispatch.missing_fact(table.state, unknown) == "areas.Atlantis"
    grey = m.LandAttack(bloc=AA, area=m.Area(name="Polska", holder=WP))
    assert table.objections(grey) == ["another_area"]


def test_areas_are_remembered_whole():
    assert box_of(facts_of(MAP)).areas == MAP.areas
