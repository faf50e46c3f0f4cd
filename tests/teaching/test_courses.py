"""What every game's course must do."""

from random import Random

import pytest

from companion import games
from companion.engine.learning import Learning, Place, others_move
from companion.engine.lesson_cards import lesson_card
from companion.engine.pictures import picture_names
from companion.engine.referee import Referee
from companion.engine.translation import languages
from tests.teaching.learner import TAUGHT, card_ids

LONGEST_CARD = 420  # letters: what fits beside the board in the smallest window


@pytest.fixture(params=TAUGHT)
def game(request):
    return games.load(request.param)


def lessons_of(game):
    return [*game.course().lessons, *game.course().practice.lessons]


def test_the_first_screen_offers_every_course():
    assert [id for id in games.listings() if games.load(id).course()] == TAUGHT


@pytest.mark.parametrize("language", languages())
def test_every_card_is_written_and_every_written_card_is_used(game, language):
    used = {each.id for each in (*game.course().steps, *lessons_of(game))}
    assert sorted(card_ids(game, language)) == sorted(used)


@pytest.mark.parametrize("language", languages())
def test_every_card_has_a_picture_and_the_same_shape_as_in_english(game, language):
    for id in card_ids(game, language):
        card, english = lesson_card(game, id, language), lesson_card(game, id, "en")
        assert card.picture in picture_names(game)
        assert card.shows
        assert (card.picture, len(card.rulings)) == (english.picture, len(english.rulings)), id
        shapes = [[(b.kind, len(b.rows)) for b in each.blocks] for each in (card, english)]
        assert shapes[0] == shapes[1], id


@pytest.mark.parametrize("language", languages())
def test_a_lesson_is_short(game, language):
    for lesson in lessons_of(game):
        card = lesson_card(game, lesson.id, language)
        words = "".join((*(block.words for block in card.blocks), *card.rulings))
        assert len(words) <= LONGEST_CARD, lesson.id


def test_every_lesson_points_to_a_topic_that_exists(game):
    topics = {topic.id for topic in game.reference()}
    assert {lesson.topic for lesson in lessons_of(game)} <= {*topics, ""}


def test_each_number_of_players_has_steps_and_a_setup_that_seats_them(game):
    course = game.course()
    for players in course.players:
        assert course.steps_for(players)
        if setup := course.setup_for(players):
            assert len(Referee(game, setup).summary.seats) == players


def test_a_first_game_starts_with_how_one_wins(game):
    course = game.course()
    learning = Learning(Referee(game, course.practice.setup), course.lessons, Place(on=True))
    assert learning.lesson.id == "goal"


def test_practice_opens_legally_and_soon_waits_for_the_learner_with_a_task(game):
    practice, dice = game.course().practice, Random(1)
    referee = Referee(game, practice.setup)
    referee.play(*practice.opening)
    for _ in range(30):
        referee.play(*others_move(game, practice, referee.state, dice))
    assert not others_move(game, practice, referee.state, dice)
    assert game.result(referee.state) is None
    assert any(lesson.task and lesson.due(referee.state) for lesson in practice.lessons)
