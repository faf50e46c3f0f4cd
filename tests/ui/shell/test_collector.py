"""Garbage is collected, and only ever on the window's thread."""

import gc
import threading
import weakref

import pytest

from companion import games
from ui.shell import collector


class Knot:
    """Only a collection can free it. It notes the thread that does."""

    def __init__(self, freed_on):
        self.itself, self.freed_on = self, freed_on

    def __del__(self):
        self.freed_on.append(threading.current_thread())


@pytest.fixture
def collecting(app, monkeypatch):
    monkeypatch.setattr(collector, "EVERY", 1)
    gc.enable()  # as Python starts
    return collector.Collector(app.window)


def start(app):
    game = games.load("defcon")
    app.start(game, game.read_setup({"powers": ["eurasia", "america"]}))


def test_what_another_thread_leaves_is_collected_on_the_windows(collecting, qtbot):
    freed_on, many = [], 5 * gc.get_threshold()[0]
    worker = threading.Thread(target=lambda: all(Knot(freed_on) for _ in range(many)))
    worker.start()
    worker.join()
    assert not freed_on
    qtbot.waitUntil(lambda: len(freed_on) == many)
    assert set(freed_on) == {threading.main_thread()}


def test_a_closed_game_is_freed_at_once_even_if_it_opened_during_the_launch(app, collecting):
    collecting.stop()
    start(app)
    collecting.spare_what_is_loaded()
    gc.collect()  # it grows old
    referee = weakref.ref(app.window.playing.referee)
    app.window.pages.home()
    app.settle()
    assert referee() is None


def test_in_mid_game_old_objects_are_walked_only_after_a_screen_has_gone(app, collecting, qtbot):
    start(app)
    old, young = [], []
    knot = Knot(old)
    gc.collect()
    del knot
    assert all(Knot(young) for _ in range(5 * gc.get_threshold()[0]))
    qtbot.waitUntil(lambda: bool(young))
    assert not old
    app.key("F4", "Escape")
    qtbot.waitUntil(lambda: bool(old))


def test_a_click_or_a_key_puts_the_collection_off(app, collecting):
    start(app)
    for use in (lambda: app.key("F2"), lambda: app.click("Pause the clock")):
        collecting.stop()
        use()
        assert collecting.isActive()
