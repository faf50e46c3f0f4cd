import pytest

from companion.saves import location
from tests.saves.conftest import impatient
from tests.tiny_game.game import Setup

__all__ = ["impatient"]


@pytest.fixture(autouse=True)
def usual_place(tmp_path, monkeypatch):
    """The driver's file is the usual one, as for players who never heard of --saves."""
    monkeypatch.setattr(location, "user_data_path", lambda *_, **__: tmp_path)


@pytest.fixture
def playing(race, app):
    """Two moves into a race."""
    app.window.storage.library.keeper.wait()  # or the day's backup may or may not find this game
    app.start(race, Setup(players={"hare": "Zoé"}))
    app.click("Step 1")
    app.click("Step 2")
    return app
