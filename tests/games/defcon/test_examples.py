"""The rulebook's six worked examples."""

import pytest

from companion.games.defcon.components import Status
from companion.games.defcon.rules import attacks, initiative, preparation, scoring
from companion.games.defcon.rules.scoring import Tally
from companion.games.defcon.state import Outcome
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    battle,
    english,
    hits,
    missile,
)


def before_the_third_round(africasia, eastasia, **options):
    table = Table(**options).correct(
        round=2,
        powers={
            EURASIA: {"reputation": 7},
            AFRICASIA: {"reputation": africasia},
            EASTASIA: {"reputation": eastasia},
        },
        land={
            AMERICA: {AFRICASIA: 2, EASTASIA: 1},
            AFRICASIA: {AFRICASIA: 6},
            EASTASIA: {EASTASIA: 7},
        },
    )
    return table.end_round()


def test_initiative_goes_by_gdp_then_reputation_then_territories():
    state = before_the_third_round(3, 3).state
    assert state.defcon == 3
    assert [(power, english(why)) for power, why in initiative.explain(state)] == [
        (EURASIA, "16 + 12 = 28 GDP · ahead of America on reputation"),
        (AMERICA, "12 + 16 = 28 GDP · behind Eurasia on reputation"),
        (EASTASIA, "8 + 8 = 16 GDP · ahead of Africasia on territories"),
        (AFRICASIA, "8 + 8 = 16 GDP · behind Eastasia on territories"),
    ]


@pytest.mark.parametrize(("tie_by", "third"), [("box", AFRICASIA), ("status", EASTASIA)])
def test_the_two_readings_of_a_reputation_tie_can_differ_and_the_table_is_told(tie_by, third):
    table = before_the_third_round(4, 3, tie_by=tie_by)
    assert table.state.order[2] is third
    assert any(f"not by {tie_by}" in line for line in table.told())


@pytest.mark.parametrize(
    ("box", "limit", "hand", "drawn"),
    [
        (7, 4, 1, 2),
        (6, 3, 2, 1),
        (6, 3, 1, 2),
        (4, 2, 3, 0),
        (4, 2, 2, 0),
        (4, 2, 1, 1),
        (4, 2, 0, 2),
    ],
)
def test_a_power_draws_two_cards_within_its_hand_limit(box, limit, hand, drawn):
    state = Table("preparation").give(EURASIA, reputation=box).state
    assert preparation.hand_limit(state, EURASIA) == limit
    assert preparation.draw(state, EURASIA, hand) == drawn


def test_the_budget_is_the_sum_of_both_tracks():
    table = Table().correct(
        powers={AMERICA: {"reputation": 7}, EASTASIA: {"reputation": 4}},
        land={AMERICA: {AMERICA: 7}, EASTASIA: {AMERICA: 1}},
    )
    state = table.go_to("investment").state
    assert (state.budget_left(AMERICA), state.budget_left(EASTASIA)) == (24, 20)


def test_a_chained_attack_takes_west_russia_and_dies_with_the_defenders_of_east_russia():
    table = Table("conflict", (AFRICASIA, EURASIA), track_forces=True)
    table.give(AFRICASIA, barracks=6).give(EURASIA, board=10, forts=1)

    table.play(battle(AFRICASIA, EURASIA, 6, 2, fort=True))
    fight = table.state.battle.fight
    assert (fight.attack_dice, fight.defence_dice, table[AFRICASIA].aggression) == (6, 5, 1)
    table.play(hits(AFRICASIA, 2, 2))
    assert attacks.available(table.state, AFRICASIA, chained=True) == 3

    table.play(battle(AFRICASIA, EURASIA, 3, 2, chained=True), hits(AFRICASIA, 1, 2))
    fight = table.state.battle.fight
    assert (fight.attack_dice, fight.defence_dice) == (1, 1)
    table.play(hits(AFRICASIA, 1, 1))

    state, ours, theirs = table.state, table[AFRICASIA].forces, table[EURASIA].forces
    assert state.attack.outcome is Outcome.BOTH_DESTROYED
    assert (state.territories(AFRICASIA), state.territories(EURASIA)) == (9, 7)
    assert (ours.barracks, ours.transit, ours.board) == (0, 0, 9)
    assert (theirs.board, theirs.forts) == (6, 0)
    assert (table[AFRICASIA].aggression, state.turn) == (1, EURASIA)


def test_only_the_worst_act_of_a_round_counts():
    table = Table("conflict", (EASTASIA, AMERICA)).give(AMERICA, reputation=7).arm(AMERICA)
    table.play(attack(EASTASIA, AMERICA, "held"))
    levels = []
    for reprisal in (
        missile(AMERICA, "conventional", EASTASIA),
        attack(AMERICA, EASTASIA),
        missile(AMERICA, "nuclear", EASTASIA),
    ):
        table.turn_of(AMERICA).play(reprisal)
        levels.append(table[AMERICA].aggression)
    assert (table[EASTASIA].aggression, levels) == (1, [2, 2, 3])
    table.end_round()
    assert (table[EASTASIA].reputation, table[AMERICA].reputation) == (5, 4)


def test_eurasia_wins_a_tie_at_31_on_reputation():
    result = scoring.rank(
        [
            Tally(AMERICA, Status.WATCHED, 10, 1),
            Tally(EASTASIA, Status.WATCHED, 6, 0),
            Tally(EURASIA, Status.CATALYST, 7, 1),
            Tally(AFRICASIA, Status.THREAT, 8, 2),
        ]
    )
    assert [(row.seat.id, row.place, row.score) for row in result.ranking] == [
        (EURASIA, 1, 31),
        (AMERICA, 2, 31),
        (AFRICASIA, 3, 26),
        (EASTASIA, 4, 20),
    ]
    assert english(result.reason) == (
        "Eurasia ties with America on 31 points and wins with a better reputation."
    )
    assert result.notes == ()
