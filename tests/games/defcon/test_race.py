"""The standing if everybody passed now, the nearest thresholds, and what it takes to win."""

from itertools import product

import pytest

from companion.engine import history
from companion.games.defcon.components import Phase
from companion.games.defcon.game import GAME
from companion.games.defcon.moves import LandAttack
from companion.games.defcon.rules import land, race, winning
from tests.conformance.suites import suite_of
from tests.games.defcon.table import (
    AMERICA,
    EURASIA,
    Table,
    attack,
    buy,
    english,
    move,
    sabotage,
)


@pytest.fixture
def duel():
    return Table("conflict", powers=(AMERICA, EURASIA))


def scores(table):
    standings = GAME.overview(table.state).standings
    return {each.seat.id: int(english(each.figures[0].value)) for each in standings}


def told(table, power):
    return [english(threshold.words) for threshold in race.thresholds(table.state, power)]


def test_the_score_counts_the_aggression_that_is_owed(duel):
    duel.give(AMERICA, reputation=7, aggression=1)
    assert scores(duel) == {AMERICA: 27, EURASIA: 27}
    assert race.lead(duel.state, AMERICA) is None


def test_a_tie_for_the_lead_is_broken_as_at_the_end(duel):
    duel.give(AMERICA, reputation=7, aggression=2)
    assert scores(duel) == {AMERICA: 27, EURASIA: 27}
    assert english(race.lead(duel.state, EURASIA)) == "Leads the tie"


def test_each_power_is_told_its_nearest_thresholds_both_ways(duel):
    duel.play(attack(AMERICA, EURASIA))
    assert told(duel.give(EURASIA, reputation=7), EURASIA) == [
        "1 more territory: 4 GDP more.",
        "An attack: Watched State, 4 GDP less.",
        "1 box of reputation lost: Watched State, 4 GDP less.",
        "2 more boxes of reputation: Catalyst State, 4 GDP more.",
        "2 territories lost: 2 GDP less.",
    ]
    assert [threshold.gdp for threshold in race.nearest(duel.state, EURASIA)] == [4, -4]


def test_a_second_attack_is_no_threshold_once_the_first_is_owed(duel):
    duel.arm(AMERICA).play(attack(AMERICA, EURASIA))
    assert "A missile: Threat to Peace, 4 GDP less." in told(duel, AMERICA)
    assert not any(line.startswith("An attack") for line in told(duel, AMERICA))


def test_only_the_last_round_says_what_it_takes_to_win(duel):
    duel.give(EURASIA, reputation=7)
    assert winning.needs(duel.state) == {}
    for _ in range(4):
        duel.end_round()
    [needs] = winning.needs(duel.go_to("conflict").state).values()
    assert [english(line) for line in needs] == ["To win: the capital of Eurasia."]


def ending(state, moves):
    """The winners, once those moves are made and the round is played out with no other."""
    state = history.preview(GAME, state, moves, advice=False).after
    while not state.over:
        state, _ = GAME.apply(state, move("next_phase"))
    return [placing.seat.id for placing in GAME.result(state).ranking if placing.place == 1]


def as_moves(power, plan):
    for step in plan:
        if step.kind == "aid":
            yield buy(power, aid=1)
        elif step.kind == "sabotage":
            yield sabotage(power, step.victim)
        else:
            yield LandAttack(power=power, target=step.target, result="taken")


@pytest.mark.parametrize("seed", range(4))
def test_the_standing_and_each_plan_agree_with_playing_the_round_out(seed):
    states = [entry.before for entry in suite_of("defcon").played(seed).entries]
    last = [s for s in states if s.final_round and s.phase is Phase.CONFLICT and not s.battle]
    assert last
    for state in last[::4]:
        first = [row.tally.power for row in race.standing(state) if row.place == 1]
        assert first == ending(state, [])
        for power in winning.needs(state):
            plans = winning.plans(state, power)
            for plan in plans:
                assert ending(state, list(as_moves(power, plan))) == [power], plan
            targets = [t for t in land.targets(state, power) if len(t.capitals) < 2]
            for pair in product(targets, repeat=min(2, len(plans[0]) - 1) if plans else 2):
                shorter = [LandAttack(power=power, target=t, result="taken") for t in pair]
                assert ending(state, shorter) != [power], pair
