"""A first game and the practice, with clicks and keys alone."""

import pytest

from companion.engine.story import story
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.table import ADA, english
from tests.pace.hands import Hands
from ui.widgets.labels import Prose


def card(app):
    for _ in range(4):  # the app's own moves
        app.settle()
    lesson = app.window.playing.coach.learning.lesson
    return lesson and lesson.id


def read_on(app):
    while card(app):
        app.key("F9")


def test_a_group_with_a_shut_box_sets_up_and_plays_two_turns(app):
    app.click("Learn · One More Barrel")
    app.key("Return")
    app.click("3 players")
    app.key(*["Return"] * 4)
    assert app.sees("Three players use two columns")
    app.key(*["Return"] * 3)
    app.click("Start the game")
    assert (len(app.state.order), app.state.light) == (3, True)
    assert app.sees("How to win")
    read_on(app)
    for sellers, change in enumerate(("1", "0", "-1", "crash")):
        app.fill(f"Price change when {sellers} of 3 sell", change)
    app.fill("The price track", "1 2 3 4")
    app.click("End the turn")
    assert app.sees("Pump your oil")
    assert app.faults() == []
    read_on(app)
    app.click("End the turn")
    assert app.sees("Sell, or wait?")


def test_the_keys_work_on_a_first_sheet_and_enter_goes_to_what_it_lacks(app):
    app.window.pages.begin(GAME.id, GAME.course().setup_for(4))
    app.settle()
    app.key("F")
    assert app.sees("Black die, at 3:1 · White die, at 1:3")
    app.key("Esc")
    for typed in ("1", "-1", "1 2 3"):
        app.key("Return")
        app.type(typed)
    app.key("Return")
    assert (app.state.turn, app.state.price) == (2, 1)


def test_a_first_game_for_five_fits_the_smallest_window(app):
    app.window.pages.begin(GAME.id, GAME.course().setup_for(5), learning=True)
    app.settle()
    assert app.faults() == []


def test_the_setup_form_opens_the_steps_for_its_number_of_players(app):
    app.click("New game · One More Barrel")
    app.click("Set up the table")
    app.key(*["Right"] * 4)
    assert app.sees("Four players use three columns")


@pytest.mark.parametrize("face", [2, 6])
def test_a_learner_who_follows_the_practice_wins_it_if_the_bomb_goes_off(app, monkeypatch, face):
    monkeypatch.setattr("companion.engine.dice.roll", lambda count, *_: (face,) * count)
    monkeypatch.setattr("ui.shell.teaching.coach.PAUSE", 0)
    app.window.pages.practise(GAME.id)
    app.key("F9", "F9", "F9")
    for id, *buttons in (
        ("try_invading", "Purchases and moves, space 1", "Bravo · Production"),
        ("try_halting", "Halt"),
        ("try_producing", "Production · 3 barrels"),
        ("try_battle", "Roll"),
        ("try_rebels", "Strengthen"),
        ("try_collecting", "Next card"),
        ("try_checks", "End the turn"),
        ("government", "Next card"),
        ("try_supplying", "Purchases and moves, space 1", ("logistics", 4), "Alpha · Production"),
        ("try_halting", "Halt"),
        ("buildings", "Next card"),
        ("try_building", "Developments, space 2", "Pipeline · Alpha", "Develop"),
        ("try_rebels", "Strengthen"),
        ("try_checks", "End the turn"),
        ("try_selling", "Sell 7 barrels"),
        ("try_media", "Media, space 1 · +1"),
        ("share_out", "Next card"),
        ("try_contracts", "Developments, space 1", "One contract only"),
        ("try_bomb", "Charlie · Logistics", "Roll"),
        ("try_checks", "End the turn"),
    ):
        assert card(app) == id
        for button in buttons:
            if isinstance(button, tuple):
                Hands(app).answer(*button)
            else:
                app.click(button)
        assert not app.sees("Move on the board")
    assert card(app) == "try_done"
    scores = GAME.scores(app.state)
    assert max(scores, key=scores.get) == "orange"
    told = story(app.table.referee)
    assert [english(point.label) for point in told.checkpoints] == ["Start", "10", "11", "End"]
    assert "Corrected" not in app.text()
    # Beside the last card, a long sum still leaves room for the longest colour's name.
    app.table.play(m.CorrectPlayer(player=ADA, name="Arancione", money="170.5"))
    card(app)
    [name] = [label for label in app.shown(Prose) if label.text() == "Arancione"]
    assert name.width() >= name.sizeHint().width()


@pytest.mark.parametrize("language", ["en", "fr", "it"])
@pytest.mark.parametrize("players", [3, 5])
def test_the_first_sheet_brings_each_figure_that_it_waits_for_into_view(launch, players, language):
    app = launch(language=language)
    app.window.pages.begin(GAME.id, GAME.course().setup_for(players), learning=True)
    app.settle()
    hands = Hands(app)
    for sellers in range(players + 1):
        hands.answer(f"market.{players}.{sellers}", 1 - sellers)
        waiting = next(q for q in hands.panel.answering.questions if q.waiting)
        field = hands.panel.control(waiting.id).entry
        assert field.visibleRegion().boundingRect() == field.rect()
    assert waiting.id == "track"


def end_a_first_turn_for_five(app):
    app.window.pages.begin(GAME.id, GAME.course().setup_for(5), learning=True)
    app.settle()
    hands = Hands(app)
    for name in app.state.order:
        app.fill(f"Troops · {name.title()}", 7)
    for sellers in range(6):
        hands.answer(f"market.5.{sellers}", 1 - sellers)
    app.fill("The price track", "1 1.5 2 3")
    app.click("End the turn")
    assert app.state.turn == 2


def test_the_price_track_is_read_back_on_one_line(app):
    end_a_first_turn_for_five(app)
    assert "Oil price track: 1 · 1.5 · 2 · 3 · End" in app.text()
    assert "up from the first space" not in app.text()


def test_the_next_turns_sheet_starts_at_its_top(app):
    end_a_first_turn_for_five(app)
    assert app.sees("After the battles, count each army and read the markers.")
