"""A table that presses anything, in any order, never meets an error or a broken screen."""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from companion.games.defcon.components import Power
from companion.games.defcon.game import GAME
from companion.games.defcon.setup import Options, Setup
from tests.ui.defcon.positions import INVESTMENT

KEYS = [*"123401234TTHBXKMNSLUIAEZJGRWODCCP", *["Return"] * 9, "Ctrl+Return", "Ctrl+Return"]
KEYS += ["Escape", "Ctrl+Z", "Ctrl+Y", "Down", "Down", "Ctrl+M", "F6"]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_random_keys_and_clicks_break_nothing(launch, seed):
    app, chance = launch(language="fr"), random.Random(seed)
    powers = tuple(chance.sample(list(Power), 2 + seed % 3))
    options = Options(track_forces=seed % 2 == 1, shop_at_once=seed == 2)
    app.start(GAME, Setup(powers=powers, options=options), INVESTMENT)
    for step in range(500):
        buttons = [b for b in app.shown(QAbstractButton, app.board) if b.isEnabled()]
        if buttons and chance.random() < 0.4:
            chance.choice(buttons).click()
            app.settle()
        elif not isinstance(app.focus, QAbstractButton) or app.board.isAncestorOf(app.focus):
            app.key(chance.choice(KEYS))
        else:
            app.key("Escape")
            app.board.setFocus()
        while popup := QApplication.activePopupWidget():
            popup.close()
        if app.state.over:
            break
        if not hasattr(app.window.top, "stage"):
            app.key("Escape")
        assert (step, app.faults(), app.window.size().toTuple()) == (step, [], app.size)
    assert len(app.table.entries) > 20
