"""Lessons come in the order of play at both levels, and practice always reaches its end."""

from random import Random

import pytest

from companion.engine.learning import Learning, Place, others_move
from companion.engine.referee import Referee
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import turns
from companion.games.one_more_barrel.setup import Setup
from companion.games.one_more_barrel.teaching.course import COURSE
from companion.games.one_more_barrel.teaching.practice import PRACTICE, YOU
from tests.games.one_more_barrel.random_player import random_move
from tests.games.one_more_barrel.table import ADA, BEN, CY, FULL_BOX, english
from tests.teaching.learner import practising, read_all

ORDER = ADA, BEN, CY


def first_game(tracking, turns_per_phase=4):
    setup = Setup(
        order=ORDER, box_facts=FULL_BOX, tracking=tracking, turns_per_phase=turns_per_phase
    )
    referee = Referee(GAME, setup)
    return referee, Learning(referee, COURSE.lessons, Place(on=True))


@pytest.mark.parametrize("length", [4, 5])
def test_at_the_light_level_every_lesson_comes_by_the_turn_that_needs_it(length):
    referee, learning = first_game("light", length)
    turn_of = {}
    for turn in range(1, 3 * length + 1):
        turn_of |= dict.fromkeys(read_all(learning), turn)
        referee.play(m.Checks())
    assert list(turn_of) == [lesson.id for lesson in COURSE.lessons]
    expected = {"opening": 1, "battle": 1, "next_turn": 1, "production": 2, "collection": 2}
    expected |= {"selling": 3, "rebels": length + 1, "bomb": length + 2}
    expected |= {"government": 2 * length + 1}
    assert {id: turn_of[id] for id in expected} == expected


def test_at_the_full_level_lessons_wait_for_their_step():
    referee, learning = first_game("full")
    assert read_all(learning) == ["goal", "oil", "opening"]
    referee.play(*(m.Muster(player=colour, troops=4) for colour in ORDER))
    assert read_all(learning)[-1] == "your_go"
    attack = m.March(player=ADA, origin="border", destination="West", troops=4)
    referee.play(m.Buy(player=ADA, column=1), attack, m.Reinforce(region="West", die=1))
    referee.play(m.Halt(player=ADA), m.Produce(player=BEN), m.Produce(player=CY))
    assert read_all(learning) == []
    referee.play(*(m.Tax(player=colour) for colour in ORDER))
    assert read_all(learning) == ["battle", "outcome"]
    referee.play(m.Battle(region="West", player_die=2, local_die=2))
    assert read_all(learning) == ["fines", "price", "next_turn"]
    referee.play(m.CheckPacifism(), m.SetPrice(), m.NextTurn())
    second = read_all(learning)
    assert (second[0], second[-1]) == ("production", "retreat")


def test_a_table_that_turns_the_lessons_on_late_is_not_told_to_open_the_game():
    referee, learning = first_game("light")
    referee.play(m.Checks())
    assert not {"opening", "your_go"} & set(read_all(learning))


def test_the_light_guide_names_what_the_sheet_leaves_to_the_table():
    def told():
        return " ".join(map(english, GAME.guide(referee.state).steps))

    referee, _ = first_game("light")
    assert "Buy troops and logistics" in told()
    assert "collects oil" in told()
    referee.play(m.CorrectTable(turn=9))
    assert "Buy troops and logistics" not in told()
    assert "half for the government" in told()


def test_the_first_action_comes_with_the_fifth_card_and_the_count_stops_where_the_table_acts():
    _, learning = first_game("light")
    seen = []
    for _ in range(5):
        seen.append((learning.lesson.id, english(learning.onward)))
        learning.forward()
    assert seen == [
        ("goal", "Next card (2 more)"),
        ("oil", "Next card (1 more)"),
        ("opening", "Done: next card"),
        ("turn", "Next card (1 more)"),
        ("actions", "Done: next card"),
    ]


def test_the_light_guide_has_the_rebels_placed_in_their_first_turn():
    referee, _ = first_game("light")
    for turn, placed in ((5, True), (6, False)):
        referee.play(m.CorrectTable(turn=turn))
        guide = GAME.guide(referee.state)
        assert ("puts a rebel die" in " ".join(map(english, guide.steps))) is placed
        assert "rebels" in guide.topics


def test_the_cards_ahead_are_counted_up_to_the_first_task():
    _, learning = practising(GAME)
    assert english(learning.onward) == "Next card (3 more)"


def test_a_learner_is_told_to_halt_only_once_the_units_have_left_the_border():
    referee, learning = practising(GAME)
    referee.play(m.Buy(player=YOU, column=1))
    read_all(learning)
    assert learning.lesson.id == "try_marching"
    referee.play(m.March(player=YOU, origin="border", destination="Bravo", troops=5, logistics=4))
    assert learning.lesson.id == "try_halting"


@pytest.mark.parametrize("seed", range(8))
def test_a_learner_who_strays_always_has_a_task_and_reaches_the_final_count(seed):
    dice, (referee, learning) = Random(seed), practising(GAME)
    while not referee.state.over:
        read_all(learning)
        assert learning.lesson.task
        assert not turns.missing_facts(referee.state)
        if moves := others_move(GAME, PRACTICE, referee.state, dice):
            referee.play(*moves)
        else:
            assert {seat for seat, _ in turns.due(referee.state)} <= {YOU, None}
            referee.play(random_move(referee.state, dice))
    assert learning.lesson.id == "try_done"
