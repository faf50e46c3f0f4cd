"""The cards that bear on attacks, pieces and land."""

import pytest

from companion.games.defcon.components import Nobody
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import attacks, matching
from companion.games.defcon.rules import land as territories
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    battle,
    card,
    dice_due,
    hits,
    land,
    missile,
    move,
)

CAPITAL = land(EURASIA, None, EURASIA)
ECO_CITY = {"holder": AMERICA, "eco_city": True}


@pytest.fixture
def war():
    return Table("conflict").arm(AMERICA, EURASIA)


@pytest.fixture
def counted():
    return Table("conflict", track_forces=True).give(AMERICA, barracks=5)


@pytest.mark.parametrize(
    "moves",
    [
        [attack(AMERICA, EURASIA, cards=["casus_belli"])],
        [card(AMERICA, "casus_belli"), attack(AMERICA, EURASIA)],
        [attack(AMERICA, EURASIA), card(AMERICA, "casus_belli")],
    ],
    ids=["with", "before", "after"],
)
def test_casus_belli_excuses_one_territory_and_not_the_next_link(war, moves):
    war.play(*moves)
    assert war[AMERICA].aggression == 0
    war.play(attack(AMERICA, EURASIA, chained=True))
    assert war[AMERICA].aggression == 1


def test_casus_belli_erases_no_earlier_aggression_and_covers_no_missile(war):
    excused = attack(AMERICA, EURASIA, cards=["casus_belli"])
    assert war.objections(missile(AMERICA, "conventional", EURASIA, cards=["casus_belli"])) == [
        "wrong_card"
    ]
    assert "Casus Belli is wasted" in war.give(AMERICA, aggression=1).advice(excused)
    war.play(excused, card(AMERICA, "casus_belli"))
    assert war[AMERICA].aggression == 1


def test_a_card_played_ahead_of_an_attack_lapses_once_another_power_acts(war):
    war.play(card(AMERICA, "air_raid"), missile(AMERICA, "bombing", EURASIA), move("pass", EURASIA))
    assert war.state.effects == ()


def test_an_accidental_strike_excuses_one_conventional_missile_and_never_a_nuke(war):
    nuke = missile(AMERICA, "nuclear", EURASIA, cards=["accidental_strike"])
    assert war.objections(nuke) == ["wrong_card"]
    war.play(missile(AMERICA, "conventional", EURASIA, cards=["accidental_strike"]))
    war.play(missile(EURASIA, "conventional", AMERICA), card(EURASIA, "accidental_strike"))
    assert (war[AMERICA].aggression, war[EURASIA].aggression) == (0, 0)
    assert war[AMERICA].conventional_missiles == 1


@pytest.mark.parametrize(("forgiven", "level"), [(False, 3), (True, 0)])
def test_missile_defence_saves_the_land_but_the_missile_and_turn_are_spent(forgiven, level):
    table = Table("conflict", interception_cancels_aggression=forgiven).arm(AMERICA)
    table.play(missile(AMERICA, "nuclear", EURASIA))
    assert table.objections(card(EASTASIA, "missile_defence")) == ["nothing_to_answer"]
    table.play(card(EURASIA, "missile_defence"))
    assert (table.state.territories(EURASIA), table.state.turn) == (8, EURASIA)
    assert (table[AMERICA].nuclear_missiles, table[AMERICA].aggression) == (1, level)
    assert table.objections(card(EURASIA, "missile_defence")) == ["nothing_to_answer"]


@pytest.mark.parametrize(("lasts", "second"), [("battle", (6, 5)), ("first_exchange", (4, 3))])
def test_an_air_raid_and_a_speech_each_add_two_dice_that_are_not_troops(lasts, second):
    table = Table("conflict", bonus_dice=lasts)
    table.play(
        battle(AMERICA, EURASIA, 5, 4, cards=["air_raid"]), card(EURASIA, "parliament_speech")
    )
    assert dice_due(table) == (7, 6)
    table.play(hits(AMERICA, 1, 1))
    assert dice_due(table) == second
    table.play(hits(AMERICA, 3, 0), battle(AMERICA, EURASIA, 3, 1, chained=True))
    assert dice_due(table) == (3, 1)


