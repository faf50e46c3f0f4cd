"""The luck and the close calls that each game tells its story."""

from decimal import Decimal

import pytest

from companion.engine.highlights import Luck, luck_among
from companion.engine.results import Placing, Result
from companion.engine.story import story
from companion.engine.text import verbatim
from companion.engine.translation import translator
from companion.games.defcon_1 import highlights as defcon_1
from companion.games.defcon_1.components.pieces import seat
from tests.conformance.suites import suite_of


def highlights(referee):
    game = referee.game
    return [(e, h) for e in referee.entries for h in game.highlights(e.before, e.move, e.after)]


def test_luck_is_the_chance_of_doing_as_well_and_as_badly():
    assert luck_among("us", [(0, 0.5), (1, 0.25), (4, 0.25)], 1) == Luck("us", 0.5, 0.75)


@pytest.mark.parametrize("game_id", ["defcon", "twilight-struggle", "one-more-barrel"])
def test_the_story_names_the_least_likely_rolls(game_id):
    played = (suite_of(game_id).played(seed) for seed in range(8))
    referee = next(each for each in played if len(story(each).highlights) == 3)
    rolls = [each for _, each in highlights(referee) if isinstance(each, Luck)]
    assert all(0 < roll.as_good < 1.001 < roll.as_good + roll.as_bad + 0.001 for roll in rolls)
    told = {translator("en")(p.headline).split(":")[0]: p for p in story(referee).highlights}
    assert told["Luckiest roll"].seat.id == min(rolls[::-1], key=lambda roll: roll.as_good).seat
    assert told["Unluckiest roll"].seat.id == min(rolls[::-1], key=lambda roll: roll.as_bad).seat


def test_defcons_hits_are_judged_against_the_owners_die():
    played = (suite_of("defcon").played(seed) for seed in range(8))
    entry, luck = next(
        (entry, luck)
        for referee in played
        for entry, luck in highlights(referee)
        if isinstance(luck, Luck) and luck.seat == entry.move.power and not entry.move.attacker_hits
    )
    miss = 1 - entry.before.hit_faces / 6
    assert luck.as_bad == pytest.approx(miss**entry.before.battle.fight.attack_dice)


@pytest.mark.parametrize(("second", "close"), [(70, True), (40, False)])
def test_defcon_1s_close_call_is_a_rival_near_its_objective(second, close):
    ranking = tuple(
        Placing(seat(bloc), place, Decimal(score), verbatim(f"{score}%"))
        for place, (bloc, score) in enumerate([("france", 80), ("china", second)], 1)
    )
    calls = defcon_1.highlights(Result(ranking, verbatim("")))
    assert [call.seat for call in calls] == ["china"] * close
