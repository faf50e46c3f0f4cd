"""What a game costs to enter."""

import random

import pytest

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.setup import Setup
from tests.games.twilight_struggle import random_player
from tests.pace.evening import enter_game, read_game
from tests.pace.twilight_struggle import HABITS
from tests.ui.twilight_struggle.positions import OPENING


def cards_played(played):
    return sum(isinstance(move, moves.Headline | moves.Play) for move in played)


def test_a_standard_setup_takes_three_inputs_from_the_first_screen(app):
    handicap = moves.Pick(side="us", countries=["italy", "iran"])
    assert enter_game(app, GAME, Setup(handicap=2), [*OPENING, handicap]).total() == 3


def test_the_next_game_offers_the_last_group_and_its_opening(app):
    app.window.pages.new_game(GAME.id)
    app.settle()
    app.fill("US player", "Ada")
    app.click("Start the game")
    for country in ["hungary"] * 6 + ["canada"] * 7:
        app.pick(country)
    opened = app.state
    app.reopen()
    HABITS.begin(app, None)
    app.click("As last time")
    assert app.state == opened


def test_a_short_game_is_entered_to_its_end_in_five_inputs_a_card(app):
    rng, played, state = random.Random(2), list(OPENING), GAME.start(Setup())
    for move in played:
        state = GAME.apply(state, move)[0]
    while state.turn == 1 and not state.ending:
        played.append(random_player.choose(state, rng))
        state = GAME.apply(state, played[-1])[0]
    played += [] if state.ending else [moves.Concede(side="us")]
    assert cards_played(played) >= 14
    assert enter_game(app, GAME, Setup(), played).total() <= 5 * cards_played(played)


@pytest.mark.long
@pytest.mark.parametrize("number", [16, 26, 28])
def test_a_real_game_takes_at_most_five_inputs_a_card(app, shared, number):
    file = shared / "cases" / "twilight-struggle-games" / f"game-{number}.json"
    if not file.exists():
        pytest.skip("the real games, ../shared/cases/twilight-struggle-games, are absent")
    game, setup, played = read_game(file.read_bytes())
    assert enter_game(app, game, setup, played).total() <= 5 * cards_played(played)
