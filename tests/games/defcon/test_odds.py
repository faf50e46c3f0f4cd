"""The odds, against a brute-force walk through every roll of every die."""

from argparse import Namespace
from collections import Counter
from dataclasses import astuple, replace
from functools import cache
from itertools import product

import pytest

from companion.engine.errors import Refusal
from companion.games.defcon.decisions import battles
from companion.games.defcon.rules.odds import fewest_attackers, odds
from companion.games.defcon.rules.odds_command import COMMAND
from companion.games.defcon.state import Fight, Outcome
from tests.games.defcon.table import english


@cache
def rolls(dice, chance):
    found = Counter()
    for faces in product((0, 1), repeat=dice):
        found[sum(faces)] += chance ** sum(faces) * (1 - chance) ** faces.count(0)
    return found.items()


@cache
def brute_force(fight, chance):
    """Uses nothing but the rule that resolves play."""
    if fight.outcome:
        endings = (Outcome.TAKEN, Outcome.HELD, Outcome.BOTH_DESTROYED)
        return (*(int(fight.outcome is end) for end in endings), fight.attackers, fight.defenders)
    total, moving = [0] * 5, 0
    for (a, p), (d, q) in product(
        rolls(fight.attack_dice, chance), rolls(fight.defence_dice, chance)
    ):
        after = replace(fight.after(a, d), exchanges=1)
        if after != fight:
            moving += p * q
            total = [t + p * q * v for t, v in zip(total, brute_force(after, chance), strict=True)]
    return tuple(value / moving for value in total)


@pytest.mark.parametrize("chance", [1 / 6, 3 / 6, 5 / 6, 1.0])
@pytest.mark.parametrize(
    "bonuses",
    [
        {},
        {"fort": True},
        {"fort": True, "capital": True},
        {"air_raids": 1, "speeches": 1},
        {"air_raids": 2, "speeches": 1, "capital": True, "cards_last": False},
    ],
)
def test_the_odds_agree_with_brute_force(bonuses, chance):
    for attackers, defenders in product(range(1, 6), range(5)):
        fight = Fight(attackers, defenders, **bonuses)
        assert astuple(odds(fight, chance)) == pytest.approx(brute_force(fight, chance), abs=1e-12)


def test_a_duel_with_even_dice_ends_each_way_one_time_in_three():
    assert astuple(odds(Fight(1, 1), 0.5))[:3] == pytest.approx((1 / 3,) * 3)


def test_the_largest_battle_is_as_likely_to_be_won_as_lost():
    chances = odds(Fight(100, 100), 0.5)
    assert chances.taken == pytest.approx(chances.held)
    assert chances.attackers_left == pytest.approx(chances.defenders_left)


@pytest.mark.parametrize("fight", [Fight(1, 3, fort=True), Fight(9, 0, capital=True), Fight(1, 0)])
def test_the_fewest_attackers_reach_each_chance_and_one_fewer_would_not(fight):
    for percent, troops in fewest_attackers(fight, 0.5).items():
        assert odds(replace(fight, attackers=troops), 0.5).taken >= percent / 100
        assert troops == 1 or odds(replace(fight, attackers=troops - 1), 0.5).taken < percent / 100


def run(**given):
    defaults = {
        option.flag[2:].replace("-", "_"): option.default or False for option in COMMAND.options
    }
    typed = {**defaults, "attackers": "1", "defenders": "1", "die": "3/6", **given}
    return COMMAND.run(Namespace(**typed), [])


def test_with_no_defenders_a_failure_is_a_territory_held():
    report = run(defenders="0", fort=True)
    assert [report.data[key] for key in ("taken", "held", "both_destroyed")] == [1 / 8, 7 / 8, 0]
    assert english(report.lines[0]) == "Taken: 12.5%"


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"attackers": "0"}, "at least one attacker"),
        ({"attackers": "101"}, "100 a side"),
        ({"defenders": "-1"}, "--defenders: “-1”"),
        ({"defenders": "two"}, "not a count"),
        ({"die": "0/6"}, "never hits"),
        ({"die": "7/6"}, "more hit faces"),
        ({"die": "3/0"}, "such as 3/6"),
        ({"die": "0.5"}, "such as 3/6"),
        ({"air_raids": "99"}, "12 cards"),
    ],
)
def test_nonsense_gets_a_clear_refusal(given, reason):
    with pytest.raises(Refusal, match=reason):
        run(**given)


@pytest.mark.parametrize("attackers", [8, 25])
def test_a_large_army_is_not_promised_a_win_beside_a_risk_of_losing(attackers):
    taken, both, _ = battles.chances(Fight(attackers, 1), 3, at_sea=False)
    assert english(taken.label) == "Taken: >99%"
    assert english(both.label) == "Both destroyed: <1%"


def test_empty_land_is_certain_to_fall():
    assert english(battles.chances(Fight(3, 0), 3, at_sea=False)[0].label) == "Taken: 100%"
