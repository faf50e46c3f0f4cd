"""The odds of a large battle are worked out between inputs, and then shown everywhere."""

import pytest

from companion.engine.text import percent
from companion.games.defcon.moves import LandBattle, Target
from companion.games.defcon.rules import odds
from companion.games.defcon.state import Fight
from tests.ui.defcon.positions import AMERICA, CONFLICT, EURASIA, open_at, tile
from ui.widgets.language import tr

WORKING = "Working out the odds…"


@pytest.fixture(autouse=True)
def _nothing_worked_out():
    odds._columns.cache_clear()


def declare(app):
    """Opens an attack that is fought in the app, with fields for its troops."""
    tile(app, EURASIA, 3)
    app.key("B")
    app.click_at(*app.board.panel.control("more").chips.spot("on"))


def taken(attackers, defenders):
    return f"Taken: {tr(percent(odds.odds(Fight(attackers, defenders), 0.5).taken))}"


def test_the_form_takes_keys_meanwhile_and_shows_the_odds_of_the_last_figures(app, qtbot):
    open_at(app, CONFLICT, hit_faces=3)
    declare(app)
    app.fill("Attackers", 90)
    app.fill("Defenders", 100)
    assert WORKING in app.text()
    app.fill("Defenders", 88)
    typing = app.focus
    qtbot.waitUntil(lambda: WORKING not in app.text(), timeout=60_000)
    assert taken(90, 88) in app.text()
    assert "Fewest attackers" in app.text()
    assert app.focus is typing


def test_the_stage_and_the_television_show_the_odds_once_they_are_known(app, qtbot):
    open_at(app, CONFLICT, hit_faces=3)
    app.window.playing.show_scoreboard()
    app.settle()
    stages = app.board.stage, app.window.playing.scoreboard.projector.board.battle
    target = Target(holder=EURASIA)
    battle = LandBattle(power=AMERICA, target=target, attackers=99, defenders=100)
    app.table.referee.play(battle, overrule=True)
    app.settle()
    assert [stage._moved.text() for stage in stages] == [WORKING] * 2
    qtbot.waitUntil(lambda: all(stage._chance.text() for stage in stages), timeout=60_000)
    assert [stage._chance.text() for stage in stages] == [taken(99, 100)] * 2
    assert WORKING not in app.text()


def test_an_army_that_passes_several_thresholds_is_named_once(app):
    open_at(app, CONFLICT, hit_faces=3)
    declare(app)
    app.fill("Defenders", 1)
    assert "Fewest attackers: 2 for 90%." in app.text()
