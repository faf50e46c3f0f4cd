"""The games that are measured: whole evenings, and seeded random games at any length."""

import random
from contextlib import suppress
from functools import cache
from pathlib import Path

from companion import games
from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.engine.translation import translator
from companion.saves.record import Record
from tests.conformance.suites import suite_of
from tests.pace.evening import read_game

SEEDS = range(5)
TESTS = Path(__file__).parents[1]


def title(game_id):
    return translator("en")(games.listings()[game_id].title)


@cache
def usual(game_id):
    """Of a few seeded games, the one of median length."""
    played = sorted(map(suite_of(game_id).played, SEEDS), key=lambda referee: len(referee.entries))
    return played[len(played) // 2]


def evenings(game_id):
    """A game as people play it, at each level of tracking: its name, moves and whether light."""
    file = TESTS / "games" / game_id.replace("-", "_") / "evening.json"
    if file.exists():
        game, setup, moves = read_game(file.read_bytes())
        yield f"{title(game_id)}, light", (game, setup, moves, True)
        yield f"{title(game_id)}, full", (game, setup, moves, False)
    else:
        referee = usual(game_id)
        moves = [entry.move for entry in referee.entries]
        yield title(game_id), (referee.game, referee.setup, moves, False)


@cache
def lengthened(game_id, times):
    """A random game with that many times the usual moves, all real.

    No legal game is that long, so its first half repeats recent moves against the rules.
    """
    player, rng, usual_ = suite_of(game_id)(), random.Random(times), usual(game_id)
    game, length = usual_.game, len(usual_.entries)
    referee, legal = Referee(game, usual_.setup), []
    while game.prompts(referee.state):
        legal.append(player.choose(referee.state, rng))
        referee.play(legal[-1], overrule=True)
        wanted = len(legal) * (2 * times - 1) if 2 * len(legal) <= length else 0
        for move in rng.choices(legal[-30:], k=200):
            if len(referee.entries) >= wanted:
                break
            with suppress(Refusal):
                if _at(game, referee.preview(move).after) == _at(game, referee.state):
                    referee.play(move, overrule=True)
    return referee


def _at(game, state):
    return game.overview(state).moment, {prompt.kind for prompt in game.prompts(state)}


def save(library, game_id, entries, name=""):
    moves = [entry.played for entry in entries]
    record = Record(games.load(game_id), usual(game_id).setup, moves, name=name)
    return library.add_record(record)[0]
