"""A button takes the mouse as any other program's does."""

import pytest
from PySide6.QtCore import QPoint, Qt

from companion.engine.text import say
from ui.widgets.buttons import Button

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
INSIDE, OUTSIDE = QPoint(5, 5), QPoint(-20, -20)


@pytest.fixture
def clicks():
    return []


@pytest.fixture
def button(qtbot, clicks):
    button = Button(say("Undo"), lambda: clicks.append(1), repeats=True)
    qtbot.addWidget(button)
    button.show()
    return button


def test_it_sinks_on_the_press_and_acts_on_the_release(qtbot, button, clicks):
    qtbot.mousePress(button, LEFT, pos=INSIDE)
    assert (button.isDown(), clicks) == (True, [])
    qtbot.mouseRelease(button, LEFT, pos=INSIDE)
    assert (button.isDown(), clicks) == (False, [1])


@pytest.mark.parametrize(("path", "wanted"), [([OUTSIDE], []), ([OUTSIDE, INSIDE], [1])])
def test_sliding_off_takes_the_press_back_until_the_pointer_returns(
    qtbot, button, clicks, path, wanted
):
    qtbot.mousePress(button, LEFT, pos=INSIDE)
    for spot in path:
        qtbot.mouseMove(button, spot)
    qtbot.mouseRelease(button, LEFT, pos=path[-1])
    assert (button.isDown(), clicks) == (False, wanted)


def test_a_right_click_does_nothing(qtbot, button, clicks):
    qtbot.mouseClick(button, RIGHT, pos=INSIDE)
    assert (button.isDown(), clicks) == (False, [])
