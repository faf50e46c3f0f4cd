"""Setup, the order of phases and turns, Investment, Reorganization and the end."""

import random

import pytest

from companion.engine.errors import Impossible, Unreadable
from companion.games.defcon.components import Item, Phase, Power, Status
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import aggression, initiative, investment, opening, scoring
from companion.games.defcon.rules.scoring import Tally
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    buy,
    english,
    land,
    move,
)


@pytest.mark.parametrize(
    ("powers", "reason"),
    [([AMERICA], "at least 2"), ([AMERICA, AMERICA], "twice"), ([AMERICA, "oceania"], "oceania")],
)
def test_a_game_needs_two_to_four_different_powers(powers, reason):
    with pytest.raises(Unreadable, match=reason):
        GAME.read_setup({"powers": powers})


def test_an_unused_power_cannot_be_named_and_its_land_is_no_target():
    table = Table("conflict", (AMERICA, EURASIA))
    table.cannot(attack(AMERICA, EASTASIA), "Eastasia is not in this game")
    table.cannot(attack(AMERICA, land(EURASIA, EASTASIA)), "Eastasia is not in this game")
    assert "Africasia and Eastasia" in english(opening.checklist(table.state.order)[-1])


def test_only_the_tied_roll_again_and_only_for_their_own_places():
    first = {AMERICA: [3], EURASIA: [5], AFRICASIA: [3], EASTASIA: [2]}
    assert opening.standing(first)[1] == (AMERICA, AFRICASIA)
    second = {**first, AMERICA: [3, 0], AFRICASIA: [3, 8]}
    assert opening.standing(second) == ((EURASIA, AFRICASIA, AMERICA, EASTASIA), ())


def test_the_app_rolls_eight_dice_each_until_the_order_is_settled():
    rolled = [opening.roll_opening(tuple(Power), 3, random.Random(seed)) for seed in range(10)]
    assert any(len(each.rolls) > 1 for each in rolled)
    for each in rolled:
        assert {len(faces) for roll in each.rolls for faces in roll.values()} == {8}
        first = [sum(face > 3 for face in each.rolls[0][power]) for power in each.order]
        assert first == sorted(first, reverse=True)
    with pytest.raises(Impossible, match="always or never"):
        opening.roll_opening(tuple(Power), 6)


def test_powers_level_on_everything_keep_their_order():
    order = (EASTASIA, AMERICA, EURASIA)
    state = Table(powers=order).end_round().state
    assert (state.round, state.order) == (2, order)
    assert "order stands" in english(initiative.explain(state)[0][1])


def test_a_tie_above_the_top_of_the_military_track_goes_by_the_true_count():
    table = Table(powers=(AMERICA, EURASIA)).give(AMERICA, eco_cities=5).give(EURASIA, eco_cities=6)
    assert table.end_round().state.order == (EURASIA, AMERICA)


def test_the_last_power_to_be_done_closes_the_phase():
    table = Table("preparation", (AMERICA, EURASIA))
    assert table.objections(move("done", EURASIA)) == ["out_of_turn"]
    table.play(move("done", AMERICA))
    assert table.objections(move("done", AMERICA)) == ["finished"]
    table.play(move("done", EURASIA))
    assert table.state.phase is Phase.INVESTMENT


def test_conflict_cycles_until_every_power_has_passed_and_a_pass_is_final():
    table = Table("conflict", (AMERICA, EURASIA))
    assert table.objections(move("next_phase")) == ["conflict_open"]
    assert table.objections(move("done", AMERICA)) == ["wrong_phase"]
    table.play(move("pass", AMERICA), attack(EURASIA, AMERICA), attack(EURASIA, AMERICA))
    assert table.objections(attack(AMERICA, EURASIA)) == ["passed"]
    table.play(move("pass", EURASIA))
    assert table.state.phase is Phase.REORGANIZATION


def test_after_an_overruled_action_play_goes_on_from_whoever_acted():
    table = Table("conflict")
    table.play(attack(AFRICASIA, AMERICA), overrule=True)
    assert table.state.turn is EASTASIA


def test_all_eight_items_have_their_printed_price():
    assert [item.cost for item in Item] == [2, 4, 6, 4, 4, 4, 4, 2]
    table = Table("investment")
    table.play(buy(AMERICA, troop=2, nuclear_missile=1, conventional_missile=1, sabotage=1))
    own = table[AMERICA]
    assert (own.nuclear_missiles, own.conventional_missiles, own.sabotage_tokens) == (1, 1, 1)
    assert table.state.budget_left(AMERICA) == 6


def test_aid_moves_reputation_at_once_but_not_the_frozen_budget():
    table = Table("investment")
    table.play(buy(AMERICA, aid=1))
    assert (table.state.gdp(AMERICA), table.state.budget_left(AMERICA)) == (28, 20)


def test_overspending_is_objected_to_and_shows_as_a_debt_if_overruled():
    table = Table("investment")
    assert table.objections(buy(AMERICA, troop=13)) == ["overspent"]
    assert not investment.can_add(table.state, AMERICA, {Item.TROOP: 11}, Item.AID)
    table.play(buy(AMERICA, troop=13), overrule=True)
    assert GAME.report(table.state)["powers"]["america"]["budget"] == -2


