from decimal import Decimal

import pytest

from companion.engine.consequences import seen_by
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Action, Building, Phase, Stage
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import actions
from companion.games.one_more_barrel.rules.actions import open_spaces
from tests.games.one_more_barrel.table import ADA, BEN, CY, DI, Table, english


def develop(*kinds, column=1):
    made = [m.Development(kind=kind, region="Basra") for kind in kinds]
    return m.Develop(player=ADA, column=column, developments=made)


def test_everybody_starts_with_ten_dollars_and_the_last_player_with_twelve(table):
    assert [player.money for player in table.state.players.values()] == [10, 10, 10, 12]
    assert table.state.price == Decimal("0.5")


def test_opening_purchases_cost_a_dollar_a_unit_and_go_to_the_border(table):
    table.at(Stage.SETUP)
    table.play(m.Muster(player=BEN, troops=4, logistics=3))
    assert (table[BEN].money, table[BEN].border_troops, table[BEN].border_logistics) == (3, 4, 3)
    assert table.objections(m.Muster(player=ADA, troops=11)) == ["cannot_afford"]


@pytest.mark.parametrize(("length", "turn", "phase"), [(4, 4, 0), (4, 5, 1), (5, 5, 0), (5, 11, 2)])
def test_a_phase_lasts_four_or_five_turns(table, length, turn, phase):
    table.set(turns_per_phase=length, turn=turn)
    assert table.state.phase is list(Phase)[phase]


def test_players_act_twice_in_turn_order_and_then_the_checks_run_in_order(table):
    table.set(turn=5)
    table.region("East", troops={ADA: 3}, local_army=3)
    assert table.objections(m.Tax(player=BEN)) == ["out_of_turn"]
    table.play(*(m.Produce(player=colour) for colour in table.state.order * 2))
    assert table.objections(m.CheckPacifism()) == ["wrong_stage"]
    table.play(m.Battle(region="East", player_die=1, local_die=1))
    table.play(*(m.MoveRebels(player=colour, region="Hills") for colour in table.state.order))
    table.play(m.CheckPacifism(), m.SetPrice(), m.NextTurn())
    assert (table.state.turn, table.prompt.seat, table.prompt.kind) == (6, ADA, "action")


def test_a_taken_space_is_closed_until_the_next_turn(table):
    table.play(m.Cash(player=ADA, column=1))
    assert table[ADA].money == 12
    assert table.objections(m.Cash(player=BEN, column=1)) == ["space_taken"]
    table.at(Stage.ORDER)
    table.play(m.NextTurn(), m.Cash(player=ADA, column=1))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_there_is_one_column_fewer_than_there_are_players(players):
    assert max(column for _, column in open_spaces(Table(players).state)) == players - 1


def test_a_space_that_the_board_lacks_is_not_offered(table):
    table.play(m.BoxFacts(facts={"cash.3": 0}))
    assert (Action.CASH, 3) not in open_spaces(table.state)
    assert table.objections(m.Cash(player=ADA, column=3)) == ["no_such_space"]


@pytest.mark.parametrize(("points", "cost"), [(1, 0), (2, 3), (3, 6)])
def test_media_points_cost_nothing_three_or_six(table, points, cost):
    table.play(m.Media(player=ADA, column=1, points=points))
    assert (table[ADA].media, table[ADA].money) == (points, 10 - cost)


def test_the_second_media_space_allows_two_points(table):
    assert table.objections(m.Media(player=ADA, column=2, points=3)) == ["beyond_space"]


@pytest.mark.parametrize(
    ("kinds", "cost"),
    [
        (("contract", "tank", "influence"), 0),
        (("tank", "police", "pipeline"), 6),
        (("influence", "influence", "contract"), 3),
    ],
)
def test_repeating_a_kind_of_development_costs_money(table, kinds, cost):
    table.region("Basra", ADA, logistics=6)
    table.play(develop(*kinds))
    assert table[ADA].money == 10 - cost


def test_buildings_and_influence_are_paid_for_in_logistics(table):
    table.region("Basra", ADA, logistics=6)
    table.play(develop("refinery", "influence", "contract"))
    assert (table["Basra"].logistics, table["Basra"].buildings) == (1, (Building.REFINERY,))
    assert (table[ADA].influence, table.state.contracts(ADA)) == (1, 3)


def test_a_region_takes_three_buildings_and_repeats_only_tanks(table):
    table.region("Basra", ADA, logistics=9, buildings=(Building.TANK, Building.POLICE))
    assert table.objections(develop("tank")) == []
    assert table.objections(develop("police")) == ["second_building"]
    assert table.objections(develop("tank", "tank")) == ["region_full"]


def test_developments_need_a_region_of_ones_own(table):
    table.region("Basra", BEN, logistics=9)
    assert table.objections(develop("contract", "influence")) == ["no_region", "not_held"]


