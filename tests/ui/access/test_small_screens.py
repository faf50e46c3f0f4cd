"""Laptops with scaling on, less the title bar and the task bar, and the results on a small one."""

import pytest
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QPushButton, QScrollArea

from companion.engine.text import say
from tests.conformance.suites import suite_of
from tests.ui import audit
from tests.ui.access.rounds import GAMES, first_round
from tests.wording import TRANSLATIONS
from ui.widgets.forms.panel import DecisionPanel

SCALED = {"1366x768 at 150%": (910, 432), "1920x1080 at 200%": (960, 460)}


def wholly_in_view(widget):
    return (QRegion(widget.rect()) - widget.visibleRegion()).isEmpty()


def scrolls(area):
    return bool(area.horizontalScrollBar().maximum() or area.verticalScrollBar().maximum())


def buttons_of_the_form(app):
    [panel] = app.shown(DecisionPanel)
    return app.shown(QPushButton, panel.buttons)


@pytest.mark.parametrize("size", SCALED.values(), ids=SCALED)
@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_game_fits_a_scaled_laptop_with_its_buttons_in_view(launch, game_id, size, language):
    app = launch(language=language, size=size)
    game, setup, moves = first_round(game_id)
    app.start(game, setup)
    seen = 0
    for move in moves[:12]:
        app.table.play(move)
        app.settle()
        assert (app.window.size().toTuple(), scrolls(app.window.stack)) == (size, False)
        buttons = buttons_of_the_form(app)
        assert [each.text() for each in buttons if not wholly_in_view(each)] == []
        seen += len(buttons)
    assert seen
    assert audit.faults(app.window) == []


def test_large_text_on_a_scaled_laptop_scrolls_to_the_form(launch):
    app = launch(size=(910, 432), text_size=150)
    game, setup, _ = first_round("defcon")
    app.start(game, setup)
    assert scrolls(app.window.stack)
    assert {wholly_in_view(each) for each in buttons_of_the_form(app)} == {True}


@pytest.mark.parametrize("game_id", ["twilight-struggle", "one-more-barrel"])
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_results_fit_1280_by_650(launch, game_id, language):
    app, referee = launch(language=language), suite_of(game_id).played(0)
    app.start(referee.game, referee.setup, [entry.move for entry in referee.entries])
    assert not any(map(scrolls, app.shown(QScrollArea)))
    assert app.faults() == []
    if steps := referee.game.result(referee.state).ranking[-1].account:
        app.click(say("Arithmetic"))
        assert all(app.sees(how) for how, _ in steps)
        assert not any(map(scrolls, app.shown(QScrollArea)))
