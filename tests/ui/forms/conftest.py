import pytest

import tests.tiny_game.game
from tests.tiny_game.game import Setup
from tests.ui.forms.fair import Fair
from ui import games


@pytest.fixture
def fair(race, monkeypatch, app):
    """The window, on a game that asks every kind of question."""
    monkeypatch.setattr(tests.tiny_game.game, "GAME", game := Fair())
    monkeypatch.setitem(games.PACKAGES, "race", "tests.ui.forms.fair")
    app.start(game, Setup(goal=50))
    return app