def test_an_air_raid_is_the_attackers_and_a_speech_an_unpassed_defenders(war):
    war.play(battle(AMERICA, EURASIA, 3, 3))
    assert war.objections(card(EURASIA, "air_raid")) == ["out_of_turn"]
    assert war.objections(card(AMERICA, "parliament_speech")) == ["not_defending"]
    war.correct(finished=[EURASIA])
    assert war.objections(card(EURASIA, "parliament_speech")) == ["passed"]


def test_a_speech_gives_an_empty_territory_one_roll(war):
    war.play(battle(AMERICA, EURASIA, 3, 0, cards=["parliament_speech"]))
    assert dice_due(war) == (0, 2)


def test_a_speech_shouted_as_an_empty_territory_falls_still_gets_its_roll(war):
    war.play(battle(AMERICA, EURASIA, 3, 0), card(EURASIA, "parliament_speech"))
    assert (dice_due(war), war.state.territories(EURASIA)) == ((0, 2), 8)


def test_an_assassination_removes_the_capitals_dice_but_not_the_forts_even_a_round_later(war):
    war.play(card(AMERICA, "assassination_attempt", EURASIA))
    war.end_round().go_to("conflict").play(battle(AMERICA, CAPITAL, 4, 2, fort=True))
    assert (dice_due(war), war.state.effects) == ((4, 5), ())


def test_an_assassination_is_used_up_by_the_very_next_attack_whoever_it_strikes(war):
    war.play(card(AMERICA, "assassination_attempt", EURASIA), attack(AMERICA, EASTASIA))
    war.play(battle(AMERICA, CAPITAL, 4, 2, chained=True))
    assert dice_due(war) == (4, 4)


def test_airborne_troops_are_the_turns_attack_with_three_troops_at_most(war):
    assert war.objections(battle(AMERICA, EURASIA, 4, 1, cards=["airborne_troops"])) == [
        "airborne_limit"
    ]
    war.play(card(AMERICA, "airborne_troops"), battle(AMERICA, EURASIA, 3, 0))
    assert (war[AMERICA].aggression, war.state.turn) == (1, EURASIA)
    assert attacks.chainer(war.state) is AMERICA


def test_counter_espionage_by_anybody_grounds_airborne_troops_before_the_dice(counted):
    drop = battle(AMERICA, EURASIA, 3, 2, cards=["airborne_troops"])
    late = drop, hits(AMERICA, 0, 0), card(EASTASIA, "counter_espionage")
    assert counted.objections(*late) == ["nothing_to_answer"]
    before = counted.state
    counted.play(drop, card(EASTASIA, "counter_espionage"))
    assert counted.state == before


def test_a_submarine_fleet_comes_from_the_four_tokens_and_can_be_countered(counted):
    counted.play(*[card(AMERICA, "submarine_fleet")] * 3)
    assert counted.objections(card(AMERICA, "submarine_fleet")) == ["supply"]
    counted.play(card(EURASIA, "counter_espionage"))
    assert counted[AMERICA].forces.fleets == 3


@pytest.mark.parametrize(("barracks", "after"), [(5, 7), (16, 17), (17, 17)])
def test_conscription_brings_two_troops_within_the_supply(counted, barracks, after):
    counted.give(AMERICA, barracks=barracks).play(card(AMERICA, "conscription"))
    assert counted[AMERICA].forces.barracks == after


def test_dunkirk_brings_the_fallen_to_transit_and_the_rest_stands(counted):
    counted.play(battle(AMERICA, EURASIA, 2, 3), hits(AMERICA, 1, 2), card(AMERICA, "dunkirk"))
    assert (counted[AMERICA].forces.transit, counted[EURASIA].forces.board) == (2, 7)
    assert counted[AMERICA].aggression == 1


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_dunkirk_works_before_or_after_the_losses_are_entered(counted, order):
    moves = card(AMERICA, "dunkirk"), move("losses", AMERICA, attackers=5)
    counted.play(attack(AMERICA, EURASIA, "held"), *(moves[n] for n in order))
    assert counted[AMERICA].forces.transit == 5


def test_dunkirk_follows_neither_a_conquest_nor_a_retreat(war):
    dunkirk = card(AMERICA, "dunkirk")
    assert war.objections(attack(AMERICA, EURASIA), dunkirk) == ["no_failure"]
    war.play(battle(AMERICA, EURASIA, 3, 3), hits(AMERICA, 0, 1), move("retreat", AMERICA))
    assert war.objections(dunkirk) == ["retreated"]


