"""The time played, and the turn timer."""

from tests.tiny_game.game import Setup
from ui.shell.table.clock import Clock, on_the_clock


class Time:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now

    def pass_for(self, clock, seconds):
        for _ in range(seconds):
            self.now += 1
            clock.tick()


def timed(app):
    time, clock = Time(), app.window.playing.clock
    clock._now, clock._last, clock.played, clock.turn = time, 0.0, 0.0, 0.0
    return time, clock


def test_the_clock_does_not_count_sleep_or_pauses(qapp):
    time = Time()
    clock = Clock(60, time)
    clock.run(True)
    time.pass_for(clock, 5)
    time.now += 3600
    clock.tick()
    clock.run(False)
    time.now += 8
    clock.run(True)
    time.pass_for(clock, 2)
    assert on_the_clock(clock.played) == "1:07"


def test_the_time_played_outlives_a_restart(race, app):
    app.start(race, Setup())
    time, clock = timed(app)
    time.pass_for(clock, 75)
    app.reopen()
    app.click("Continue")
    assert app.window.playing.saved.seconds == 75


def test_the_clock_pauses_on_request_and_stops_with_the_game(race, app):
    app.start(race, Setup(goal=1))
    clock = app.window.playing.clock
    app.click("Pause the clock")
    assert not clock.running
    app.key("F8")
    assert clock.running
    app.click("Step 1")
    assert not clock.running


def test_the_turn_timer_starts_again_with_each_turn(race, app):
    app.start(race, Setup())
    app.menu("Settings")
    app.click("30 seconds")
    app.key("Escape")
    time, clock = timed(app)
    time.pass_for(clock, 34)
    assert app.sees("Turn −0:04")
    app.click("Step 1")
    assert app.sees("Turn 0:30")
