import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QAbstractButton

from companion.engine.text import say, verbatim
from companion.engine.translation import translator
from tests.tiny_game.game import Setup, Step
from ui.widgets.language import tr


def area(app, widget):
    return QRect(widget.mapTo(app.window, QPoint()), widget.size())


def buttons(app):
    return [area(app, each) for each in app.shown(QAbstractButton, app.window.top)]


@pytest.mark.parametrize("size", [(1280, 600), (1920, 1080)])
def test_an_objection_neither_covers_nor_moves_a_button(race, launch, size):
    app = launch(size=size)
    app.start(race, Setup())
    before, board = buttons(app), area(app, app.board)
    app.table.play(Step(runner="tortoise", spaces=1))
    app.settle()
    assert app.sees("Overrule")
    assert (buttons(app), area(app, app.board)) == (before, board)
    assert not any(area(app, app.window.notice).intersects(each) for each in before)


def test_a_long_notice_is_shown_whole_and_under_the_screen(app):
    app.window.notice.warn(verbatim("A long story. " * 60))
    app.settle()
    assert area(app, app.window.notice).top() > area(app, app.window.stack).bottom()
    assert app.faults() == []


@pytest.mark.parametrize("name", ["דנה", "ليلى", "\u202eAna", "ד\u2069נה"])
def test_a_right_to_left_name_leaves_the_sentence_in_order(app, name):
    line = tr(say("{who}: 3 → 5 (Ben)", who=verbatim(name)))
    layout = QTextLayout(line)
    layout.beginLayout()
    laid = layout.createLine()
    layout.endLayout()
    starts = [laid.cursorToX(line.index(part))[0] for part in (name[1:][-1], "3", "→", "5", "Ben")]
    assert starts == sorted(starts)


def test_a_file_gets_a_name_as_it_was_typed():
    assert translator("en")(say("{who} won", who="דנה")) == "דנה won"
