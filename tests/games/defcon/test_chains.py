"""A chain is one turn, fought by the survivors."""

import pytest

from companion.games.defcon.components import Card
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    battle,
    card,
    hits,
    missile,
    move,
    sabotage,
)


def conquered(rules=2, **options):
    table = Table("conflict", rules=rules, **options).arm(EURASIA).give(AMERICA, barracks=5)
    table.play(attack(AMERICA, EURASIA))
    return table


def link(attackers, victim=EURASIA, **fields):
    return battle(AMERICA, victim, attackers, 1, chained=True, **fields)


@pytest.mark.parametrize(
    ("before", "most"),
    [
        ([attack(AMERICA, EURASIA, attackers=2)], 1),
        ([battle(AMERICA, EURASIA, 3, 0), attack(AMERICA, EURASIA, chained=True)], 1),
        ([attack(AMERICA, EURASIA, cards=["airborne_troops"])], 2),
    ],
)
def test_a_chain_cannot_outnumber_the_attack_before_it(before, most):
    table = Table("conflict")
    table.play(*before)
    assert table.objections(link(most)) == []
    assert table.objections(link(most + 1)) == ["no_survivors"]


@pytest.mark.parametrize("play", [card(EURASIA, "propaganda"), sabotage(EURASIA, AMERICA)])
def test_a_turn_is_over_once_the_next_power_has_begun_its_own(play):
    table = conquered(track_forces=True)
    table.play(play)
    assert table.objections(link(1)) == ["no_chain"]
    assert table.objections(card(AMERICA, "propaganda")) == ["out_of_turn"]
    assert table.objections(move("garrison", AMERICA, troops=1)) == ["no_garrison"]
    assert table.objections(move("losses", AMERICA, defenders=1)) == []


@pytest.mark.parametrize(("rules", "next_power"), [(2, AFRICASIA), (1, EURASIA)])
def test_the_council_during_a_chain_decides_who_plays_next(rules, next_power):
    table = conquered(rules)
    council = card(AFRICASIA, "security_council", order=[AMERICA, AFRICASIA, EURASIA, EASTASIA])
    table.play(link(2), council, hits(AMERICA, 0, 1), move("retreat", AMERICA))
    assert table.state.acting == (next_power,)


def test_the_maginot_line_leaves_the_chain_open_against_others():
    table = conquered(track_forces=True)
    before = table[AMERICA]
    table.play(link(3), card(EURASIA, "maginot_line"))
    assert table[AMERICA] == before
    assert table.objections(link(4)) == ["maginot_line"]
    assert table.objections(link(4, AFRICASIA)) == []


def test_the_maginot_line_calls_off_a_later_attack_before_its_dice():
    table = Table("conflict", (AMERICA, EURASIA), track_forces=True).give(AMERICA, barracks=5)
    table.play(attack(AMERICA, EURASIA, attackers=1, cards=["casus_belli"]), move("pass", EURASIA))
    before = table[AMERICA]
    table.play(battle(AMERICA, EURASIA, 4, 1), card(EURASIA, "maginot_line"))
    assert (table[AMERICA], table.state.battle) == (before, None)


def test_the_maginot_line_after_a_roll_forces_a_retreat():
    table = conquered(track_forces=True)
    table.play(link(4), hits(AMERICA, 0, 1), card(EURASIA, "maginot_line"))
    assert (table.state.acting, table[AMERICA].forces.transit) == ((EURASIA,), 3)
    table.cannot(hits(AMERICA, 1, 0), "No battle")


def test_under_the_first_rules_the_maginot_line_does_not_stop_a_battle():
    table = conquered(1)
    table.play(link(4), hits(AMERICA, 0, 1), card(EURASIA, "maginot_line"), hits(AMERICA, 1, 0))
    assert table.state.held(EURASIA) == 6


@pytest.mark.parametrize(
    ("turn", "rules", "aggression"),
    [
        ("ccAL", 2, 0),
        ("ALcc", 2, 0),
        ("cALc", 2, 0),
        ("cAL", 2, 1),
        ("ALc", 2, 1),
        ("ccAL", 1, 1),
        ("ALcc", 1, 1),
    ],
)
def test_each_casus_belli_covers_one_link(turn, rules, aggression):
    moves = {
        "c": card(AMERICA, "casus_belli"),
        "A": attack(AMERICA, EURASIA),
        "L": attack(AMERICA, EURASIA, chained=True),
    }
    table = Table("conflict", rules=rules)
    table.play(*(moves[letter] for letter in turn))
    assert table[AMERICA].aggression == aggression


def test_a_card_played_ahead_waits_for_an_attack_that_needs_it():
    table = Table("conflict").arm(AMERICA).give(EURASIA, reputation=4)
    airborne = card(AMERICA, "airborne_troops")
    table.play(card(AMERICA, "casus_belli"), airborne, airborne, attack(AMERICA, EURASIA))
    table.play(attack(AMERICA, AFRICASIA, chained=True))
    assert table[AMERICA].aggression == 0
    assert [effect.card for effect in table.state.effects] == [Card.AIRBORNE_TROOPS]


def test_a_strike_spends_one_accidental_strike_and_a_bombing_none():
    table = Table("conflict").arm(AMERICA)
    table.play(*[card(AMERICA, "accidental_strike")] * 2)
    for kind, left in (("bombing", 2), ("conventional", 1)):
        after = table.preview(missile(AMERICA, kind, EURASIA)).after
        assert after.copies(Card.ACCIDENTAL_STRIKE, AMERICA) == left
