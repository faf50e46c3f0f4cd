"""The cards of Preparation and Investment, and those that move reputation or the order."""

import pytest

from companion.games.defcon import overview
from companion.games.defcon.components import Card
from companion.games.defcon.rules import investment, matching, preparation
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.teaching.reference import card_summary
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    buy,
    card,
    english,
    missile,
    move,
    sabotage,
)


@pytest.fixture
def shop():
    return Table("investment")


@pytest.fixture
def war():
    return Table("conflict").arm(AMERICA, EURASIA)


def test_a_conflict_card_is_played_in_ones_turn_or_just_after_ones_action(war):
    nobel = card(AMERICA, "nobel_prize")
    assert war.objections(card(EURASIA, "nobel_prize")) == ["out_of_turn"]
    assert war.objections(nobel, attack(AMERICA, EURASIA), nobel) == []
    assert war.objections(attack(AMERICA, EURASIA), move("pass", EURASIA), nobel) == ["out_of_turn"]
    assert war.objections(move("pass", AMERICA), nobel) == ["passed"]


@pytest.mark.parametrize("name", [each for each in Card if not each.instant])
def test_no_conflict_card_is_playable_outside_conflict(shop, name):
    assert choices.players(shop.state, name) == []


def test_only_coup_and_censorship_are_played_in_preparation():
    table = Table("preparation")
    table.play(card(AMERICA, "coup", EURASIA))
    assert choices.playable(table.state, EURASIA) == [Card.CENSORSHIP, Card.COUP]


def test_all_33_cards_have_their_own_summary():
    assert len({card_summary(each) for each in Card}) == 33


def test_a_coup_stops_the_draw_for_this_preparation_only():
    table = Table("preparation")
    table.play(card(AMERICA, "coup", EURASIA))
    assert preparation.draw(table.state, EURASIA) == 0
    assert preparation.draw(table.end_round().go_to("preparation").state, EURASIA) == 2


def test_a_coup_comes_too_late_once_its_victim_has_drawn():
    late = move("done", AMERICA), card(EURASIA, "coup", AMERICA)
    assert Table("preparation").objections(*late) == ["too_late"]


@pytest.mark.parametrize(("phase", "name"), [("preparation", "coup"), ("investment", "revolution")])
def test_censorship_cancels_one_coup_or_revolution_against_its_player(phase, name):
    table = Table(phase)
    table.play(card(AMERICA, name, EURASIA), card(EASTASIA, name, EURASIA))
    assert table.objections(card(AFRICASIA, "censorship")) == ["nothing_to_answer"]
    table.play(card(EURASIA, "censorship"))
    assert table.state.copies(Card(name), EURASIA) == 1
    table.play(card(EURASIA, "censorship"))
    assert table.state.effects == ()


def test_a_trade_agreement_adds_to_the_budget_only_and_reopens_a_basket(shop):
    shop.play(buy(AMERICA, troop=12), move("done", AMERICA), card(AMERICA, "trade_agreement"))
    assert (shop.state.budget_left(AMERICA), shop.state.gdp(AMERICA)) == (4, 24)
    shop.play(buy(AMERICA, fleet=1), move("done", AMERICA))
    assert investment.shoppers(shop.state) == [EURASIA]
    assert shop.go_to("conflict").objections(card(AMERICA, "trade_agreement")) == ["wrong_phase"]


def test_speculative_bubbles_stack_and_stop_at_nothing(shop):
    shop.play(card(EURASIA, "speculative_bubble", AMERICA))
    assert shop.state.budget_left(AMERICA) == 20
    shop.play(*[card(EURASIA, "speculative_bubble", AMERICA)] * 6)
    assert shop.state.budget_left(AMERICA) == 0


@pytest.mark.parametrize("name", ["speculative_bubble", "embargo", "revolution"])
def test_an_investment_card_comes_too_late_once_its_victim_has_shopped(shop, name):
    shop.play(buy(AMERICA, troop=10, fortification=1), move("done", AMERICA))
    assert shop.objections(card(EURASIA, name, AMERICA)) == ["too_late"]
    shop.play(card(EURASIA, name, AMERICA), overrule=True)
    assert shop[AMERICA].basket.spent == 24
    assert len(matching.problems(shop.state)) == 1
    shop.play(move("give_back", AMERICA, items={"troop": 5, "fortification": 1}))
    assert matching.problems(shop.state) == []


@pytest.mark.parametrize(("unit", "objections"), [("items", ["embargo"]), ("kinds", [])])
def test_an_embargo_allows_five_investments_over_the_whole_phase(unit, objections):
    table = Table("investment", embargo_unit=unit)
    table.play(card(EURASIA, "embargo", AMERICA), buy(AMERICA, troop=3, aid=1, fleet_move=1))
    assert table.objections(buy(AMERICA, troop=1)) == objections
    assert table.objections(buy(AMERICA, fleet=1, sabotage=1, fortification=1)) == ["embargo"]


