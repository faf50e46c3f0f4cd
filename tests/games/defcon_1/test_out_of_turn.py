"""Rewards, firing back and triggered technologies."""

import pytest

from companion.engine.decisions import When
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.moves import Area, Hit, Unrest
from tests.games.defcon_1.table import AA, FR, PRC, WP, Table


def attack(bloc, unit="mechanized", **more):
    return m.LandAttack(bloc=bloc, unit=unit, **{"area": Area()} | more)


def struck():
    """The Pact has fired, and the Alliance may answer."""
    table = Table("strikes", WP, defcon=1)
    table.give(WP, "a_bomb", silo=1)
    table.give(AA, "a_bomb", "automatic_response", "oil_embargo", silo=1, satellite=1)
    table.play(m.Strike(bloc=WP, bomb="a_bomb", hits=(Hit(holder=AA),)))
    return table


def test_a_mission_completed_in_a_rivals_phase_pays_its_owner_at_once():
    table = Table("coups", AA)
    table.play(m.Coup(bloc=AA, area=Area(), opponent=WP, opponent_bid=1))
    table.play(m.Mission(bloc=WP, actions=("control",)))
    assert {(d.seat, d.kind) for d in GAME.decisions(table.state) if d.when <= When.REPLY} == {
        (AA, "act"),
        (WP, "free_action"),
    }
    table.play(m.TakeControl(bloc=WP, area=Area(yields=("oil",))))
    assert (table.income(WP, "oil"), table.count(WP, "missions"), table.state.active) == (3, 2, AA)


def test_a_reward_is_only_for_the_bloc_that_completed_the_mission():
    table = struck()
    table.play(m.Mission(bloc=WP, actions=("control",)))
    assert table.objections(m.TakeControl(bloc=AA, area=Area())) == ["no_reward"]


def test_a_striker_cannot_use_the_reward_that_its_victim_left():
    table = struck()
    table.play(m.Mission(bloc=AA, actions=("control",)), m.Done(bloc=AA))
    assert table.objections(m.TakeControl(bloc=WP, area=Area())) == ["no_reward"]


def test_declining_a_reward_out_of_turn_does_not_pass_the_blocs_phase():
    table = Table("coups", AA)
    table.play(m.Mission(bloc=WP, actions=("attack",)), m.Done(bloc=WP))
    assert (table.state.rewards, table.state.queue[:2]) == ((), (AA, WP))


def test_a_reward_lapses_with_the_phase_in_which_it_was_won():
    table = Table("coups", AA)
    table.play(m.Mission(bloc=WP, actions=("attack",)), m.Done(bloc=AA))
    assert table.objections(attack(WP, reward=True)) == ["no_reward"]


def test_a_paid_raid_and_a_missions_attack_are_two_attacks():
    table = Table("naval", FR)
    table.give(FR, "rdp")
    table.play(m.Use(bloc=FR, ability="rdp_raid"), m.Mission(bloc=FR, actions=("attack",)))
    table.play(attack(FR, reward=True), attack(FR, "rdp", reward=True))
    assert (table.state.rewards, table.count(FR, "oil")) == ((), 4)


@pytest.mark.parametrize(
    "move",
    [
        m.Discard(bloc=AA, bonus="research"),
        m.Use(bloc=AA, ability="embargo", victim=WP),
        m.Satellite(bloc=AA, use="spy", victim=WP),
    ],
)
def test_the_right_to_fire_back_allows_nothing_else(move):
    table = struck()
    assert "out_of_turn" in table.objections(move)
    table.play(m.Strike(bloc=AA, bomb="a_bomb", hits=(Hit(holder=WP),)))
    assert "out_of_turn" in table.objections(move)


def test_colonial_power_buys_one_upgrade_for_each_conquest_in_any_phase():
    table, upgrade = Table("coups", FR), m.Use(bloc=FR, ability="colonial_power")
    table.give(FR, "colonial_power")
    table.play(m.Mission(bloc=FR, actions=("attack",)), attack(FR, reward=True), upgrade)
    assert table.count(FR, "influence") == 4
    assert table.objections(upgrade) == ["no_trigger"]


def test_colonial_power_needs_a_conquest_by_france_in_this_phase():
    table, upgrade = Table("naval", WP), m.Use(bloc=FR, ability="colonial_power")
    table.give(FR, "colonial_power")
    table.play(attack(WP))
    assert "no_trigger" in table.objections(upgrade)
    table.play(m.Done(bloc=WP), attack(FR, target="armored"))
    assert table.objections(upgrade) == ["no_trigger"]
    table.play(attack(FR), m.Done(bloc=FR))
    assert "no_trigger" in table.objections(upgrade)


@pytest.mark.parametrize("bloc", [FR, AA])
def test_the_sdece_moves_once_as_defcon_2_is_reached_whoever_brings_it(bloc):
    table, sdece = Table("coups", FR, defcon=3), m.Use(bloc=FR, ability="sdece", victim=WP)
    table.give(FR, "diplomatic_network")
    table.play(m.Use(bloc=FR, ability="dove"), m.CorrectTable(defcon_space=3))
    table.go("naval", bloc)
    table.play(attack(bloc, area=Area(holder=WP)), sdece)
    assert table.income(WP, "influence") == 1
    assert "used" in table.objections(sdece)


@pytest.mark.parametrize(("rules", "used"), [(1, {"diplomatic_network"}), (2, set())])
def test_the_sdeces_extra_move_spends_the_turns_use_only_in_the_first_rules(rules, used):
    table = Table("coups", AA, defcon=3, rules=rules)
    table.give(FR, "diplomatic_network")
    table.give(WP, unstable=(Unrest(level=2),))
    table.play(m.CorrectTable(defcon_space=3), m.Coup(bloc=AA, area=Area(holder=WP), bid=1))
    table.play(m.Use(bloc=FR, ability="sdece", victim=WP))
    assert table.state.blocs[FR].used == used


def test_the_first_rules_spend_a_reward_whoever_earned_it_and_pass_on_done():
    table = Table("coups", AA, rules=1)
    table.play(m.Mission(bloc=WP, actions=("control", "attack")))
    table.play(m.TakeControl(bloc=AA, area=Area()), m.Done(bloc=WP), overrule=True)
    assert [each.action for each in table.state.rewards] == ["attack"]
    assert WP not in table.state.queue


def test_a_bloc_that_has_conceded_completes_no_mission():
    table = Table()
    table.play(m.Concede(bloc=PRC))
    assert table.objections(m.Mission(bloc=PRC)) == ["conceded"]
