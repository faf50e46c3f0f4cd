import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.conformance.suite")

SHARED = Path(__file__).parent.parent.parent / "shared"

# Before Qt or the app is imported: no display, English, and none of the user's own folders.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"
_home = tempfile.TemporaryDirectory(prefix="defcon-companion-tests-")
for _folder in ("CACHE", "CONFIG", "DATA", "STATE"):
    os.environ[f"XDG_{_folder}_HOME"] = str(Path(_home.name) / _folder.lower())

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_unconfigure():
    _home.cleanup()


@pytest.fixture
def shared():
    """Public test data that is kept beside the checkout, not in it."""
    if not SHARED.is_dir():
        pytest.skip("the folder of public test data, ../shared, is absent")
    return SHARED


@pytest.fixture
def race(monkeypatch):
    """The tiny game, added to the list of games for one test."""
    from companion import games

    monkeypatch.setattr(games, "PACKAGES", [*games.PACKAGES, "tests.tiny_game"])
    return games.load("race")
