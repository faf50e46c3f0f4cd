"""DEFCON's practice, lessons and reference."""

from contextlib import suppress
from random import Random

import pytest

from companion.engine.errors import Refusal
from companion.engine.learning import others_move
from companion.engine.lesson_cards import lesson_card
from companion.games.defcon.components import Card, Item
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import land
from companion.games.defcon.teaching.course import COURSE
from companion.games.defcon.teaching.practice import PRACTICE, YOU
from tests.games.defcon.table import AMERICA, EURASIA, Table, english
from tests.teaching.learner import practising


def whims(state, dice):
    """Anything that a learner might try, legal or not."""
    mine = {"power": "america"}
    items = dice.choice([{"troop": 8}, {"nuclear_missile": 2}, {"aid": 3}, {"sabotage": 1}])
    yield {
        "move": "buy",
        "items": items,
        "to_board": dice.randint(0, items.get("troop", 0)),
        **mine,
    }
    for target in land.targets(state, YOU):
        aimed = {"target": target.model_dump(mode="json"), **mine}
        yield {"move": "missile", "kind": "nuclear", **aimed}
        for chained in (False, True):
            fight = {"attackers": dice.randint(1, 6), "defenders": 1, "chained": chained}
            yield {"move": "land_battle", **fight, **aimed}
    yield {"move": "exchange", "attacker_hits": 1, "defender_hits": dice.randint(0, 1), **mine}
    yield {"move": "card", "card": "maginot_line", "victim": "eurasia", **mine}
    yield {"move": "card", "card": "embargo", "victim": "eurasia", **mine}
    yield {"move": "sabotage", "victim": "eurasia", **mine}
    yield from ({"move": name, **mine} for name in ("pass", "done", "retreat"))
    yield {"move": "next_phase"}


@pytest.mark.parametrize("seed", range(8))
def test_a_learner_who_strays_always_has_a_task_and_reaches_the_final_count(seed):
    dice, (referee, learning) = Random(seed), practising(GAME)
    for _ in range(1500):
        learning.forward()
        assert any(lesson.task for lesson in learning.waiting)
        if referee.state.over:
            break
        if dice.random() < 0.7 and (moves := others_move(GAME, PRACTICE, referee.state, dice)):
            referee.play(*moves)
        else:
            with suppress(Refusal):
                referee.play(GAME.read_move(dice.choice(list(whims(referee.state, dice)))))
    assert learning.lesson.id == "try_done"
    assert any(entry.move.move == "pass" and entry.move.power != YOU for entry in referee.entries)


def test_practice_names_only_the_cards_that_it_deals():
    told = (lesson_card(GAME, lesson.id, "en") for lesson in COURSE.practice.lessons)
    words = " ".join(block.words for each in told for block in each.blocks)
    named = {each for each in Card if english(each.label) in words}
    assert named == {Card.PROPAGANDA, Card.AIR_RAID, Card.CASUS_BELLI}


TOPICS = {topic.id: topic for topic in GAME.reference()}


def test_every_card_and_purchase_is_in_the_reference_under_its_own_name():
    for each in Card:
        assert TOPICS[each.topic].title == english(each.label)
        assert TOPICS[each.topic].rule[1].text.startswith("Instant") == each.instant
    for item in Item:
        assert TOPICS[item].summary.startswith(f"Costs {item.cost} GDP.")


def test_a_weapon_is_taught_when_its_owner_is_to_act():
    [nuclear] = (lesson for lesson in COURSE.lessons if lesson.id == "nuclear")
    table = Table("conflict").arm(EURASIA)
    assert not nuclear.due(table.state)
    assert nuclear.due(table.turn_of(EURASIA).state)


def test_what_a_strike_leaves_behind_is_taught_before_the_next_powers_weapons():
    table = Table("conflict").arm(EURASIA).give(AMERICA, aggression=2).turn_of(EURASIA)
    due = [lesson.id for lesson in COURSE.lessons if lesson.due(table.state)]
    assert due.index("empty_land") < due.index("missiles")


@pytest.mark.parametrize(
    ("id", "rule"),
    [
        ("markers", "GDP, the game’s money"),
        ("playing_cards", "Discard it once played"),
        ("drawing", "choose a name only to play that card"),
        ("turns", "one die a fleet"),
        ("shop", "but costs reputation"),
        ("aggression", "scores count that loss already"),
        ("sea", "go to a neighbouring zone"),
    ],
)
def test_a_card_gives_the_rule_that_a_newcomer_needs_at_that_moment(id, rule):
    assert rule in " ".join(block.words for block in lesson_card(GAME, id, "en").blocks)
