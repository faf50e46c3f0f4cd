"""Match the board, in every game, when a number is far too large."""

import pytest
from PySide6.QtWidgets import QPushButton, QToolTip

from tests.ui.access.rounds import GAMES, first_round
from ui.widgets.inputs import Number


@pytest.mark.parametrize("game_id", GAMES)
def test_a_number_that_is_too_large_is_refused_in_words(app, heard, game_id):
    game, setup, moves = first_round(game_id)
    app.start(game, setup, moves)
    app.key("Ctrl+M")
    if game_id == "twilight-struggle":
        app.click("Tracks and turn")
    number = next(each for each in app.shown(Number) if each.isEnabled())
    number.setFocus()
    number.selectAll()
    app.type(9999999)
    apply = next(each for each in app.shown(QPushButton) if each.property("kind") == "primary")
    app.click_at(apply, apply.rect().center())
    assert "9999999 is outside" in QToolTip.text().replace("\n", " ")
    assert "9999999 is outside" in heard[-1]
    assert (len(app.table.entries), number.text()) == (len(moves), "9999999")
