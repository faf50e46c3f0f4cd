import pytest

from tests.tiny_game.game import Setup, Step


@pytest.fixture
def running(race, app):
    app.start(race, Setup())
    return app


def spaces(app):
    return tuple(app.state.spaces.values())


def test_a_game_is_started_from_the_first_screen_and_continued_with_one_click(race, app):
    app.click("New game · Race to Ten")
    app.fill("Hare's player", "<b>Zoé & co")
    app.click("Start")
    app.click("Step 2")
    app.reopen()
    assert app.sees("Race to Ten · <b>Zoé & co, Tortoise")
    app.click("Continue")
    assert spaces(app) == (2, 0)
    assert app.sees("Hare (<b>Zoé & co)")


def test_undo_and_redo_name_their_move_and_outlive_a_restart(running):
    running.click("Step 2")
    running.click("Step 3")
    running.click("Undo: Tortoise steps 3")
    assert running.sees("Tortoise: space 3 → 0")
    running.reopen()
    running.click("Continue")
    running.click("Redo: Tortoise steps 3")
    assert spaces(running) == (2, 3)
    running.key("Ctrl+Z", "Ctrl+Z")
    assert spaces(running) == (0, 0)


def test_the_footer_says_which_marker_to_move(running):
    running.click("Step 2")
    assert running.sees("Move on the board\nHare: space 0 → 2")


def test_an_objection_is_shown_and_can_be_overruled(running):
    running.click("Step 4")
    assert running.sees("A step is 1 to 3 spaces.")
    assert spaces(running) == (0, 0)
    running.click("Overrule")
    assert spaces(running) == (4, 0)
    assert running.sees("Hare steps 4 (overruled)")


def test_escape_closes_an_objection_and_never_leaves_the_game(running):
    running.click("Step 4")
    running.key("Escape", "Escape")
    assert not running.sees("A step is 1 to 3 spaces.")
    assert spaces(running) == (0, 0)


def test_a_double_click_plays_once(running):
    running.double_click("Step 1")
    assert spaces(running) == (1, 0)


def test_a_log_entry_shows_the_table_as_it_stood(running):
    running.click("Step 2")
    running.click("Step 3")
    running.click_line("Log", "Hare steps 2")
    assert spaces(running) == (2, 0)
    assert not running.find("Step 1").isEnabled()
    running.click("Back to now")
    assert spaces(running) == (2, 3)


def test_a_move_is_amended_with_the_ordinary_form_after_a_preview(running):
    running.click("Step 2")
    running.click("Step 3")
    running.amend("Hare steps 2")
    running.click("Step 1")
    assert running.sees("Hare: Space 2 → 1")
    assert running.faults() == []
    running.click("Accept")
    assert spaces(running) == (1, 3)
    running.key("Ctrl+Z")
    assert spaces(running) == (2, 3)


def test_amending_cannot_remove_the_move_by_accident(running):
    running.click("Step 2")
    running.amend("Hare steps 2")
    running.click("Accept")
    assert spaces(running) == (2, 0)
    running.amend("Hare steps 2")
    running.click("Step 1")
    running.key("Ctrl+Z", "Return")
    assert spaces(running) == (1, 0)


def test_later_moves_that_draw_an_objection_are_shown_then_overruled(running):
    running.click("Step 2")
    running.click("Step 3")
    running.click_line("Log", "Hare steps 2")
    running.click("Remove")
    assert running.sees("Tortoise steps 3: It is not their turn.")
    running.click("Accept")
    assert [entry.move.overruled for entry in running.table.entries] == [True]


def test_a_ready_made_amendment_takes_two_clicks(running):
    running.click("Step 3")
    running.click_line("Log", "Hare steps 3")
    running.click("One space instead")
    running.click("Accept")
    assert spaces(running) == (1, 0)


def test_the_round_before_the_last_cannot_be_amended(running):
    for _ in range(9):
        running.click("Step 1")
    running.key("F6", "End")
    assert running.sees("That was over a round ago")
    assert not running.find_all("Amend")


def test_the_whole_log_of_a_long_game_can_be_reached(race, app):
    steps = [Step(runner=("hare", "tortoise")[n % 2], spaces=1) for n in range(40)]
    app.start(race, Setup(goal=100), steps)
    app.click_line("Log", "Show 10 earlier moves")
    app.key("End")
    assert spaces(app) == (1, 0)


def test_a_rule_is_explained_only_the_first_time_that_it_matters(running):
    assert running.sees("Take turns to step 1 to 3.")
    for _ in range(4):
        running.click("Step 1")
    assert running.sees("Step forward.")
    assert not running.sees("Take turns to step 1 to 3.")


def test_one_key_hides_the_guide_for_good(running):
    running.key("F2")
    running.reopen()
    running.click("Continue")
    assert not running.sees("Step forward.")


def test_a_game_can_be_ended_now(running):
    running.click("Step 2")
    running.menu("End the game now")
    assert running.table.game.result(running.state).cut_short
