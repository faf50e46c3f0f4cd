"""Anything may be pressed at any moment of any game. pytest-qt fails a test on any exception."""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSpinBox

from companion import games
from tests.conformance.suites import suite_of
from ui import games as game_windows

pytestmark = pytest.mark.long

KEYS = (*"ABCDEFGHIJKLMNOPRSTUVWXZ12345", "Return", "Return", "Tab", "Escape", "Ctrl+Z", "Ctrl+Y")
# These leave the game, or ask for a file.
AVOIDED = ("Library", "Menu", "Rematch", "PDF", "PNG", "CSV")


def fumble(app, rng, pages):
    dice = rng.random()
    if dice < 0.04:
        app.table.page_wanted.emit(rng.choice(pages).id)
    elif dice < 0.08 and (count := len(app.table.referee.entries)):
        app.table.look_back(rng.randint(max(1, count - 6), count))
    elif dice < 0.11:
        app.table.return_to_now()
    elif dice < 0.22 and (numbers := [n for n in app.shown(QSpinBox) if n.isEnabled()]):
        number = rng.choice(numbers)
        number.setValue(rng.choice([number.minimum(), number.value() + 1, number.maximum()]))
    elif dice < 0.27 and (
        boxes := [b for b in app.shown(QComboBox) if b.isEnabled() and b.count()]
    ):
        box = rng.choice(boxes)
        box.setCurrentIndex(rng.randrange(box.count()))
    elif dice < 0.5:
        app.key(rng.choice(KEYS))
    elif buttons := [b for b in app.shown(QAbstractButton) if b.accessibleName() not in AVOIDED]:
        rng.choice(buttons).click()
    app.settle()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", games.listings())
def test_fumbling_at_the_window_raises_nothing(app, game_id, seed):
    played, rng = suite_of(game_id).played(seed), random.Random(seed)
    pages = game_windows.screens(game_id).pages
    for stop in (0, *rng.sample(range(len(played.entries)), 7)):
        app.start(played.game, played.setup, [entry.move for entry in played.entries[:stop]])
        for _ in range(100):
            while popup := QApplication.activePopupWidget():
                popup.close()
            while app.window.playing and not hasattr(app.window.top, "stage"):
                app.window.pages.back()
            if app.window.playing is None:
                break
            fumble(app, rng, pages)
        else:
            reopened = app.window.storage.library.open(app.window.playing.saved.id)
            assert reopened.state == app.table.referee.state
