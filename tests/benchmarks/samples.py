"""The games that are measured: whole evenings, and seeded random games at any length."""

import random
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from companion import games
from companion.engine.referee import Referee
from companion.engine.translation import translator
from companion.saves.record import Record
from tests.conformance.suites import suite_of
from tests.pace.evening import read_game

SEEDS = range(5)
ENDING = 40  # legal moves, at the least, that end a lengthened game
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
    """A random game with that many times the usual moves, all real. None if none is found."""
    for seed in range(2):
        with suppress(ValidationError, AssertionError):  # the table outgrew the random player
            if referee := _lengthened(game_id, times, random.Random(seed)):
                return referee
    return None


def _lengthened(game_id, times, rng):
    """No legal game is so long, so its early phases repeat moves against the rules."""
    player, game, short = suite_of(game_id)(), games.load(game_id), usual(game_id)
    moves, wanted = [entry.move for entry in short.entries], times * len(short.entries)
    referee, legal_since = Referee(game, short.setup), 0
    while game.prompts(referee.state):
        referee.play(player.choose(referee.state, rng), overrule=True)
        legal_since += 1
        moment = game.overview(referee.state).moment
        for move in rng.choices(moves, k=300 * (len(referee.entries) + ENDING < wanted)):
            seen = referee.preview(move)
            if seen.consequences and game.overview(seen.after).moment == moment:
                referee.play(move, overrule=True)
                legal_since = 0
    return referee if legal_since > ENDING and len(referee.entries) >= wanted else None


def save(library, game_id, entries, name=""):
    moves = [entry.played for entry in entries]
    record = Record(games.load(game_id), usual(game_id).setup, moves, name=name)
    return library.add_record(record)[0]
