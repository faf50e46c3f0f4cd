"""A bug is owned up to, and costs no move."""

import threading

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from tests.saves.playing import stored
from tests.tiny_game.window import Course
from ui import logbook
from ui.shell.safety import unexpected_errors


@pytest.fixture
def watched(playing, monkeypatch, tmp_path):
    monkeypatch.setattr(logbook, "user_log_path", lambda *_, **__: tmp_path / "log")
    return playing


def answer(app, button):
    (dialog,) = app.shown(QDialog)
    app.click(button, within=dialog)
    app.window.activateWindow()
    app.settle()


def test_an_unexpected_exception_gets_a_dialog_and_a_log_and_play_goes_on(watched, monkeypatch):
    app = watched
    with unexpected_errors.watched(app.window.context), monkeypatch.context() as bug:
        bug.setattr(type(app.table.game), "check", lambda *_: {}["<b>gremlin</b>"])
        app.click("Step 3")
    assert app.sees("KeyError: '<b>gremlin</b>'")
    assert "Traceback" in logbook.path().read_text()
    app.click("Copy the details")
    assert "gremlin" in QApplication.clipboard().text()
    answer(app, "Carry on")
    app.click("Step 1")
    assert stored(app.saves) == [1, 2, 1]


def test_a_move_that_cannot_be_drawn_is_kept_and_can_be_undone(watched, monkeypatch):
    app, refresh = watched, Course.refresh
    monkeypatch.setattr(
        Course, "refresh", lambda self: (1 / (3 - self.table.state.steps), refresh(self))
    )
    with unexpected_errors.watched(app.window.context):
        app.click("Step 3")
        answer(app, "Carry on")
        assert app.sees("safe in the library")
        assert stored(app.saves) == [1, 2, 3]
        monkeypatch.setattr(unexpected_errors, "QUIET", 0)
        app.click("Continue")
        answer(app, "Undo the last move")
    assert app.sees("Tortoise steps 2")
    assert stored(app.saves) == [1, 2]


def test_an_exception_in_another_thread_is_owned_up_to_once(watched):
    with unexpected_errors.watched(watched.window.context):
        for _ in range(2):
            (thread := threading.Thread(target=lambda: 1 / 0)).start()
            thread.join()
        watched.settle()
    answer(watched, "Carry on")
    assert watched.shown(QDialog) == []
