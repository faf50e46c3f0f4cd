from companion.engine.chronicle import Chronicle
from companion.engine.referee import Referee
from companion.engine.story import story
from companion.engine.translation import translator
from tests.tiny_game.game import GAME, RUNNERS, Setup, Step, Stop

english = translator("en")


def raced(*steps, goal=10):
    referee = Referee(GAME, Setup(goal=goal))
    for turn, spaces in enumerate(steps):
        referee.play(Step(runner=RUNNERS[turn % 2], spaces=spaces))
    return referee


def charted(referee):
    points = story(referee).checkpoints
    return [(english(p.label), p.scores["hare"], p.scores["tortoise"]) for p in points]


def test_scores_are_read_at_the_start_after_each_round_and_at_the_end():
    referee = raced(3, 1, 2, 2, 1, 3, 1, 3, 1, 1)
    assert charted(referee) == [("Start", 0, 0), ("1", 5, 3), ("2", 7, 9), ("End", 8, 10)]


def test_a_game_that_ends_with_its_round_is_not_charted_twice():
    assert charted(raced(1, 2, 1, 2, goal=4)) == [("Start", 0, 0), ("End", 2, 4)]


def test_the_lead_for_good_is_the_last_time_that_the_winner_took_it():
    points = story(raced(1, 2, 3, 1, 1, 3, 1, 2, 1, 2)).turning_points
    (lead,) = (point for point in points if "lead" in english(point.headline))
    assert english(lead.headline) == "Tortoise takes the lead for good"
    assert (english(lead.moment), english(lead.cause)) == ("Lap 2", "Tortoise steps 2")


def test_turning_points_are_the_largest_swings_in_the_order_that_they_happened():
    points = story(raced(2, 1, 1, 1, 3, 1, 1, 3, 3)).turning_points
    assert [english(point.headline) for point in points] == [
        "Hare takes the lead for good",
        "Hare climbs from 3 to 6",
        "Tortoise climbs from 3 to 6",
        "Hare climbs from 7 to 10",
    ]


def test_a_game_stopped_before_anything_happened_has_no_turning_point():
    referee = raced()
    referee.play(Stop())
    assert story(referee).turning_points == ()
    assert charted(referee) == [("Start", 0, 0), ("End", 0, 0)]


def test_a_story_read_move_by_move_is_the_same_after_an_undo_and_an_amendment():
    chronicle = Chronicle(referee := raced())
    for turn, spaces in enumerate((1, 2, 3, 1, 1, 3)):
        referee.play(Step(runner=RUNNERS[turn % 2], spaces=spaces))
        chronicle.read_the_last_gesture()
    referee.undo()
    referee.play(Step(runner="tortoise", spaces=1))
    referee.accept(referee.propose(0, 1, [Step(runner="hare", spaces=3)]))
    assert story(referee, chronicle) == story(raced(3, 2, 3, 1, 1, 1))


def test_the_story_does_not_read_again_what_was_read_in_play(monkeypatch):
    chronicle = Chronicle(referee := raced(3))
    chronicle.read_the_last_gesture()
    monkeypatch.setattr(type(GAME), "highlights", None)
    assert story(referee, chronicle).checkpoints[-1].scores["hare"] == 3
