import pytest

from companion.engine.errors import Impossible
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import BORDER, Stage
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import movement
from tests.games.one_more_barrel.table import ADA, BEN, CY, FULL_BOX, Table


def buy(*lots, column=1):
    return m.Buy(player=ADA, column=column, purchases=[m.Purchase(**lot) for lot in lots])


def march(origin, destination, player=ADA, **units):
    return m.March(player=player, origin=origin, destination=destination, **units)


def fight(table, dealt, suffered, **terms):
    """Writes the two cells that the dice will find."""
    ours, theirs = components.ratio(table["Basra"].army, table["Basra"].local_army)
    cells = {box.battle_key((ours, theirs), 3): dealt, box.battle_key((theirs, ours), 4): suffered}
    table.set(box=FULL_BOX | cells)
    table.at(Stage.BATTLES)
    table.play(m.Battle(region="Basra", player_die=3, local_die=4, **terms))


def test_units_cost_one_dollar_by_land_and_two_by_air(table):
    table.region("East", ADA)
    table.play(buy({"troops": 2, "logistics": 1}, {"to": "East", "logistics": 3}))
    assert (table[ADA].money, table[ADA].border_troops, table["East"].logistics) == (1, 2, 3)


def test_purchases_are_limited_by_the_space_and_to_fifteen_troops(table):
    assert table.objections(buy({"logistics": 6}, column=2)) == ["beyond_space"]
    table.give(ADA, border_troops=15)
    assert table.objections(buy({"troops": 1})) == ["too_many_troops"]


def test_the_turn_passes_when_the_moves_are_spent_or_given_up(table):
    table.region("East", ADA)
    table.play(buy({"troops": 3}), march(BORDER, "East", troops=1, steps=2))
    assert table.objections(march(BORDER, "East", troops=1, steps=2)) == ["too_far"]
    assert table.objections(m.Tax(player=BEN)) == ["out_of_turn"]
    table.play(m.Withdraw(player=ADA, troops=2))
    assert (table.state.troops(ADA), table.prompt.seat) == (1, BEN)
    table.play(m.Buy(player=BEN, column=2), m.Halt(player=BEN))
    assert table.prompt.seat is CY


@pytest.mark.parametrize(("die", "army"), [(1, 3), (2, 4), (3, 4), (4, 5), (5, 5), (6, 6)])
def test_invading_basra_meets_its_production_and_the_reinforcements(table, die, army):
    table.play(buy({"troops": 4}), march(BORDER, "Basra", troops=4))
    assert table.prompt.kind == "reinforce"
    table.play(m.Reinforce(region="Basra", die=die))
    assert table["Basra"].local_army == army


def test_there_are_no_reinforcements_after_the_invasion_phase(table):
    table.set(turn=5)
    table.play(buy({"to": "Basra", "troops": 1}))
    assert (table["Basra"].local_army, table.prompt.kind) == (3, "move")


def test_logistics_leave_only_a_region_that_one_holds(table):
    table.region("East", BEN, {BEN: 1}, logistics=2)
    table.play(buy())
    assert table.objections(march("East", BORDER, logistics=1)) == ["not_held"]


@pytest.mark.parametrize(
    ("guards", "friendly", "holder"), [({}, False, ADA), ({}, True, BEN), ({BEN: 1}, False, BEN)]
)
def test_only_an_unguarded_region_can_be_stolen(table, guards, friendly, holder):
    table.region("East", BEN, guards)
    table.play(buy({"troops": 1}), march(BORDER, "East", troops=1, friendly=friendly))
    assert table["East"].holder is holder


def test_each_ally_gets_one_free_move_into_the_conflict(table):
    table.set(turn=5)
    table.give(CY, border_troops=3)
    helping = march(BORDER, "Basra", CY, troops=1, support=True)
    assert "no_call" in table.objections(helping)
    table.play(buy({"troops": 2}, column=3), march(BORDER, "Basra", troops=2))
    assert table.objections(march(BORDER, "East", CY, troops=1, support=True)) == ["no_help"]
    table.play(helping)
    assert table["Basra"].troops == ((ADA, 2), (CY, 1))
    assert table.objections(helping) == ["no_call"]