def test_turn_order_spaces_give_their_place_and_the_others_shift_along(table):
    table.play(m.Tax(player=ADA), m.Tax(player=BEN), m.TurnOrder(player=CY, column=1))
    assert actions.next_order(table.state) == (CY, ADA, BEN, DI)
    table.play(m.TurnOrder(player=DI, column=2))
    table.at(Stage.ORDER)
    table.play(m.NextTurn())
    assert table.state.order == (CY, DI, ADA, BEN)


def test_the_new_tax_is_open_to_all_but_once_a_turn_each(table):
    table.play(*(m.Tax(player=colour) for colour in table.state.order))
    assert (table[ADA].money, table[ADA].pacifism) == (15, 1)
    assert table.objections(m.Tax(player=ADA)) == ["taxed_twice"]


@pytest.mark.parametrize(("before", "after"), [(1, 0), (3, 2), (4, 2), (9, 6), (10, 6), (15, 10)])
def test_the_speech_lowers_pacifism_by_its_band_and_pays_nothing(table, before, after):
    table.give(ADA, pacifism=before)
    table.play(m.Speech(player=ADA))
    assert (table[ADA].pacifism, table[ADA].money) == (after, 10)


def test_there_is_one_speech_and_none_under_the_government(table):
    table.give(ADA, spoken=True)
    table.set(turn=9)
    assert table.objections(m.Speech(player=ADA)) == ["second_speech", "late_speech"]


def test_a_trade_moves_money_oil_logistics_and_regions_at_no_action(table):
    table.give(BEN, oil=2, border_logistics=1)
    table.region("East", BEN, {BEN: 1})
    deal = {"money": "2.5", "barrels": 2, "logistics": 1, "region": "East"}
    table.play(m.Give(player=BEN, to=CY, **deal))
    assert (table[BEN].money, table[CY].money) == (Decimal("7.5"), Decimal("12.5"))
    assert (table[CY].oil, table[CY].border_logistics, table["East"].holder) == (2, 1, CY)
    assert table.prompt.seat is ADA


def test_only_its_owner_sees_a_total(table):
    table.give(ADA, money=137)
    table.play(m.Cash(player=ADA, column=1))
    assert table.told == ["Ada takes $2"]
    assert english(seen_by(ADA, table.consequences)[-1].words) == "Ada: money $137 → $139"

    def money(viewer):
        return [english(s.figures[1].value) for s in GAME.overview(table.state, viewer).standings]

    assert money(None) == ["•••"] * 4
    assert money("orange") == ["$139", "•••", "•••", "•••"]


def test_neither_an_objection_nor_a_recount_names_a_total(table):
    recount = m.CorrectPlayer(player=ADA, money=4)
    table.play(recount)
    [objection] = GAME.check(table.state, m.Media(player=ADA, column=1, points=3))
    said = [*table.told, english(objection.text), english(GAME.describe(table.state, recount))]
    assert not any(letter.isdigit() for letter in "".join(said))


def act_again(table):
    table.play(*(m.Produce(player=colour) for colour in (BEN, CY, DI)))


@pytest.mark.parametrize(
    ("first", "second", "rules", "cost"),
    [
        (["contract"], ["contract"], 2, 3),
        (["contract"], ["influence"], 2, 0),
        (["tank", "tank"], ["police"], 2, 6),
        (["contract"] * 3, ["contract"], 2, 9),
        (["contract"], ["contract"], 1, 0),
    ],
)
def test_repeats_are_counted_over_the_turn_but_by_action_in_older_games(first, second, rules, cost):
    table = Table(rules=rules)
    table.region("Basra", ADA, logistics=6)
    table.play(develop(*first))
    act_again(table)
    table.play(develop(*second, column=2))
    assert table[ADA].money == 10 - cost


@pytest.mark.parametrize(
    "onward", [m.NextTurn(), m.CorrectTable(turn=2, stage="actions", taken=[], actions={ADA: 0})]
)
def test_repeats_are_counted_afresh_each_turn(table, onward):
    table.region("Basra", ADA)
    table.play(develop("contract"))
    table.at(Stage.ORDER)
    table.play(onward, develop("contract"))
    assert table[ADA].money == 10


def test_developments_made_before_the_game_was_joined_count_as_repeats(table):
    table.region("Basra", ADA)
    table.play(m.CorrectPlayer(player=ADA, developed=["contract"]), develop("contract"))
    assert table[ADA].money == 7


def test_a_cash_space_pays_two_dollars_without_being_read_off_the_board():
    table = Table(facts={})
    table.play(m.Cash(player=ADA, column=2))
    assert table[ADA].money == 12


def test_only_its_holder_cedes_a_region(table):
    table.region("East", CY)
    assert table.objections(m.Give(player=ADA, to=BEN, region="East")) == ["not_held"]


def test_the_opening_purchase_is_made_once(table):
    table.at(Stage.SETUP)
    table.play(m.Muster(player=ADA))
    assert table.objections(m.Muster(player=ADA, troops=1)) == ["second_muster"]
