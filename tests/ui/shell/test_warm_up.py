import time

from ui.shell import warm_up


def test_a_step_waits_until_a_busy_window_has_had_a_pause(app, qtbot, monkeypatch):
    taken = []

    def steps(_):
        yield taken.append(time.monotonic())

    monkeypatch.setattr(warm_up, "_steps", steps)
    warm_up.warm_up(app.window, lambda: taken.append("warm"))
    time.sleep(0.1)  # as when a game is opened
    free = time.monotonic()
    qtbot.waitUntil(lambda: "warm" in taken)
    assert taken[0] - free > 0.75 * warm_up.PAUSE / 1000