def test_leftover_gdp_and_wasted_aid_are_advice_not_objections():
    table = Table("investment")
    spree = buy(AMERICA, aid=5), move("done", AMERICA)
    assert table.objections(*spree) == []
    assert "1 aid is wasted" in table.advice(*spree)
    assert "leaves 4 GDP unspent" in table.advice(*spree)
    assert "One more aid reaches Exemplary State: +4 GDP." in table.advice(buy(AMERICA, troop=1))


def test_giving_back_aid_takes_back_only_the_boxes_that_it_gained():
    table = Table("investment")
    table.play(buy(AMERICA, aid=5), move("give_back", AMERICA, items={"aid": 2}))
    assert (table[AMERICA].reputation, table.state.budget_left(AMERICA)) == (9, 12)
    table.cannot(move("give_back", AMERICA, items={"fleet": 1}), "has not bought")


def test_powers_shop_in_order_unless_the_table_shops_at_once():
    assert Table("investment").objections(buy(EASTASIA, troop=1)) == ["out_of_turn"]
    table = Table("investment", (AMERICA, EURASIA), shop_at_once=True)
    table.play(buy(EURASIA, troop=1), move("done", EURASIA))
    assert table.objections(buy(EURASIA, troop=1)) == ["finished"]
    table.play(move("done", AMERICA))
    assert table.state.phase is Phase.CONFLICT


def test_missiles_carry_over_but_gdp_does_not():
    table = Table("investment")
    table.play(buy(AMERICA, nuclear_missile=1))
    table.end_round().go_to("investment")
    assert (table[AMERICA].nuclear_missiles, table.state.budget_left(AMERICA)) == (1, 24)


def test_aggression_is_paid_on_leaving_reorganization_and_stops_at_the_lowest_box():
    table = Table("reorganization").give(AMERICA, reputation=2, aggression=3)
    assert aggression.reputation_after(table.state, AMERICA) == 1
    table.play(move("next_phase"))
    assert "America: reputation 2 → 1 (aggression)" in table.told()
    assert table[AMERICA].aggression == 0


@pytest.mark.parametrize(
    ("rule", "number", "boxes"),
    [
        ("off", 5, (3, 6)),
        ("no_loss", 5, (6, 6)),
        ("one_for_all", 5, (5, 5)),
        ("no_loss", 4, (3, 6)),
    ],
)
def test_armageddon_changes_only_what_round_five_pays(rule, number, boxes):
    table = Table(armageddon=rule).correct(round=number, last_round=True)
    table.give(AMERICA, aggression=3).end_round()
    assert table.state.over
    assert (table[AMERICA].reputation, table[EURASIA].reputation) == boxes


def test_losing_a_last_territory_ends_the_game_with_the_round_even_if_one_is_regained():
    table = Table("conflict", (AMERICA, EURASIA))
    table.correct(land={EURASIA: {EURASIA: 1}, AMERICA: {EURASIA: 7}}).play(
        attack(AMERICA, EURASIA)
    )
    assert table.state.capitals_of(AMERICA) == (AMERICA, EURASIA)
    assert table.objections(attack(EURASIA, AMERICA)) == ["landless"]
    table.play(attack(EURASIA, AMERICA, cards=["airborne_troops"]))
    assert not GAME.result(table.end_round().state).cut_short
    table.cannot(move("next_phase"), "over")


def test_a_game_ended_now_is_scored_as_it_stands():
    table = Table("conflict")
    table.play(attack(AMERICA, land(EURASIA, None, EURASIA)), GAME.end_now(table.state))
    result = GAME.result(table.state)
    assert result.cut_short
    assert [(row.place, row.score) for row in result.ranking] == [
        (1, 30),
        (2, 27),
        (2, 27),
        (4, 20),
    ]
    assert english(result.reason) == "America has 30 points, 3 more than Africasia."


@pytest.mark.parametrize(
    ("winner", "loser", "tie_by", "step"),
    [
        ((6, 8, 1, 0), (5, 9, 1, 1), "box", "box"),
        ((5, 9, 1, 1), (6, 8, 1, 0), "status", "territories"),
        ((6, 8, 1, 2), (6, 8, 1, 1), "box", "foreign"),
        ((Status.WATCHED, 9, 1, 1), (6, 8, 1, 0), "box", "territories"),
    ],
)
def test_a_tied_score_goes_down_the_ladder(winner, loser, tie_by, step):
    first, second = scoring.places([Tally(AMERICA, *loser), Tally(EURASIA, *winner)], tie_by)
    assert (first.tally.power, first.decided_by, second.place) == (EURASIA, step, 2)


def test_powers_level_for_want_of_a_value_share_a_place_and_are_told_what_could_settle_it():
    level = [Tally(power, Status.WATCHED, 8, 1) for power in (AMERICA, EURASIA)]
    result = scoring.rank([Tally(EASTASIA, 1, 8, 1), *level])
    assert [row.place for row in result.ranking] == [1, 1, 3]
    assert "share the victory" in english(result.reason)
    boxes, foreign = map(english, result.notes)
    assert "boxes" in boxes
    assert "foreign" in foreign