def test_dunkirk_and_the_maginot_line_may_be_listed_with_the_attack_that_they_follow(war):
    assert war.objections(attack(AMERICA, EURASIA, cards=["dunkirk"])) == ["wrong_card"]
    war.play(attack(AMERICA, EURASIA, cards=["maginot_line"]))
    assert war.objections(attack(AMERICA, EURASIA, chained=True)) == ["maginot_line"]
    assert war.objections(attack(EURASIA, AMERICA, "held", cards=["dunkirk"])) == []


def test_the_maginot_line_stops_that_attackers_invasions_for_the_phase_and_nothing_else(war):
    assert war.objections(card(EURASIA, "maginot_line")) == ["no_loss"]
    war.play(attack(AMERICA, EURASIA), card(EURASIA, "maginot_line"))
    assert war.state.territories(EURASIA) == 7
    assert war.objections(attack(AMERICA, EURASIA, chained=True)) == ["maginot_line"]
    war.turn_of(AMERICA)
    assert war.objections(attack(AMERICA, EURASIA, cards=["airborne_troops"])) == ["maginot_line"]
    assert war.objections(missile(AMERICA, "nuclear", EURASIA)) == []
    assert war.turn_of(EASTASIA).objections(attack(EASTASIA, EURASIA)) == []
    assert war.end_round().state.effects == ()


def test_the_maginot_line_calls_off_a_link_declared_but_not_yet_rolled(counted):
    counted.play(battle(AMERICA, EURASIA, 5, 0), battle(AMERICA, EURASIA, 4, 1, chained=True))
    counted.play(card(EURASIA, "maginot_line"))
    assert (counted.state.battle, counted[AMERICA].forces.transit) == (None, 4)


def test_the_maginot_line_does_not_follow_a_nuke(war):
    nuked = missile(AMERICA, "nuclear", EURASIA), card(EURASIA, "maginot_line")
    assert war.objections(*nuked) == ["no_loss"]


def test_infiltration_steals_a_missile_that_can_be_fired_at_once(war):
    war.give(AMERICA, nuclear_missiles=0)
    war.play(card(AMERICA, "infiltration", EURASIA, choice="nuclear_missile"))
    assert (war[EURASIA].nuclear_missiles, war[AMERICA].aggression) == (1, 0)
    assert war.objections(missile(AMERICA, "nuclear", EURASIA)) == []
    empty = card(AMERICA, "infiltration", EASTASIA, choice="nuclear_missile")
    assert war.objections(empty) == ["not_owned"]


def test_infiltration_removes_a_fortification(counted):
    raid = card(AMERICA, "infiltration", EURASIA, choice="fortification")
    counted.give(EURASIA, forts=1).play(raid)
    assert counted.objections(raid) == ["not_owned"]


def test_treason_removes_two_rival_troops_but_not_in_mid_battle(counted):
    traitors = [{"victim": EURASIA}, {"victim": EASTASIA, "place": "barracks"}]
    treason = card(AMERICA, "treason", traitors=traitors)
    assert counted.objections(treason) == ["not_there"]
    counted.give(EASTASIA, barracks=1).play(treason)
    assert (counted[EURASIA].forces.board, counted[EASTASIA].forces.barracks) == (7, 0)
    fighting = battle(AMERICA, EURASIA, 2, 2), card(AMERICA, "treason", EURASIA)
    assert counted.objections(*fighting) == ["mid_battle"]


def test_an_eco_city_is_a_foreign_territory_that_only_a_nuke_can_touch(war):
    war.play(card(AMERICA, "eco_city"), move("pass", AMERICA))
    assert (war.state.territories(AMERICA), war.state.foreign(AMERICA)) == (9, 1)
    assert matching.problems(war.state) == []
    for attempt in (
        attack(EURASIA, ECO_CITY),
        missile(EURASIA, "conventional", ECO_CITY),
        card(EURASIA, "ultimatum", target=ECO_CITY, result="accepted"),
    ):
        assert war.objections(attempt) == ["eco_city"]
    war.play(missile(EURASIA, "nuclear", ECO_CITY))
    assert (war.state.territories(AMERICA), war.state.held(Nobody.IRRADIATED)) == (8, 0)
    assert war[EURASIA].aggression == 3


def test_an_eco_city_does_not_prevent_the_early_end(war):
    war.give(EURASIA, eco_cities=1).correct(land={EURASIA: {EURASIA: 1}, AMERICA: {EURASIA: 7}})
    war.play(attack(AMERICA, EURASIA))
    assert war.state.last_round


