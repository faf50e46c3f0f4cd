import gc
import os
import random
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from companion.engine.translation import translator
from ui import system

pytest.register_assert_rewrite("tests.conformance", "tests.wording")

SHARED = Path(__file__).parent.parent.parent / "shared"

# Before Qt or the app is imported: no display, English, and none of the user's own folders.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QT_STYLE_OVERRIDE"] = "fusion"  # as the program starts
os.environ["LANGUAGE"] = "en"
_home = tempfile.TemporaryDirectory(prefix="defcon-companion-tests-")
for _folder in ("CACHE", "CONFIG", "DATA", "STATE"):
    os.environ[f"XDG_{_folder}_HOME"] = str(Path(_home.name) / _folder.lower())
os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = str(Path(_home.name) / "appdata")

try:  # before pytest-qt, which meets a missing system library with an internal error
    import PySide6.QtNetwork
    import PySide6.QtWidgets  # noqa: F401
except ImportError as error:
    sys.exit(translator("en")(system.why_it_failed(error)))

# A collection on the backups' thread could destroy Qt's objects there, and deadlock with this one.
gc.disable()

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--slice", type=int, help="run one in so many of each test's seeded cases")
    parser.addoption("--slice-seed", type=int, default=0, help="chooses another slice")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """A slice leaves out the tests with few cases, which are the slowest."""
    if not (one_in := config.getoption("slice")):
        return
    cases = {}
    for item in items:
        cases.setdefault(item.nodeid.partition("[")[0], []).append(item)
    kept = set()
    luck = config.getoption("slice_seed")
    for found in cases.values():
        # Every test gets the same seeds, so that their games are played only once.
        found.sort(key=lambda item: random.Random(f"{luck} {item.name.partition('[')[2]}").random())
        kept.update(found[: len(found) // one_in])
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = [item for item in items if item in kept]


def pytest_runtest_logfinish():
    gc.collect()
    gc.freeze()  # hundreds of whole games stay cached, and each collection would walk them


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
