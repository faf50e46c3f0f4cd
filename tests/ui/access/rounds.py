"""A round of each game, to enter without a mouse."""

import random
from functools import cache

from companion import games
from companion.engine.referee import Referee
from tests.conformance.suites import suite_of

GAMES = list(games.listings())


@cache
def first_round(game_id, seed=1):
    """The game, a setup, and the moves of a random game up to its second round."""
    suite, rng = suite_of(game_id), random.Random(seed)
    game, player = suite.game, suite()
    referee = Referee(game, player.setup_for(rng))
    while game.prompts(referee.state) and game.overview(referee.state).round < 2:
        referee.play(player.choose(referee.state, rng))
    return game, referee.setup, [entry.move for entry in referee.entries]
