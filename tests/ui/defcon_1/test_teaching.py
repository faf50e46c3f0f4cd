"""A first game and the practice, by clicks."""

import pytest

from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.teaching.course import COURSE
from tests.games.defcon_1.table import WP, Table
from tests.ui.defcon_1.positions import sit
from ui.shell.teaching.card_text import CardText


def card(app):
    lesson = app.window.playing.coach.learning.lesson
    return lesson and lesson.id


@pytest.mark.long
def test_a_group_goes_from_a_shut_box_through_two_turns_of_lessons(app):
    app.click("Learn · DEFCON 1")
    app.key("Return")
    app.click("3 players")
    app.key(*["Return"] * len(COURSE.steps_for(3)))
    app.click("Start the game")
    assert (app.state.setup.mode, app.state.light) == ("circle_of_death", True)
    assert app.sees("How to win")
    for _ in range(15):  # the incomes
        app.type(2)
        app.key("Tab")
    app.click("Remember")
    read = []
    while app.state.turn < 3:
        while card(app):
            read.append(card(app))
            app.key("F9")
        app.click("Everybody else passes" if app.state.phase else f"Start turn {app.state.turn}")
    assert (read[0], read[-1], len(read)) == ("goal", "unrest_at_home", 27)


def follow_the_steps_from_the_form(app, players):
    app.click("New game · DEFCON 1")
    app.fill("Warsaw Pact · Player", "Ada")
    assert app.sees("USA I")
    app.click("Set up the table")
    app.click(f"{players} players")
    app.click(str(len(COURSE.steps_for(players))))
    app.click("Done")


@pytest.mark.parametrize("players", [5, 3])
def test_the_checklist_does_not_repeat_the_steps_and_the_form_seats_their_blocs(app, players):
    follow_the_steps_from_the_form(app, players)
    assert app.sees("The table is set")
    assert app.sees("Say whom the Alliance targets") is (players == 3)
    assert not app.sees("USA I")
    app.click("Start the game")
    setup, laid_out = app.state.setup, COURSE.setup_for(players)
    assert (setup.mode, {*setup.blocs}) == (laid_out.mode, {*laid_out.blocs})
    assert setup.players == {"warsaw_pact": "Ada"}


def test_after_the_steps_the_checklist_keeps_only_what_another_table_changes(app):
    follow_the_steps_from_the_form(app, 2)
    app.click("Warsaw Pact")
    app.click("Non-Aligned Movement")
    assert app.sees("Indonesia")
    assert not app.sees("USA I")


def test_the_practice_is_won_by_doing_what_its_cards_say(app, monkeypatch):
    monkeypatch.setattr("ui.shell.teaching.coach.PAUSE", 0)
    app.window.pages.practise("defcon-1")
    app.settle()
    clicks = {
        "try_research": ["Heavy Units"],
        "try_discard": ["Discard"],
        "try_icbm": ["ICBM"],
        "try_space": ["Space race"],
        "try_struggle": ["Cuba", "Pact", "1", "Attempt a coup"],
        "try_destabilizing": ["Destabilize", "Argentina"],
        "try_producing": ["Mechanized corps"],
        "try_upgrade": ["Upgrade", "Mechanized corps"],
        "try_attack": ["Guatemala"],
        "try_mission": ["Mission", "Oil", "Complete a mission"],
        "try_income": ["Start turn 2"],
        "try_finishing": ["Heavy Units"],
        "try_coup": ["Argentina", "Attempt a coup"],
        "try_armour": ["Armored army"],
        "try_war": ["Venezuela"],
        "try_victory": ["Let the app play"],
    }
    for task, names in clicks.items():
        for _ in range(20):
            if card(app) == "try_onward":
                app.click("End phase")
            elif not app.window.playing.coach.learning.lesson.task:
                app.key("F9")
            app.settle()
        assert card(app) == task
        for name in names:
            app.click(name, nth=0)
    assert app.state.ending.winners == ("atlantic_alliance",)
    assert app.sees("That is the game")


def test_the_guide_starts_at_its_title_when_it_takes_over_from_the_lessons(app):
    sit(app, Table("naval", bloc=WP, tracking="light"))
    app.menu("Learn as you play")
    app.reopen()
    app.click("Continue")
    app.click("Put the lessons away")
    assert app.find("Guide", CardText).verticalScrollBar().value() == 0


def test_a_table_that_was_set_step_by_step_is_not_listed_again(app):
    app.window.pages.set_up_table(GAME.id)
    app.settle()
    app.key(*["Return"] * len(COURSE.steps_for(5)))
    assert app.sees("The table is set.")
    assert "USA I" not in app.text()
    app.click("People's Republic of China", nth=0)
    assert app.sees("a bunker on the core area")
    assert "USA I" not in app.text()


def test_the_first_turn_shows_the_checklist_only_on_request(app):
    app.start(GAME, Table().referee.setup)
    assert "USA I" not in app.text()
    app.click("Setup checklist")
    assert app.sees("Bunker: USA I")