def test_a_revolution_keeps_troops_and_forts_off_the_board_but_not_out_of_barracks(shop):
    shop.play(card(EURASIA, "revolution", AMERICA))
    assert shop.objections(buy(AMERICA, fortification=1)) == ["revolution"]
    assert shop.objections(buy(AMERICA, to_board=1, troop=1)) == ["revolution"]
    assert shop.objections(buy(AMERICA, troop=4, fleet=1)) == []
    assert shop.go_to("conflict").state.effects == ()


@pytest.mark.parametrize(("name", "box"), [("nobel_prize", 8), ("propaganda", 7)])
def test_acclaim_raises_reputation_up_to_the_top_box(war, name, box):
    war.play(card(AMERICA, name))
    assert war[AMERICA].reputation == box
    assert "wasted" in war.give(AMERICA, reputation=10).advice(card(AMERICA, name))
    war.play(card(AMERICA, name))
    assert war[AMERICA].reputation == 10


@pytest.mark.parametrize(
    ("name", "box"), [("international_court", 5), ("excommunication", 5), ("chemical_scandal", 4)]
)
def test_disgrace_lowers_reputation_down_to_the_lowest_box(war, name, box):
    war.play(card(AMERICA, name, EURASIA))
    assert war[EURASIA].reputation == box
    war.give(EURASIA, reputation=1).play(card(AMERICA, name, EURASIA))
    assert war[EURASIA].reputation == 1
    war.cannot(card(AMERICA, name), "must name the power")


def test_a_blessing_lifts_to_box_three_and_covers_every_loss_in_later_rounds(war):
    war.give(AMERICA, reputation=1).play(card(AMERICA, "blessing"))
    assert war[AMERICA].reputation == 3
    war.play(missile(AMERICA, "conventional", EURASIA), sabotage(EURASIA, AMERICA))
    war.play(card(EURASIA, "chemical_scandal", AMERICA))
    assert war.end_round()[AMERICA].reputation == 3
    assert english(overview.badges(war.state, AMERICA)[0]) == "Blessing: never below box 3"


def test_launching_a_nuke_loses_the_blessing_even_if_it_is_intercepted(war):
    war.give(AMERICA, reputation=4).play(card(AMERICA, "blessing"))
    war.play(missile(AMERICA, "nuclear", EURASIA, countered=True))
    assert war.end_round()[AMERICA].reputation == 1


def test_excommunication_discards_every_blessing_before_it_bites(war):
    war.give(AMERICA, reputation=3).play(*[card(AMERICA, "blessing")] * 2, move("pass", AMERICA))
    war.play(card(EURASIA, "excommunication", AMERICA))
    assert (war[AMERICA].reputation, war.state.effects) == (2, ())


@pytest.mark.parametrize("box", [1, 6])
def test_solidarity_restores_the_box_and_the_token_stays_spent(war, box):
    war.give(EURASIA, reputation=box).play(sabotage(AMERICA, EURASIA), card(EURASIA, "solidarity"))
    assert (war[EURASIA].reputation, war[AMERICA].sabotage_tokens) == (box, 1)


def test_solidarity_answers_only_a_token_aimed_at_its_player(war):
    court = card(AMERICA, "international_court", EURASIA)
    assert war.objections(court, card(EURASIA, "solidarity")) == ["nothing_to_answer"]
    bystander = sabotage(AMERICA, EURASIA), card(EASTASIA, "solidarity")
    assert war.objections(*bystander) == ["nothing_to_answer"]


def test_espionage_is_done_by_hand_and_spares_kept_cards(war):
    war.correct(effects=[{"card": "blessing", "on": EURASIA}])
    war.play(card(AMERICA, "espionage", EURASIA, choice="discard"))
    assert war.told() == ["Eurasia discards one card at random."]
    assert war.objections(card(EURASIA, "counter_espionage")) == ["nothing_to_answer"]


def test_the_security_council_lets_the_turn_finish_and_gives_nobody_a_second(war):
    war.play(attack(AMERICA, EURASIA, "held"))
    war.play(card(EASTASIA, "security_council", order=[AMERICA, EASTASIA, AFRICASIA, EURASIA]))
    turns = []
    for _ in range(5):
        turns.append(war.state.turn)
        war.play(move("naval_attack", war.state.turn, victim=war.state.rivals(war.state.turn)[0]))
    assert turns == [EURASIA, EASTASIA, AFRICASIA, AMERICA, EASTASIA]


def test_the_security_councils_order_lasts_until_the_next_re_sort():
    table, order = Table().give(AMERICA, reputation=9), [EASTASIA, AFRICASIA, EURASIA, AMERICA]
    table.cannot(card(EASTASIA, "security_council", order=order[:3]), "every power")
    table.play(card(EASTASIA, "security_council", order=order))
    assert table.go_to("conflict").state.turn is EASTASIA
    assert table.end_round().state.order == (AMERICA, EASTASIA, AFRICASIA, EURASIA)
