from fractions import Fraction

import pytest

from companion.engine.errors import Impossible
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Building, Stage
from companion.games.one_more_barrel.rules import bombs, rebels
from tests.games.one_more_barrel.table import ADA, BEN, CY, DI, Table


@pytest.fixture
def table():
    """Ada's rebels, of strength 1, are to act against Ben in Basra."""
    table = Table()
    table.at(Stage.REBELS, turn=6)
    table.give(ADA, rebel_strength=1, rebel_region="East")
    table.give(BEN, pacifism=5)
    return table


def attack(target, *dice, **terms):
    return m.Attack(player=ADA, region="Basra", victim=BEN, target=target, dice=dice, **terms)


def test_the_rulebooks_attack_does_two_damage(table):
    table.give(ADA, rebel_strength=3)
    table.give(BEN, influence=9)
    table.region("Basra", BEN, {BEN: 3}, logistics=4)
    table.region("East", BEN, {BEN: 2}, buildings=(Building.POLICE,))
    table.region("West", troops={BEN: 4}, local_army=2)
    bomb = attack("logistics", 4, 4, neighbours=["East", "West"])
    assert [points for _, points in bombs.defence(table.state, bomb)] == [3, 2, 1, 3, -3]
    table.play(bomb)
    assert (table["Basra"].logistics, table[BEN].pacifism, table[ADA].rebel_strength) == (2, 7, 0)
    assert table.state.next_to("Basra") == ["East", "West"]


def test_eleven_influence_gives_three_defence():
    assert components.influence_bonus(11) == 3


def test_the_odds_are_exact(table):
    table.region("Basra", BEN, {BEN: 7}, logistics=2)
    assert bombs.odds(table.state, attack("logistics", 1, 1)) == {
        bombs.Harm(): Fraction(15, 36),
        bombs.Harm(1): Fraction(6, 36),
        bombs.Harm(2): Fraction(15, 36),
    }


def test_two_or_three_always_fails_and_calms_the_public(table):
    table.region("Basra", BEN, logistics=4)
    table.play(attack("logistics", 1, 2))
    assert (table["Basra"].logistics, table[BEN].pacifism, table[ADA].rebel_strength) == (4, 4, 0)


@pytest.mark.parametrize(("target", "rise"), [("troops", 2), ("logistics", 1), ("refinery", 4)])
def test_eleven_or_twelve_destroys_whatever_the_defence(table, target, rise):
    table.region("Basra", BEN, {BEN: 14}, logistics=4, buildings=(Building.REFINERY,))
    table.play(attack(target, 5, 6))
    assert table[BEN].pacifism == 5 + rise


@pytest.mark.parametrize(("die", "left", "pacifism"), [(1, 4, 4), (2, 3, 7), (5, 2, 9)])
def test_three_damage_kills_a_troop(table, die, left, pacifism):
    table.region("Basra", BEN, {BEN: 4})
    table.play(attack("troops", 4, die))
    assert (table["Basra"].army, table[BEN].pacifism) == (left, pacifism)


@pytest.mark.parametrize(
    ("pay", "money", "standing", "level"), [(True, 7, 1, 5), (False, 10, 0, 9)]
)
def test_three_damage_to_a_refinery_costs_three_dollars_or_the_refinery(
    table, pay, money, standing, level
):
    table.region("Basra", BEN, {BEN: 4}, buildings=(Building.REFINERY,))
    table.play(attack("refinery", 3, 3))
    assert (table.prompt.seat, table.prompt.kind) == (BEN, "repair")
    table.play(m.Repair(player=BEN, pay=pay))
    assert (table[BEN].money, len(table["Basra"].buildings)) == (money, standing)
    assert table[BEN].pacifism == level


def test_a_destroyed_tank_loses_its_oil(table):
    table.region("Basra", BEN, buildings=(Building.TANK,) * 2, oil=7)
    table.play(attack("tank", 3, 3))
    assert table["Basra"].oil == 4


def test_joint_attackers_add_their_strength_and_allied_police_help(table):
    table.give(CY, rebel_strength=2, rebel_region="East")
    table.region("Basra", BEN, logistics=1, buildings=(Building.POLICE,))
    table.region("East", DI, {DI: 5}, buildings=(Building.POLICE,))
    alone = attack("logistics", 1, 1, neighbours=["East"])
    joint = attack("logistics", 1, 1, neighbours=["East"], allies=[CY], defenders=[DI])
    assert [bombs.defence_total(table.state, each) for each in (alone, joint)] == [2, 1]
    table.play(joint)
    assert (table[CY].rebel_strength, table.state.waiting) == (0, [BEN, DI])


