import pytest

from tests.ui.driver import Driver
from ui import games
from ui.widgets import language, theme


@pytest.fixture
def launch(qapp, tmp_path):
    """Opens the real window: `launch(language="fr", theme="light", size=(1920, 1080))`."""
    opened = []

    def launch(**options):
        opened.append(Driver(tmp_path, **options))
        return opened[-1]

    launch.opened = opened
    yield launch
    for driver in opened:
        driver.close()
    theme.use("dark")
    language.use("en")  # or a later test of a bare widget would find it in French


@pytest.fixture
def app(launch):
    """The window at 1280×650, in English, on an empty library."""
    return launch()


@pytest.fixture
def race(race, monkeypatch):
    monkeypatch.setitem(games.PACKAGES, "race", "tests.tiny_game.window")
    return race
