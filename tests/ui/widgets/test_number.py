"""A number field takes what was typed, or says why not."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from companion.engine.text import verbatim
from ui.widgets.buttons import Button
from ui.widgets.inputs import Field, Number
from ui.widgets.layout import column, holder


@pytest.fixture
def form(qtbot):
    number, other, sent = Number(verbatim("Hits"), -5, 15, 3), Field(verbatim("Name")), []
    button = Button(verbatim("Go"), lambda: sent.append(number.value()), "primary", key="Return")
    form = holder(column(number, other, button))
    form.number, form.other, form.button, form.sent = number, other, button, sent
    qtbot.addWidget(form)
    with qtbot.waitActive(form):
        form.show()
        form.activateWindow()
    number.setFocus()
    return form


def retype(form, typed):
    form.number.setFocus()
    form.number.selectAll()
    QTest.keyClicks(form.number, typed)


def enter(form):
    QTest.keyClick(form.windowHandle(), Qt.Key.Key_Return)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("18", "outside −5 to 15"), ("-9", "outside"), ("1,5", "not a whole"), ("1.2", "not a whole")],
)
def test_what_cannot_be_taken_stays_in_sight_and_holds_the_form_back(form, typed, why):
    retype(form, typed)
    assert why in QToolTip.text()
    enter(form)
    form.other.setFocus()
    form.number.setValue(3)
    enter(form)
    QTest.mouseClick(form.button, Qt.MouseButton.LeftButton)
    assert (form.number.text(), form.number.value(), form.sent) == (typed, 3, [])
    assert why in form.number.accessibleDescription()
    retype(form, "-4")
    enter(form)
    assert form.sent == [-4]


def test_a_wider_limit_takes_what_was_refused(form):
    retype(form, "18")
    form.number.setRange(0, 20)
    assert (form.number.value(), form.number.problem) == (18, None)


def test_a_first_digit_below_the_least_may_be_finished(form):
    form.number.setRange(10, 20)
    retype(form, "18")
    assert (form.number.value(), form.number.problem) == (18, None)


def test_a_letter_is_turned_down_aloud(form):
    retype(form, "1o")
    assert "is not a number" in QToolTip.text()


@pytest.mark.parametrize("key", [Qt.Key.Key_Home, Qt.Key.Key_End])
def test_typing_replaces_the_question_mark_wherever_the_cursor_is(form, key):
    form.number.setSpecialValueText("?")
    form.number.setValue(-5)
    QTest.keyClick(form.number, key)
    QTest.keyClicks(form.number, "12")
    assert (form.number.value(), form.number.problem) == (12, None)
