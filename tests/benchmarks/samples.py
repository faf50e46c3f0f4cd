"""The games that are measured: whole evenings, and seeded random games."""

from functools import cache
from pathlib import Path

from companion import games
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


def save(library, game_id, entries, name=""):
    moves = [entry.played for entry in entries]
    record = Record(games.load(game_id), usual(game_id).setup, moves, name=name)
    return library.add_record(record)[0]