def test_rebels_start_where_nobody_holds_and_weaken_as_they_move(table):
    table.region("Basra", BEN)
    table.give(ADA, rebel_strength=3)
    table.play(m.MoveRebels(player=ADA, region="Basra"))
    assert table.objections(m.MoveRebels(player=BEN, region="Basra")) == ["region_held"]
    table.play(m.MoveRebels(player=BEN), m.MoveRebels(player=CY, region="Not yet invaded"))
    assert [table[colour].rebel_strength for colour in (ADA, BEN, CY)] == [2, 1, 1]


def test_rebels_grow_by_one_up_to_four(table):
    table.give(ADA, rebel_strength=3)
    table.play(m.ArmRebels(player=ADA))
    with pytest.raises(Impossible, match="no higher than 4"):
        table.play(m.ArmRebels(player=ADA))


def test_the_turns_last_player_cannot_sell_once_the_rebels_act():
    table = Table()
    table.at(Stage.ACTIONS, turn=6)
    table.give(DI, oil=2)
    table.play(*(m.Produce(player=colour) for colour in (ADA, BEN, CY, DI) * 2))
    assert table.objections(m.Sell(player=DI, barrels=1)) == []
    table.play(m.MoveRebels(player=ADA, region="Hills"))
    assert "Rebel die of Ada → Hills" in table.told
    assert table.objections(m.Sell(player=DI, barrels=1)) == ["out_of_turn"]


@pytest.mark.parametrize(("turn", "objections"), [(5, ["not_placed"]), (6, [])])
def test_a_die_must_be_placed_when_the_guerrilla_begins_but_may_stay_out_later(
    table, turn, objections
):
    table.give(ADA, rebel_strength=0, rebel_region="")
    table.set(turn=turn)
    assert table.objections(m.RestRebels(player=ADA)) == objections


def test_rebels_outside_the_country_must_move_in(table):
    table.give(ADA, rebel_region="")
    assert table.objections(m.RestRebels(player=ADA)) == ["outside"]


def test_rebels_start_outside_only_when_the_whole_east_is_held(table):
    table.play(m.RestRebels(player=ADA), m.MoveRebels(player=BEN, region="East"))
    assert table.objections(m.MoveRebels(player=CY)) == ["east_is_free"]
    table.region("East", DI)
    assert table.objections(m.MoveRebels(player=CY)) == []
    table.play(m.BoxFacts(facts={"east.North": 1}))
    assert table.objections(m.MoveRebels(player=CY)) == ["east_is_free"]


@pytest.mark.parametrize(
    ("strength", "region", "allowed"), [(0, "", False), (1, "", False), (1, "East", True)]
)
def test_rebels_come_in_only_by_the_east(table, strength, region, allowed):
    table.give(ADA, rebel_strength=strength, rebel_region=region)
    table.play(m.BoxFacts(facts={"east.West": 0}))
    objections = table.objections(m.MoveRebels(player=ADA, region="West"))
    assert objections == ([] if allowed else ["not_east"])
    assert rebels.may_go(table.state, ADA, "West") is allowed


def test_a_rebel_move_shows_that_two_regions_touch(table):
    table.region("Basra", BEN)
    table.play(m.MoveRebels(player=ADA, region="Basra"))
    assert table.state.next_to("East") == ["Basra"]


@pytest.mark.parametrize(("rules", "apart", "total"), [(2, [], 5), (2, ["West"], 1), (1, [], -1)])
def test_the_defence_counts_known_neighbours_and_the_rebels_own_region(table, rules, apart, total):
    table.set(rules=rules)
    table.region("Basra", BEN, logistics=1)
    table.region("East", BEN, {BEN: 2})
    table.region("West", BEN, {BEN: 4})
    table.play(m.CorrectRegion(region="Basra", neighbours=["West"]))
    bomb = attack("logistics", 1, 1, apart=apart)
    assert bombs.defence_total(table.state, bomb) == total
    table.play(bomb)
    assert ("West" in table.state.next_to("Basra")) is (total == 5)


def test_rebels_cannot_attack_a_region_that_is_not_next_to_theirs(table):
    table.region("Basra", BEN, logistics=1)
    assert table.objections(attack("logistics", 1, 1, apart=["East"])) == ["out_of_reach"]


def test_rebels_act_in_turn_order(table):
    assert table.objections(m.MoveRebels(player=BEN, region="East")) == ["out_of_turn"]


def test_a_joint_attack_takes_neither_the_victims_rebels_nor_those_that_have_acted(table):
    table.region("Basra", BEN, logistics=1)
    for colour in (BEN, CY):
        table.give(colour, rebel_strength=1, rebel_region="East")
    table.set(done=frozenset({CY}))
    assert table.objections(attack("logistics", 1, 1, allies=[BEN])) == ["own_target"]
    assert table.objections(attack("logistics", 1, 1, allies=[CY])) == ["ally_acted"]
