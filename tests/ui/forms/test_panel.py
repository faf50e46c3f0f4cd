"""The one view of a form, on a game that asks every kind of question."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from tests.pace.evening import enter_moves
from tests.tiny_game.game import Step

PLAIN = Qt.KeyboardModifier.NoModifier


def steps(app):
    return [(entry.move.runner, entry.move.spaces) for entry in app.table.referee.entries]


def send(app, key, text, *, repeat=False, code=0):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, PLAIN, code, 0, 0, text, repeat)
        QApplication.sendEvent(app.window.windowHandle(), event)
    app.settle()


def test_a_blank_form_is_never_a_move(fair):
    fair.key("Return")
    fair.click("Ride")
    fair.key("Return")
    assert steps(fair) == []
    assert fair.board.panel.control("animal").question.answer is None


def test_a_pick_is_previewed_and_then_played_by_enter(fair):
    fair.key("2")
    assert fair.sees("Hare: space 0 → 2")
    fair.key("Return")
    assert steps(fair) == [("hare", 2)]
    assert fair.board.panel.control("spaces").question.answer is None


def test_rows_and_buttons_stay_where_they_are_when_an_answer_is_picked(fair):
    def places():
        buttons = fair.shown(QAbstractButton, fair.board)
        return [(button.text(), button.mapToGlobal(button.rect().center())) for button in buttons]

    before = places()
    for answer in ("3 spaces", "4 spaces", "Quietly"):
        fair.click(answer)
        assert places() == before


def test_a_dimmed_option_says_why_and_can_be_overruled(fair):
    fair.click("4 spaces")
    assert fair.sees("A step is 1 to 3 spaces.")
    fair.key("Return")
    assert steps(fair) == []
    fair.click("Overrule")
    assert steps(fair) == [("hare", 4)]
    assert fair.board.panel.control("spaces").question.answer is None


def test_a_decision_that_needs_nothing_plays_when_chosen(fair):
    fair.key("H")
    assert steps(fair) == [("hare", 1)]
    assert fair.board.panel.answering.filled.decision.address == "tortoise:walk"


def test_a_die_is_entered_by_its_face_or_rolled(fair):
    fair.key("D", "5")
    assert steps(fair) == [("hare", 3)]
    fair.key("D", "Return")
    assert steps(fair)[1] in {("tortoise", n) for n in (1, 2, 3)}


def test_the_board_answers_a_question_and_the_last_pick_plays(fair):
    fair.click("Wander")
    track = fair.board.track
    assert track.lit == ["Meadow", "Marsh", "Orchard"]
    fair.click_at(*track.spot("Marsh"))
    fair.click_at(*track.spot("Marsh"))
    fair.click("Marsh")  # takes one back
    fair.click_at(*track.spot("Meadow"))
    assert steps(fair) == []
    fair.fill("Route", "zzz")
    assert fair.sees("Nothing matches.")
    fair.fill("Route", "orch")
    fair.key("Return")
    assert (steps(fair), track.lit) == ([("hare", 3)], [])


def test_a_box_fact_is_asked_in_place_and_a_guess_is_no_answer(fair):
    fair.click("Ride")
    fair.pick("Animal 27")
    fair.key("Return")
    assert steps(fair) == []
    fair.type("7")
    assert fair.sees("7 is outside 1 to 3")
    fair.key("Backspace", "3", "Return")
    assert steps(fair) == [("hare", 3)]


def test_a_figure_that_cannot_be_taken_holds_the_move_back(fair):
    fair.click("Shop")
    fair.fill("Carrots", 18, nth=0)
    fair.fill("Stake", 5)
    fair.key("Return")
    assert steps(fair) == []
    assert fair.focus.text() == "18"


def test_undo_forgets_a_box_fact(fair):
    fair.key("2", "Return", "3", "Return")
    remembered = [fair.table.facts.get("stride")]
    for _ in range(2):
        fair.key("Ctrl+Z")
        remembered.append(fair.table.facts.get("stride"))
    assert remembered == [3, 2, None]


def test_a_habit_is_offered_again(fair):
    fair.key("Q", "1", "Return")
    assert fair.board.panel.control("quietly").question.answer is True


def test_answers_outlive_a_new_theme_a_new_language_and_a_move_from_a_phone(fair):
    fair.click("Shop")
    fair.fill("Stake", 12)
    fair.window.preferences.set("theme", "light")
    fair.window.preferences.set("language", "fr")
    fair.window.pages.rebuild()
    fair.settle()
    fair.table.referee.play(Step(runner="hare", spaces=1))
    fair.settle()
    assert fair.board.panel.control("stake").entry.text() == "12"
    fair.key("Return")
    assert steps(fair) == [("hare", 1), ("tortoise", 1), ("hare", 1)]


def test_answers_go_once_a_phone_has_made_that_very_decision(fair):
    fair.key("3")
    fair.table.referee.play(Step(runner="hare", spaces=1), Step(runner="tortoise", spaces=1))
    fair.settle()
    assert fair.board.panel.control("spaces").question.answer is None


def test_a_move_out_of_turn_is_found_by_searching(fair):
    fair.key("Ctrl+K")
    fair.pick("walk tortoise")
    fair.key("1", "Return", "Ctrl+Return")
    assert steps(fair) == [("tortoise", 1)]


def test_esc_leaves_a_form_and_forgets_its_answers(fair):
    fair.click("Shop")
    fair.fill("Stake", 12)
    fair.key("Esc")
    assert fair.board.panel.answering.filled.decision.id == "walk"
    fair.click("Shop")
    assert fair.board.panel.control("stake").question.answer is None


def test_amending_opens_the_move_filled_in_and_enter_accepts_the_change(fair):
    fair.key("2", "Return", "1", "Return")
    fair.amend("Hare steps 2")
    assert fair.board.panel.control("spaces").question.answer == "2"
    fair.key("3")
    assert fair.sees("Hare: Space 2 → 3")
    fair.key("Return")
    assert steps(fair) == [("hare", 3), ("tortoise", 1)]
    assert fair.table.position is None


def test_accepting_an_amendment_that_changes_nothing_leaves_nothing_to_undo(fair):
    fair.key("2", "Return")
    fair.amend("Hare steps 2")
    fair.key("Return")
    assert (fair.table.position, fair.table.referee.revision) == (None, 1)


def test_enter_plays_one_missed_move_and_then_accepts_it(fair):
    fair.key("2", "Return")
    fair.click_line("Log", "Hare steps 2")
    fair.click("Add a missed move after")
    fair.key("3", "Return", "1", "Return")
    assert steps(fair) == [("hare", 2), ("tortoise", 3)]


def test_undo_does_not_change_the_game_while_the_past_is_shown(fair):
    fair.key("H", "H")
    fair.click_line("Log", "Hare steps 1")
    fair.key("Ctrl+Z")
    fair.click("Amend")
    fair.key("Ctrl+Z")
    assert len(steps(fair)) == 2


def test_a_held_key_plays_one_move(fair):
    fair.find("Hop", QAbstractButton).setFocus()
    fair.key("Space")
    fair.find("Hop", QAbstractButton).setFocus()
    for key, text in ((Qt.Key.Key_Space, " "), (Qt.Key.Key_H, "h"), (Qt.Key.Key_Return, "\r")):
        send(fair, key, text, repeat=True)
    assert steps(fair) == [("hare", 1)]


@pytest.mark.parametrize(("pause", "moves"), [(0, 1), (60, 3)])
def test_a_key_pressed_at_the_instant_of_its_release_is_being_held(fair, pause, moves):
    def handled(kind, when):
        event = QKeyEvent(kind, Qt.Key.Key_H, PLAIN, 43, 0, 0, "h")
        event.setTimestamp(when)
        event.ignore()
        QApplication.sendEvent(fair.window.windowHandle(), event)
        return event.isAccepted()

    for released in (1000, 1100, 1200):
        if not handled(QEvent.Type.ShortcutOverride, released - 100 + pause + 1):
            fair.key("H")
        handled(QEvent.Type.KeyRelease, released + 1)
    assert len(steps(fair)) == moves


@pytest.mark.parametrize(("key", "text", "digit"), [(0x26, "&", 1), (0xC9, "é", 2), (0x22, '"', 3)])
def test_number_keys_need_no_shift_on_an_azerty_keyboard(fair, key, text, digit):
    send(fair, key, text)
    assert fair.board.panel.control("spaces").question.answer == str(digit)
    fair.click("Shop")
    send(fair, key, text)
    assert fair.board.panel.control("stake").question.answer == digit
    fair.board.panel.control("cheer").entry.setFocus()
    send(fair, key, text)
    assert fair.board.panel.control("cheer").question.answer == text


def test_an_apostrophe_outside_the_row_of_digits_is_no_digit(fair):
    send(fair, 0x27, "'", code=48)
    assert fair.board.panel.control("spaces").question.answer is None


def test_a_record_is_entered_by_its_shortest_way(fair):
    moves = [Step(runner="hare", spaces=1), Step(runner="tortoise", spaces=3)]
    spent = enter_moves(fair, [*moves, Step(runner="tortoise", spaces=2, overruled=True)])
    assert steps(fair) == [("hare", 1), ("tortoise", 3), ("tortoise", 2)]
    assert spent == {"hop": 1, "walk": 2 + 5}


@pytest.mark.parametrize("decision", ["Walk", "Dash", "Wander", "Ride", "Shop"])
def test_nothing_is_clipped_or_unnamed(fair, decision):
    fair.click(decision)
    assert fair.faults() == []


def test_the_keyboard_never_strays_when_the_field_that_has_it_goes(fair, qapp):
    fair.click("Shop")
    fair.find("Cheer", QLineEdit).setFocus()
    visited = []
    qapp.focusChanged.connect(note := lambda _, now: visited.append(now))
    fair.click("Walk")
    qapp.focusChanged.disconnect(note)
    assert set(visited) == {fair.board.panel}
