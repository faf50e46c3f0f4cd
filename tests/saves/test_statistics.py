from decimal import Decimal

from companion.engine.translation import translator
from companion.saves.statistics import statistics
from tests.saves.playing import sql, step
from tests.tiny_game.game import GAME, Setup, Stop


def finish(library, hare, tortoise, players, seconds=0, **details):
    id = library.create(GAME, Setup(players=players), **details)
    referee = library.open(id)
    step(referee, hare)
    step(referee, tortoise)
    referee.play(Stop())
    library.add_time(id, seconds)
    return id


def figures(tallies):
    return [(translator("en")(t.name), t.plays, t.wins, t.average, t.best) for t in tallies]


def test_plays_wins_and_averages_by_player_and_by_seat(library, path):
    finish(library, 3, 1, {"hare": " ada", "tortoise": "Zoé"}, 100)
    finish(library, 2, 2, {"hare": "Zoé", "tortoise": "ADA"})
    finish(library, 1, 3, {"tortoise": "Ada"}, 300)
    sql(path, "DELETE FROM splice")  # nothing is replayed
    (race,) = statistics(library.results())
    assert (race.game, race.plays, race.seconds, race.duration) == ("race", 3, 400, 200)
    assert figures(race.by_player) == [
        ("Ada", 3, 3, Decimal(8) / 3, 3),
        ("Zoé", 2, 1, Decimal("1.5"), 2),
    ]
    assert sorted(figures(race.by_seat)) == [("Hare", 3, 2, 2, 3), ("Tortoise", 3, 2, 2, 3)]


def test_tutorials_the_bin_and_unfinished_games_do_not_count(library):
    finish(library, 3, 1, {}, tutorial=True)
    library.discard(finish(library, 3, 1, {}))
    library.create(GAME, Setup())
    assert statistics(library.results()) == statistics(library.games()) == []


def test_a_scorekeepers_result_counts_and_two_seats_are_one_play(library):
    id = finish(library, 3, 1, {"hare": "Ada", "tortoise": "Ada"})
    library.add_result("race", library.game(id).summary.result)
    assert figures(statistics(library.results())[0].by_player) == [("Ada", 2, 2, 3, 3)]
