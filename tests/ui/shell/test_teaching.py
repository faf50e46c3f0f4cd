"""Setting up the table and lessons, in the real window."""

import pytest

from companion import games
from companion.engine.lesson_cards import lesson_card
from companion.engine.text import say
from companion.games.defcon.game import GAME
from tests.teaching.learner import TAUGHT
from tests.wording import TRANSLATIONS
from ui.shell.teaching.card_text import CardText
from ui.shell.teaching.lesson_panel import LessonPanel

DUEL = GAME.read_setup({"powers": ["america", "eurasia"]})


def test_a_group_goes_from_a_shut_box_to_its_first_lesson(app):
    app.click("Learn · DEFCON")
    assert app.faults() == []
    app.key("Return")
    app.click("2 players")
    assert app.sees("choose two neighbours")
    app.key(*["Return"] * 8)
    app.click("Start the game")
    assert app.sees("How to win")
    assert app.faults() == []
    assert len(app.state.order) == 2
    assert not app.window.playing.saved.tutorial


def test_the_setup_screen_leads_to_the_steps_and_back_and_lessons_start_off(app):
    app.click("New game · DEFCON")
    app.click("Set up the table")
    app.click("8")
    app.click("Done")
    app.click("Start the game")
    assert not app.sees("How to win")
    app.menu("Learn as you play")
    assert app.sees("How to win")


def test_a_step_outlasts_a_change_of_theme(app):
    app.window.pages.set_up_table("defcon")
    app.key("Right", "Right")
    app.window.pages.rebuild()
    app.settle()
    assert app.sees("One troop on each")


def test_lessons_keep_their_place_through_a_restart(app):
    app.window.pages.begin("defcon", DUEL, learning=True)
    app.key("F9")
    app.click("Put the lessons away")
    id = app.window.playing.saved.id
    app.reopen()
    app.window.pages.resume(id)
    app.settle()
    assert not app.sees("Five rounds of five phases")
    app.menu("Learn as you play")
    assert app.sees("Five rounds of five phases")


def test_the_television_follows_the_cards(app):
    app.window.pages.begin("defcon", DUEL, learning=True)
    playing = app.window.playing
    playing.show_scoreboard()
    before = playing.scoreboard.grab().toImage()
    playing.coach.learning.forward()
    assert "Five rounds of five phases" in playing.scoreboard.accessibleDescription()
    assert playing.scoreboard.grab().toImage() != before


@pytest.mark.parametrize("game_id", TAUGHT)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_step_and_card_fits_the_smallest_window(launch, game_id, language):
    app, game = launch(language=language, theme="light"), games.load(game_id)
    course = game.course()
    app.window.pages.set_up_table(game_id)
    for id in course.steps_for(course.players[-1]):
        app.settle()
        words = app.find(say("This step"), CardText)
        assert lesson_card(game, id, language).title.split()[0] in words.toPlainText()
        assert words.verticalScrollBar().maximum() == 0, id
        app.key("Right")
    app.window.pages.practise(game_id)
    panel = app.window.top.findChild(LessonPanel)
    for lesson in (*course.lessons, *course.practice.lessons):
        panel.set(lesson)
        app.settle()
        assert panel.findChild(CardText).verticalScrollBar().maximum() == 0, lesson.id


def test_a_released_tutorial_opens_with_lessons_and_nobody_plays_for_it(app):
    app.window.pages.resume(app.window.storage.library.create(GAME, DUEL, tutorial=True))
    app.settle()
    assert app.sees("How to win")
    assert app.window.playing.coach.practice is None
