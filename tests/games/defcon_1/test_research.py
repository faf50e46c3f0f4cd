import pytest

from companion.engine.errors import Impossible
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Stock
from companion.games.defcon_1.moves import Area
from tests.games.defcon_1.table import AA, FR, NAM, PRC, WP, Table


def test_politburo_over_two_turns_costs_3_cubes():
    table = Table(bloc=WP)
    table.play(m.Develop(bloc=WP, technology="politburo"))
    assert (table.count(WP, "research"), table.state.has(WP, "politburo")) == (4, False)
    table.next_turn()
    table.go("research", WP)
    before = table.count(WP, "research")
    table.play(m.Develop(bloc=WP, technology="politburo"))
    assert (before - table.count(WP, "research"), table.state.has(WP, "politburo")) == (2, True)


@pytest.mark.parametrize("together", [True, False])
def test_politburo_in_one_turn_costs_5_cubes_and_gives_influence_and_a_mission(together):
    table = Table(bloc=WP)
    step = m.Develop(bloc=WP, technology="politburo", both_steps=together)
    table.play(*[step] * (1 if together else 2))
    assert table.count(WP, "research", "influence", "missions") == (0, 6, 4)


def test_a_linked_technology_can_start_as_soon_as_its_prerequisite_is_complete():
    table = Table(bloc=FR)
    assert table.objections(m.Develop(bloc=FR, technology="a_bomb")) == ["technology"]
    table.play(*(m.Develop(bloc=FR, technology=t) for t in ("civil_nuclear", "a_bomb", "h_bomb")))
    assert table.count(FR, "research", "influence") == (2, 7)


def test_another_blocs_technology_is_impossible():
    with pytest.raises(Impossible, match="not on its tree"):
        Table().play(m.Develop(bloc=AA, technology="kgb"))


def test_a_factory_costs_2_research():
    table = Table()
    table.play(m.OpenFactory(bloc=AA))
    assert (table.count(AA, "research"), table.income(AA, "factory")) == (3, 2)


def test_the_rulebooks_space_race():
    table = Table()
    assert table.objections(m.SpaceRace(bloc=AA)) == ["technology"]
    assert table.objections(m.Develop(bloc=AA, technology="nasa")) == ["no_tile"]
    table.play(m.Develop(bloc=AA, technology="icbm"), m.Mission(bloc=AA, gain=Stock(research=1)))
    table.play(m.SpaceRace(bloc=AA))
    assert [table.count(bloc, "influence") for bloc in (AA, WP, FR)] == [6, 6, 5]
    table.play(m.SpaceRace(bloc=AA))
    assert [table.count(bloc, "influence") for bloc in (AA, WP, FR)] == [7, 6, 5]
    table.play(m.Develop(bloc=AA, technology="nasa"), m.SpaceRace(bloc=AA, boxes=2))
    assert [table.count(bloc, "influence") for bloc in (AA, WP, FR)] == [8, 6, 6]
    assert (table.state.space, table.state.tecsat, table.count(AA, "research")) == (4, 1, 0)
    assert table.state.blocs[WP].tiles == {"tsar_bomba"}
    assert [table.count(bloc, "satellite") for bloc in table.state.order] == [1, 0, 0, 0, 0]


def test_the_space_marker_stops_on_the_last_box():
    table = Table()
    table.play(m.Mission(bloc=AA, space=9))
    assert (table.state.space, table.count(PRC, "influence")) == (6, 6)
    with pytest.raises(Impossible, match="last box"):
        table.play(m.SpaceRace(bloc=AA))


def test_a_satellite_needs_its_tile_and_returns_next_turn():
    table = Table(bloc=FR)
    table.give(FR, "space_agency", satellite=1)
    spy = m.Satellite(bloc=FR, use="spy", victim=WP)
    assert table.objections(spy) == ["tecsat"]
    table.play(m.CorrectTable(tecsat=3), spy)
    assert (table.count(WP, "missions"), table.count(FR, "satellite", "influence")) == (2, (0, 6))
    table.next_turn()
    assert table.count(FR, "satellite") == 1


def test_missions_are_discarded_for_research_or_for_a_frigate():
    table = Table()
    assert table.objections(m.Discard(bloc=AA, bonus="frigate")) == ["wrong_phase"]
    table.play(m.Discard(bloc=AA, bonus="research"))
    table.go("naval")
    table.play(m.Discard(bloc=AA, bonus="frigate"))
    assert table.count(AA, "missions", "research") == (0, 6)
    assert table.objections(m.Discard(bloc=AA, bonus="research")) == ["short"]


def test_a_reward_never_overfills_the_hand():
    table = Table()
    table.play(m.Mission(bloc=AA, cards=3))
    assert table.count(AA, "missions") == 3


def test_a_rewarded_technology_is_lost_without_its_prerequisite():
    table = Table(bloc=FR)
    table.play(m.Mission(bloc=FR, technology="h_bomb"), m.Mission(bloc=FR, technology="icbm"))
    assert table.state.blocs[FR].developed == {"icbm"}


def test_a_free_attack_barred_by_defcon_becomes_a_destabilization():
    table = Table("coups", PRC, defcon=3)
    india = Area(holder=NAM, colour=NAM)
    table.play(m.Mission(bloc=PRC, actions=("attack",)))
    attack = m.LandAttack(bloc=PRC, unit="motorized", area=india, reward=True)
    assert table.objections(attack) == ["defcon"]
    unsettle = m.Destabilize(bloc=PRC, area=india, reward=True)
    table.play(unsettle)
    assert (table.count(PRC, "influence"), table.state.step) == (5, "coups")
    assert table.objections(unsettle) == ["no_reward"]