def test_a_joint_retreat_costs_one_troop_the_logistics_and_a_point_each(table):
    table.region("Basra", troops={BEN: 2, ADA: 3}, local_army=6, logistics=2)
    table.region("East", CY)
    table.play(buy())
    assert table.objections(march("Basra", "East", troops=3)) == ["in_conflict"]
    assert table.objections(m.Retreat(player=ADA, origin="Basra", destination="West")) == [
        "no_refuge"
    ]
    table.play(m.Retreat(player=ADA, origin="Basra", destination="East", allies=[BEN]))
    assert (table["East"].troops, table["East"].holder) == (((BEN, 1), (ADA, 3)), CY)
    assert (table["Basra"].logistics, table[ADA].pacifism, table[BEN].pacifism) == (0, 1, 1)


@pytest.mark.parametrize(
    ("troops", "army", "ratio"), [(4, 7, (1, 1)), (4, 8, (1, 2)), (4, 3, (2, 1)), (7, 3, (3, 1))]
)
def test_the_ratio_is_rounded_in_the_players_favour(troops, army, ratio):
    assert components.ratio(troops, army) == ratio


def test_a_won_battle_takes_the_region_and_losses_feed_pacifism(table):
    table.region("Basra", troops={ADA: 4}, local_army=3, logistics=2)
    fight(table, 5, 2)
    assert (table["Basra"].holder, table["Basra"].army, table[ADA].pacifism) == (ADA, 2, 2)


def test_a_lost_battle_destroys_the_logistics_and_the_survivors_are_not_reinforced(table):
    table.region("Basra", troops={BEN: 1}, local_army=3, logistics=2)
    fight(table, 1, 3)
    assert (table["Basra"].logistics, table[BEN].pacifism) == (0, 1)
    table.at(Stage.ACTIONS)
    table.play(buy({"to": "Basra", "troops": 1}))
    assert (table["Basra"].local_army, table.prompt.kind) == (2, "move")


def test_when_both_sides_fall_the_logistics_stay_and_one_local_troop_returns(table):
    table.region("Basra", troops={ADA: 2}, local_army=2, logistics=2)
    fight(table, 2, 2)
    assert (table["Basra"].holder, table["Basra"].logistics, table["Basra"].local_army) == (
        None,
        2,
        1,
    )


def test_an_undecided_conflict_waits_for_the_next_turn(table):
    table.region("Basra", troops={ADA: 4}, local_army=3)
    fight(table, 1, 1)
    assert table["Basra"].in_conflict
    assert table.prompt.kind == "check_pacifism"


@pytest.mark.parametrize(
    ("terms", "left", "holder"),
    [({}, ((BEN, 2),), ADA), ({"losses": [BEN], "victor": BEN}, ((ADA, 2),), BEN)],
)
def test_allies_lose_troops_in_order_of_arrival_unless_they_agree(table, terms, left, holder):
    table.region("Basra", troops={ADA: 2, BEN: 3}, local_army=3)
    fight(table, 3, 3, **terms)
    assert (table["Basra"].troops, table["Basra"].holder) == (left, holder)


def test_the_dice_are_kept_while_the_battle_table_is_read():
    table = Table(facts={"production.Basra": 3, "logistics.Basra": 4})
    table.region("Basra", troops={ADA: 4}, local_army=3)
    table.at(Stage.BATTLES)
    table.play(m.Battle(region="Basra", player_die=3, local_die=4))
    assert table.missing == ("battle.2:1.3", "battle.1:2.4")
    table.play(m.BoxFacts(facts={"battle.2:1.3": 3, "battle.1:2.4": 0}))
    assert table["Basra"].holder is ADA


@pytest.mark.parametrize(("bought", "allowed"), [({"troops": 2}, True), ({"troops": 3}, False)])
def test_the_fifteenth_troop_may_be_bought_wherever_the_others_stand(table, bought, allowed):
    table.give(ADA, border_troops=6)
    table.region("East", ADA, {ADA: 7})
    assert table.objections(buy(bought)) == ([] if allowed else ["too_many_troops"])


