"""The games that are measured: the conformance suite's random ones, at any length."""

from functools import cache
from itertools import groupby

from companion import games
from companion.engine.history import Played
from companion.engine.translation import translator
from companion.saves.record import Record
from tests.conformance.suites import suite_of

SEEDS = range(5)

# A correction that changes nothing. It lengthens a game and leaves its real moves as they were.
PADDING = {
    "defcon": "correction",
    "twilight-struggle": "correct",
    "one-more-barrel": "correct_table",
    "defcon-1": "correct_table",
}


def title(game_id):
    return translator("en")(games.listings()[game_id].title)


@cache
def usual(game_id):
    """Of a few seeded games, the one of median length."""
    played = sorted(map(suite_of(game_id).played, SEEDS), key=lambda referee: len(referee.entries))
    return played[len(played) // 2]


def padding(game_id):
    return games.load(game_id).read_move({"move": PADDING[game_id]})


def lengthened(game_id, upto, times):
    """The first moves of the usual game, with each round that many times as long."""
    game, moves = games.load(game_id), []
    for _, entries in groupby(
        usual(game_id).entries[:upto], lambda e: game.overview(e.before).round
    ):
        own = [entry.played for entry in entries]
        moves += [Played(padding(game_id))] * (len(own) * (times - 1)) + own
    return moves


def save(library, game_id, moves, name=""):
    record = Record(games.load(game_id), usual(game_id).setup, moves, name=name)
    return library.add_record(record)[0]
