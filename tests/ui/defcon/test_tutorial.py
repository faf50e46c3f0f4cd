import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QTextBrowser

from companion.engine.text import joined, say, say_in
from companion.games.defcon.components import Card, Item, Power
from tests.ui.defcon.positions import answer, tile
from ui.widgets.language import tr

AMERICA, EURASIA = Power.AMERICA, Power.EURASIA


def press(app, *buttons):
    """Only what the lesson on the screen names may be pressed."""
    guide = app.find(say("Tutorial"), QTextBrowser)
    lesson = QTextDocumentFragment.fromHtml(guide.toHtml().partition("<hr")[0]).toPlainText()
    for button in buttons:
        assert tr(button).replace("\xa0", " ") in lesson
        app.click(button)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_learner_who_does_what_each_lesson_says_plays_a_whole_round(launch, language):
    app = launch(language=language)
    app.click(joined((say("Tutorial"), "DEFCON")), nth=0)
    app.settle()
    press(app, say("On to Preparation"))
    press(app, say("On to Investment"))
    for power, basket in {
        AMERICA: {Item.TROOP: 8, Item.AID: 2},
        EURASIA: {Item.TROOP: 8, Item.CONVENTIONAL_MISSILE: 1, Item.SABOTAGE: 1},
    }.items():
        for item, count in basket.items():
            answer(app, item, count)
        press(app, say("{power} is done", power=power.label))
    tile(app, EURASIA, 8)
    press(app, say("Fight it here"), say("Begin the battle"))
    answer(app, "attacker_hits", 1)
    answer(app, "defender_hits", 1)
    press(app, say("Sabotage"), say("Spend the token"))
    press(app, say("Missile"))
    tile(app, AMERICA, 8)
    press(app, say("Launch"))
    press(app, Card.ECO_CITY.label)
    press(app, say("Pass"))
    tile(app, EURASIA, 8)
    press(app, say("Fight it here"), say_in("territory", "Taken"))
    press(app, say("Pass"))
    press(app, say("End the round"))

    assert app.sees(say("Well done"))
    state = app.state
    assert not any(entry.move.overruled for entry in app.table.entries)
    assert (state.round, state.reputation(AMERICA), state.reputation(EURASIA)) == (2, 6, 4)
    assert (state.territories(AMERICA), state.territories(EURASIA)) == (9, 8)
    app.table.play(app.table.game.end_now(state))
    assert app.window.storage.library.results() == []