def test_an_army_over_the_limit_may_still_buy_logistics(table):
    table.give(ADA, border_troops=16)
    assert table.objections(buy({"logistics": 1})) == []


@pytest.mark.parametrize(("friendly", "holder"), [(False, ADA), (True, BEN)])
def test_troops_that_land_in_an_unguarded_region_may_leave_it_to_its_holder(
    table, friendly, holder
):
    table.region("East", BEN)
    assert [movement.can_steal(table.state, c, "East") for c in (ADA, BEN)] == [True, False]
    table.play(buy({"to": "East", "troops": 1, "friendly": friendly}))
    assert table["East"].holder is holder


def test_an_ally_moves_in_before_the_reinforcement_die_but_the_attacker_waits(table):
    table.give(CY, border_troops=1)
    table.play(buy({"troops": 2}), march(BORDER, "Basra", troops=1))
    assert [(p.seat, p.kind) for p in GAME.prompts(table.state)] == [
        (None, "reinforce"),
        (CY, "support"),
    ]
    assert table.objections(march(BORDER, "Basra", troops=1)) == ["question_open"]
    table.play(march(BORDER, "Basra", CY, troops=1, support=True))
    assert (table["Basra"].army, table.prompt.kind) == (2, "reinforce")


@pytest.mark.parametrize("second", ["East", "Basra"])
def test_an_ally_may_support_each_attacking_move(table, second):
    table.set(turn=5)
    table.give(CY, border_troops=3)
    table.play(buy({"troops": 2}))
    for region in ("Basra", second):
        helping = march(BORDER, region, CY, troops=1, support=True)
        table.play(march(BORDER, region, troops=1), helping)
    assert table[CY].border_troops == 1
    assert table.objections(helping) == ["no_call"]


def test_support_ends_when_the_next_player_acts(table):
    table.set(turn=5)
    table.give(CY, border_troops=1)
    table.play(buy({"to": "Basra", "troops": 1}), m.Halt(player=ADA), m.Tax(player=BEN))
    assert table.objections(march(BORDER, "Basra", CY, troops=1, support=True)) == ["no_call"]


def test_support_is_one_move_long(table):
    table.set(turn=5)
    table.give(CY, border_troops=1)
    table.play(buy({"to": "Basra", "troops": 1}))
    far = march(BORDER, "Basra", CY, troops=1, support=True, steps=2)
    assert table.objections(far) == ["too_far"]


def test_the_troop_lost_in_a_retreat_is_one_of_those_who_retreat(table):
    table.region("Basra", troops={BEN: 2, ADA: 3}, local_army=6)
    table.region("East", CY)
    table.play(buy())
    with pytest.raises(Impossible, match="one of those who retreat"):
        table.play(m.Retreat(player=ADA, origin="Basra", destination="East", loser=BEN))


@pytest.mark.parametrize(
    ("holder", "steps", "shown"), [(None, 1, True), (None, 2, False), (BEN, 1, False)]
)
def test_one_move_shows_that_regions_touch_unless_a_free_one_may_lie_between(
    table, holder, steps, shown
):
    table.region("East", ADA, {ADA: 2})
    table.region("Basra", holder)
    table.play(buy(), march("East", "Basra", troops=1, steps=steps))
    assert table.state.next_to("Basra") == ["East"] * shown


@pytest.mark.parametrize(("troops", "warned"), [(3, False), (4, True)])
def test_a_purchase_warns_only_past_the_media_limit(table, troops, warned):
    assert bool(GAME.advise(table.state, buy({"troops": troops}))) is warned


def test_moves_belong_to_whoever_took_the_space_and_none_is_free(table):
    table.give(BEN, border_troops=1)
    table.play(buy({"troops": 1}))
    assert table.objections(march(BORDER, "East", BEN, troops=1)) == ["no_moves"]
    assert table.objections(march(BORDER, "East", troops=1, steps=0)) == ["free_move"]


def test_each_conflict_has_one_battle_a_turn(table):
    for name in ("Basra", "East"):
        table.region(name, troops={ADA: 4}, local_army=3)
    fight(table, 1, 1)
    assert table.objections(m.Battle(region="Basra", player_die=1, local_die=1)) == ["fought_twice"]
