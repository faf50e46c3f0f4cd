"""Matching the board, late counters and the dice page."""

import pytest

from companion.games.defcon.components import Nobody, Phase, Power
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import matching
from companion.games.defcon.rules.luck import Luck, luck
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    battle,
    buy,
    card,
    english,
    hits,
    land,
    missile,
    move,
    sabotage,
)


def offered(table, position):
    entry, *later = table.entries[position:]
    found = GAME.amendments(entry.before, entry.move, [each.move for each in later])
    return {english(text): each for text, each in found}


def amend(table, position, label):
    amendment = table.propose(position, 1, [offered(table, position)[label]])
    table.accept(amendment)
    return amendment


def test_one_sheet_joins_a_game_in_the_investment_of_round_three():
    table = Table()
    sheet = matching.with_land(matching.sheet(table.state), AMERICA, EURASIA, 2)
    sheet = matching.with_land(sheet, Nobody.IRRADIATED, EURASIA, 1)
    sheet = sheet.model_copy(update={"round": 3, "phase": Phase.INVESTMENT, "turn": EURASIA})
    table.play(matching.changes(table.state, sheet))
    state = table.state
    assert (state.defcon, state.turn, state.finished) == (3, EURASIA, {AMERICA})
    assert (state.budget_left(AMERICA), state.budget_left(EURASIA)) == (28, 18)
    assert matching.problems(state) == []


def test_correcting_the_order_moves_the_turn_only_until_somebody_has_played():
    order = [EASTASIA, AFRICASIA, EURASIA, AMERICA]
    assert Table("conflict").correct(order=order).state.turn is EASTASIA
    table = Table("conflict")
    table.play(attack(AMERICA, EURASIA))
    assert table.correct(order=order).state.turn is EURASIA


def test_a_correction_holds_only_what_changed():
    state = Table("investment", track_forces=True).state
    edited = matching.with_land(matching.sheet(state), AMERICA, EURASIA, 1)
    assert matching.changes(state, edited) == move(
        "correction", land={AMERICA: {EURASIA: 1}, EURASIA: {EURASIA: 7}}
    )


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"land": {AMERICA: {EURASIA: 1}}}, "Eurasia’s colour add up to 9"),
        ({"capitals": {EURASIA: {}}}, "capital of Eurasia is missing"),
        ({"capitals": {EURASIA: {"holder": "neutral"}}}, "no territory under it"),
        ({"powers": {AMERICA: {"fleets": 6}}}, "America: 2 fleets more than the box holds"),
        ({"powers": {AMERICA: {"forts": 9}}}, "more fortifications than territories"),
        ({"powers": {AMERICA: {"board": 2}}}, "five tokens"),
    ],
)
def test_what_does_not_add_up_is_listed_without_blocking(fields, problem):
    table, correction = Table(track_forces=True), move("correction", **fields)
    assert table.objections(correction) == []
    assert problem in table.advice(correction)


def test_correcting_a_track_leaves_the_frozen_budget_which_has_its_own_box():
    table = Table("investment").give(AMERICA, reputation=9)
    table.play(buy(AMERICA, troop=2))
    assert table.state.budget_left(AMERICA) == 20
    table.give(AMERICA, budget=28).play(buy(AMERICA, troop=1))
    assert table.state.budget_left(AMERICA) == 26


def test_a_correction_can_call_off_the_early_end_or_reopen_a_finished_game():
    table = Table().correct(last_round=True).end_round()
    assert table.state.over
    table.correct(round=2, phase="initiative", last_round=False).end_round()
    assert (table.state.round, GAME.result(table.state)) == (3, None)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"order": [AMERICA]}, "every power"),
        ({"finished": list(Power)}, "next phase"),
        ({"effects": [{"card": "nobel_prize", "on": AMERICA}]}, "no lasting effect"),
        ({"effects": [{"card": "maginot_line", "on": AMERICA}]}, "who played"),
        ({"capitals": {AMERICA: {"holder": "irradiated"}}}, "cannot be there"),
    ],
)
def test_a_correction_that_means_nothing_is_refused(fields, reason):
    Table("conflict").cannot(move("correction", **fields), reason)


def test_a_battle_whose_territory_is_corrected_away_can_still_end():
    table = Table("conflict").correct(land={EURASIA: {EASTASIA: 1}, EASTASIA: {EASTASIA: 7}})
    table.play(battle(AMERICA, land(EURASIA, EASTASIA), 3, 1))
    table.correct(land={EURASIA: {EASTASIA: 0}, EASTASIA: {EASTASIA: 8}}).play(hits(AMERICA, 1, 0))
    assert (table.state.battle, table.state.territories(AMERICA)) == (None, 8)


def test_a_missile_countered_late_stays_spent():
    table = Table("conflict").arm(AMERICA)
    table.play(missile(AMERICA, "nuclear", EURASIA), attack(EURASIA, AMERICA))
    amend(table, len(table.entries) - 2, "Countered by Strategic Defence Initiative")
    assert (table.state.territories(EURASIA), table[AMERICA].nuclear_missiles) == (9, 1)


def test_a_sabotage_countered_late_makes_the_invasion_after_it_cost_aggression():
    table = Table("conflict").arm(AMERICA).give(EURASIA, reputation=5)
    table.play(sabotage(AMERICA, EURASIA), attack(AMERICA, EURASIA))
    amend(table, len(table.entries) - 2, "Countered by Solidarity Resistance")
    assert (table[AMERICA].aggression, table[AMERICA].sabotage_tokens) == (1, 1)


def test_a_link_after_a_conquest_amended_to_a_failure_is_marked_overruled():
    table = Table("conflict")
    table.play(attack(AMERICA, EURASIA), attack(AMERICA, EURASIA, chained=True))
    amend(table, len(table.entries) - 2, "The territory was held")
    assert table.entries[-1].move.overruled
    assert table.state.territories(AMERICA) == 9


def test_the_dice_page_counts_real_and_app_dice_and_the_rolls_that_were_undone():
    table = Table("conflict", (AMERICA, EURASIA))
    table.play(move("die", hit_faces=2), battle(AMERICA, EURASIA, 6, 3, fort=True))
    unlucky = move("exchange", AMERICA, attacker_faces=[1, 1, 2, 2, 3, 5], attacker_hits=1)
    table.play(unlucky)
    table.undo()
    table.play(hits(AMERICA, 3, 1))
    assert luck(table.entries, table.taken_back(), table.state.hit_faces) == [
        Luck(AMERICA, 6, 3, 2.0, undone_rolls=1, undone_dice=6, undone_hits=1),
        Luck(EURASIA, 6, 1, 2.0),
    ]


def test_the_log_offers_no_counter_that_has_been_played_since():
    table, shield = Table("conflict").arm(AMERICA), "Countered by Strategic Defence Initiative"
    strike = missile(AMERICA, "conventional", EURASIA)
    table.play(strike, *(move("pass", power) for power in (EURASIA, AFRICASIA, EASTASIA)))
    table.play(strike, sabotage(AMERICA, EURASIA), card(EURASIA, "missile_defence"))
    assert shield not in offered(table, -3)
    assert shield in offered(table, -7)
    assert "Countered by Solidarity Resistance" in offered(table, -2)
