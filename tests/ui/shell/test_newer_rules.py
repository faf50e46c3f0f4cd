import pytest

from companion.engine.errors import Impossible, Objection
from companion.engine.text import say
from tests.tiny_game.game import Race, Setup, Step, Stop

MOVES = [Step(runner="hare", spaces=1), Step(runner="tortoise", spaces=3)]


@pytest.fixture
def release(race, app, monkeypatch):
    """Saves a game, then opens it in a release with a slower tortoise and no step of 3."""
    apply, check = Race.apply, Race.check

    def newer_apply(self, state, move):
        if self.rules > 1 and getattr(move, "runner", "") == "tortoise":
            if move.spaces == 1:
                raise Impossible(say("That goes nowhere."))
            move = move.model_copy(update={"spaces": move.spaces - 1})
        return apply(self, state, move)

    def newer_check(self, state, move):
        yield from check(self, state, move)
        if self.rules > 1 and getattr(move, "spaces", 0) == 3:
            yield Objection("stride", say("Three is too far."), "turns")

    def release(moves):
        app.start(race, Setup(), moves)
        assert not app.sees("Newer rules…")
        saved = app.window.playing.saved.id
        for name, value in {"rules_version": 2, "apply": newer_apply, "check": newer_check}.items():
            monkeypatch.setattr(Race, name, value)
        monkeypatch.setattr(race, "rules", 2)
        app.reopen()
        app.window.pages.resume(saved)
        app.settle()
        return saved

    return release


def test_recomputing_is_previewed_and_keeps_the_old_game(app, release):
    old = release(MOVES)
    assert app.state.spaces["tortoise"] == 3
    app.click("Newer rules…")
    assert app.sees("Tortoise: Space 3 → 2")
    assert app.sees("Move 2: Tortoise steps 3\nThree is too far.")
    assert app.sees("No longer: Tortoise: space 0 → 3\nFrom now on: Tortoise: space 0 → 2")
    assert app.faults() == []
    app.click("Recompute")
    assert app.state.spaces == {"hare": 1, "tortoise": 2}
    assert [entry.move.overruled for entry in app.table.entries] == [False, True]
    assert not app.sees("Newer rules…")
    app.reopen()
    library = app.window.storage.library
    assert library.open(old).state.spaces["tortoise"] == 3
    assert library.game(old).name.endswith("(earlier rules)")
    app.click("Continue")
    assert (app.table.game.rules, app.state.spaces["tortoise"]) == (2, 2)


def test_a_move_that_would_be_impossible_is_named_and_nothing_is_offered(app, release):
    release([MOVES[0], Step(runner="tortoise", spaces=1)])
    app.click("Newer rules…")
    assert app.sees("Move 2: Tortoise steps 1\nThat goes nowhere.")
    assert not app.sees("Recompute")


def test_a_declined_offer_stays_only_in_the_menu(app, release):
    release(MOVES)
    app.click("Newer rules…")
    app.click("Keep the earlier rules")
    assert not app.sees("Newer rules…")
    app.reopen()
    app.click("Continue")
    assert not app.sees("Newer rules…")
    app.menu("Newer rules…")
    assert app.sees("Recompute")


def test_a_move_made_meanwhile_joins_the_preview(app, release):
    release(MOVES)
    app.click("Newer rules…")
    app.table.referee.play(Step(runner="hare", spaces=2))
    app.settle()
    app.click("Recompute")
    assert app.state.spaces == {"hare": 3, "tortoise": 2}


def test_a_finished_game_is_left_alone(app, release):
    release([*MOVES, Stop()])
    assert not app.sees("Newer rules…")
