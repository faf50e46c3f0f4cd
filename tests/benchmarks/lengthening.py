"""Random games of many times the usual length.

No legal game is so long. So each early round is played over and over: as it would end, one
correction puts the table back at its first step. All other moves are the random player's.
"""

import random
from functools import cache

from companion.engine.history import Played, preview, step
from companion.engine.journal import one_by_one
from companion.engine.referee import Referee
from companion.games.defcon.rules import matching
from companion.games.defcon_1 import moves as defcon_1
from companion.games.one_more_barrel import moves as barrel
from companion.games.twilight_struggle import moves as twilight
from tests.benchmarks.samples import usual
from tests.conformance.suites import suite_of

ENDING = 40  # moves, at the least, after the last of those corrections
SEEDS = range(10)

# Of the table as the round began, and as it stands.
AGAIN = {
    "defcon": lambda start, now: matching.changes(now, matching.sheet(start)),
    "twilight-struggle": lambda start, _: twilight.Correct(
        round=1, vp=start.vp, defcon=start.defcon, reshuffle=True
    ),
    "one-more-barrel": lambda start, _: barrel.CorrectTable(
        stage="actions", actions=dict.fromkeys(start.order, 0), taken=(), taxed=(), fought=()
    ),
    "defcon-1": lambda *_: defcon_1.CorrectTable(step="research"),
}


@cache
def lengthened(game_id, times):
    for seed in SEEDS:
        if referee := _lengthened(game_id, times, random.Random(seed)):
            return referee
    raise AssertionError(f"every lengthened game of {game_id} ended too soon")


def _lengthened(game_id, times, rng):
    player, short = suite_of(game_id)(), usual(game_id)
    game, state, wanted = short.game, short.opening, times * len(short.entries)
    repeated = range(1, game.round_of(short.state) // 2 + 1)
    entries, starts, corrected = [], {}, 0
    while game.result(state) is None:
        round = game.round_of(state)
        starts.setdefault(round, state)
        entry = step(game, state, Played(player.choose(state, rng)))
        ends = game.round_of(entry.after) != round or game.result(entry.after)
        if ends and round in repeated and len(entries) < wanted * round / len(repeated):
            # It may be too late in the round for the correction.
            while not preview(game, state, [again := AGAIN[game_id](starts[round], state)]).legal:
                state = entries.pop().before
            entry, corrected = step(game, state, Played(again)), len(entries)
        entries.append(entry)
        state = entry.after
    if len(entries) < wanted or len(entries) - corrected <= ENDING + 1:
        return None
    return Referee(game, short.setup, past=one_by_one(entry.played for entry in entries))
