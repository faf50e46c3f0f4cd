"""A counter is in time until dice are rolled or another power begins its turn."""

import pytest

from tests.games.defcon.table import (
    AMERICA,
    EURASIA,
    Table,
    battle,
    card,
    hits,
    land,
    missile,
    move,
    sabotage,
)

AIRBORNE = {"cards": ["airborne_troops"]}
STRIKE = missile(AMERICA, "conventional", EURASIA, troops=1)
INTERCEPT = card(EURASIA, "missile_defence")
SPIES, SPEECH = card(EURASIA, "counter_espionage"), card(EURASIA, "parliament_speech")


@pytest.fixture
def table():
    return Table("conflict", track_forces=True).arm(AMERICA).give(AMERICA, barracks=3)


@pytest.mark.parametrize("added", [card(AMERICA, "air_raid"), SPEECH, move("die", hit_faces=2)])
def test_counter_espionage_answers_until_dice_are_rolled(table, added):
    table.play(battle(AMERICA, EURASIA, 3, 1, **AIRBORNE), added)
    assert table.objections(hits(AMERICA, 0, 0), SPIES) == ["nothing_to_answer"]
    table.play(SPIES)
    assert (table.state.battle, table.state.acting) == (None, (AMERICA,))
    assert (table[AMERICA].aggression, table[AMERICA].forces.barracks) == (0, 3)


def test_missile_defence_still_answers_after_accidental_strike(table):
    table.play(STRIKE, card(AMERICA, "accidental_strike"), INTERCEPT)
    assert table[EURASIA].forces.board == 8
    assert (table[AMERICA].aggression, table[AMERICA].conventional_missiles) == (0, 1)
    assert table.objections(INTERCEPT) == ["nothing_to_answer"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_strike_and_a_sabotage_are_answered_in_either_order(table, order):
    table.play(STRIKE, sabotage(AMERICA, EURASIA), card(AMERICA, "propaganda"))
    table.play(*[INTERCEPT, card(EURASIA, "solidarity")][::order])
    assert (table[EURASIA].forces.board, table[EURASIA].reputation) == (8, 6)
    assert (table[AMERICA].sabotage_tokens, table[AMERICA].reputation) == (1, 7)
    assert table.state.replies == ()


def test_a_counter_is_too_late_once_the_next_turn_has_begun(table):
    table.play(STRIKE, card(EURASIA, "propaganda"))
    assert table.objections(INTERCEPT) == ["nothing_to_answer"]


def test_a_counter_is_too_late_once_a_card_has_built_on_the_move(table):
    table.play(battle(AMERICA, EURASIA, 2, 0, **AIRBORNE), card(EURASIA, "maginot_line"))
    assert table.objections(SPIES) == ["nothing_to_answer"]


def test_a_speech_defends_empty_land_against_airborne_troops(table):
    table.play(battle(AMERICA, EURASIA, 2, 0, **AIRBORNE), SPEECH)
    assert (table.state.battle.fight.defence_dice, table.state.held(EURASIA)) == (2, 8)
    table.play(SPIES)
    assert (table.state.battle, table.state.held(EURASIA)) == (None, 8)


def test_a_speech_defends_an_empty_capital_after_an_assassination_attempt(table):
    table.play(battle(AMERICA, land(EURASIA, None, EURASIA), 2, 0))
    table.play(card(AMERICA, "assassination_attempt", EURASIA), SPEECH)
    assert (table.state.battle.fight.defence_dice, table.state.held(EURASIA)) == (2, 8)


def test_under_the_first_rules_a_counter_must_be_the_very_next_move():
    table = Table("conflict", rules=1).arm(AMERICA)
    assert table.objections(STRIKE, INTERCEPT) == []
    late = STRIKE, card(AMERICA, "accidental_strike"), INTERCEPT
    assert table.objections(*late) == ["nothing_to_answer"]