def test_a_government_transfer_can_put_two_capitals_on_one_territory_for_two_dice(war):
    war.play(attack(AMERICA, CAPITAL))
    war.play(card(AMERICA, "government_transfer", capital=EURASIA, colour=AMERICA))
    both = (AMERICA, EURASIA)
    assert both in [target.capitals for target in territories.targets(war.state, EURASIA)]
    assert GAME.scores(war.state)[AMERICA] == 30
    war.play(battle(EURASIA, land(AMERICA, None, *both), 3, 1))
    assert dice_due(war) == (3, 3)
    assert "out_of_turn" in war.objections(card(AMERICA, "government_transfer"))


def test_a_trophy_cannot_be_transferred(war):
    war.correct(capitals={EURASIA: {"holder": AMERICA, "trophy": True}})
    war.cannot(card(AMERICA, "government_transfer", capital=EURASIA), "on its player’s land")


def test_an_accepted_ultimatum_trades_land_for_reputation_without_using_the_turn(counted):
    counted.play(card(AMERICA, "ultimatum", target=CAPITAL, result="accepted", troops=2))
    state = counted.state
    assert (state.territories(AMERICA), state.capitals_of(EURASIA), state.turn) == (9, (), AMERICA)
    assert (counted[EURASIA].reputation, counted[EURASIA].forces.barracks) == (8, 2)
    assert counted[AMERICA].aggression == 0
    assert counted.objections(card(EURASIA, "maginot_line")) == ["no_loss"]


def test_a_refused_ultimatum_costs_the_asker_a_box(war):
    war.play(card(AMERICA, "ultimatum", target=land(EURASIA), result="refused"))
    assert war.told() == ["America: reputation 6 → 5 (Ultimatum)"]


@pytest.fixture
def truce(war):
    war.play(attack(AMERICA, CAPITAL), move("pass", EURASIA))
    war.play(card(EURASIA, "peacekeeping", target=land(AMERICA, EURASIA, EURASIA)))
    return war


NEUTRAL = land("neutral", EURASIA, EURASIA)


def test_peacekeeping_makes_land_nobodys_and_closes_it_for_the_round(truce):
    state = truce.state
    assert (state.territories(AMERICA), state.territories(EURASIA)) == (8, 7)
    assert (state.capitals_of(AMERICA), state.capitals_of(EURASIA)) == ((AMERICA,), ())
    assert truce.objections(attack(AFRICASIA, NEUTRAL)) == ["neutral_closed"]
    truce.turn_of(AMERICA)
    assert truce.objections(missile(AMERICA, "nuclear", NEUTRAL)) == ["neutral_closed"]


def test_next_round_neutral_land_rolls_for_its_capital_and_costs_no_aggression(truce):
    truce.end_round().go_to("conflict").turn_of(EASTASIA).play(battle(EASTASIA, NEUTRAL, 3, 0))
    assert dice_due(truce) == (0, 2)
    truce.play(hits(EASTASIA, 0, 2))
    assert truce.told()[-2:] == ["Eastasia: territories 8 → 9", "Eastasia: capitals 1 → 2"]
    assert truce[EASTASIA].aggression == 0


def test_a_nuked_neutral_capital_returns_to_its_owner(truce):
    truce.end_round().go_to("conflict").turn_of(AMERICA).play(missile(AMERICA, "nuclear", NEUTRAL))
    assert truce.state.capitals_of(EURASIA) == (EURASIA,)


def test_peacekeeping_frees_only_ones_own_colour_and_not_in_mid_battle(war):
    war.play(attack(AMERICA, EURASIA))
    occupied = land(AMERICA, EURASIA)
    assert war.objections(card(EASTASIA, "peacekeeping", target=occupied)) == ["not_occupied"]
    war.play(battle(AMERICA, EURASIA, 2, 2, chained=True))
    assert war.objections(card(EURASIA, "peacekeeping", target=occupied)) == ["mid_battle"]


def test_peacekeeping_in_investment_leaves_the_budgets_frozen():
    table = Table().correct(land={AMERICA: {EURASIA: 2}, EURASIA: {EURASIA: 6}}).go_to("investment")
    table.play(card(EURASIA, "peacekeeping", AMERICA))
    assert (table.state.gdp(AMERICA), table.state.budget_left(AMERICA)) == (24, 28)
