"""Counting troops, fortifications and fleets."""

import pytest

from companion.games.defcon.game import GAME
from companion.games.defcon.rules import attacks
from companion.games.defcon.rules.battle import suggested_losses
from companion.games.defcon.state import Forces
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EURASIA,
    Table,
    attack,
    battle,
    buy,
    hits,
    missile,
    move,
)


@pytest.fixture
def table():
    return Table("conflict", track_forces=True).give(AMERICA, barracks=5).arm(AMERICA)


def test_purchases_go_to_the_barracks_or_the_board():
    table = Table("investment", track_forces=True)
    table.play(buy(AMERICA, to_board=2, troop=5, fleet=1, fortification=2))
    assert table[AMERICA].forces == Forces(barracks=3, board=10, forts=2, fleets=2)


@pytest.mark.parametrize(
    ("power", "figures", "item"),
    [
        (AMERICA, {"barracks": 17}, "troop"),
        (AMERICA, {"fleets": 4}, "fleet"),
        (EURASIA, {"forts": 16}, "fortification"),
        (EURASIA, {"nuclear_missiles": 12}, "nuclear_missile"),
    ],
)
def test_the_supply_limits_purchases_only_where_forces_are_tracked(power, figures, item):
    for tracked, objections in ((True, ["supply"]), (False, [])):
        table = Table("investment", track_forces=tracked).give(power, **figures)
        assert table.objections(buy(AMERICA, **{item: 1})) == objections


def test_attackers_come_from_the_barracks_and_never_from_transit(table):
    assert attacks.available(table.state, AMERICA) == 5
    table.play(battle(AMERICA, EURASIA, 4, 2), hits(AMERICA, 0, 1), move("retreat", AMERICA))
    assert table[AMERICA].forces == Forces(barracks=1, transit=3)
    assert table.turn_of(AMERICA).objections(battle(AMERICA, EURASIA, 2, 2)) == ["not_in_barracks"]
    assert table.go_to("reorganization")[AMERICA].forces == Forces(barracks=4)


def test_an_attack_recorded_by_result_asks_for_its_losses(table):
    table.give(EURASIA, forts=1).play(attack(AMERICA, EURASIA))
    assert suggested_losses(table.state) == move("losses", AMERICA, defenders=1)
    assert "losses have not been entered" in table.advice(move("pass", EURASIA))
    assert table.objections(move("losses", AMERICA, attackers=5)) == ["too_many_losses"]
    table.play(move("losses", AMERICA, attackers=2, defenders=3, fort=True))
    assert table[AMERICA].forces == Forces(transit=2, board=9)
    assert table[EURASIA].forces == Forces(board=5)
    assert attacks.available(table.state, AMERICA, chained=True) == 2
    assert suggested_losses(table.state) is None


def test_fleets_are_lost_in_a_battle_or_as_entered_afterwards(table):
    table.give(AMERICA, fleets=3)
    table.play(move("naval_attack", AMERICA, victim=EURASIA), move("losses", AMERICA, attackers=1))
    table.play(move("naval_battle", EURASIA, victim=AMERICA, attackers=1, defenders=2))
    table.play(hits(EURASIA, 1, 2))
    assert (table[AMERICA].forces.fleets, table[EURASIA].forces.fleets) == (1, 0)
    assert table.objections(move("naval_attack", AFRICASIA, victim=EURASIA)) == ["not_owned"]


@pytest.mark.parametrize(
    ("strike", "left"),
    [
        (missile(AMERICA, "conventional", EURASIA), Forces(board=5, forts=1)),
        (missile(AMERICA, "conventional", EURASIA, troops=1), Forces(board=7, forts=1)),
        (missile(AMERICA, "nuclear", EURASIA, troops=4, fort=True), Forces(board=4)),
        (missile(AMERICA, "bombing", EURASIA), Forces()),
        (
            missile(AMERICA, "bombing", {"holder": EURASIA, "piece": "fleet"}),
            Forces(forts=1, fleets=0),
        ),
        (missile(AMERICA, "nuclear", EURASIA, countered=True), Forces(forts=1)),
    ],
)
def test_a_missile_removes_what_it_hits(table, strike, left):
    table.give(EURASIA, forts=1).play(strike)
    assert table[EURASIA].forces == left


def test_four_troops_move_in_reorganization_in_all(table):
    table.go_to("reorganization").play(move("redeploy", AMERICA, to_board=2, between=1))
    assert table[AMERICA].forces == Forces(barracks=3, board=10)
    assert table.objections(move("redeploy", AMERICA, to_barracks=2)) == ["redeployments"]


def test_a_sixth_territory_cannot_be_emptied_by_choice(table):
    table.go_to("reorganization").give(AMERICA, board=4)
    assert table.objections(move("redeploy", AMERICA, to_barracks=1)) == []
    assert table.objections(move("redeploy", AMERICA, to_barracks=2)) == ["territory_tokens"]


def test_once_tracking_is_switched_off_nothing_asks_for_forces(table):
    table.play(attack(AMERICA, EURASIA, attackers=1), move("settings", options={}))
    assert table.told() == ["Track forces: Scores only"]
    assert {"losses", "garrison"}.isdisjoint(prompt.kind for prompt in GAME.prompts(table.state))
    assert table.objections(attack(AMERICA, EURASIA, chained=True)) == []
    assert table.objections(battle(EURASIA, AMERICA, 30, 30)) == []
    assert GAME.report(table.state)["powers"]["america"]["forces"] is None
