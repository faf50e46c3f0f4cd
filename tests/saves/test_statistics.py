from datetime import date, datetime
from decimal import Decimal

from companion.engine.translation import translator
from companion.exchange.history import history_csv
from companion.saves.careers import Rivalry, career, records_broken
from companion.saves.statistics import by_month, narrowed, plays_of, statistics
from tests.saves.playing import evenings, finish, sql
from tests.tiny_game.game import GAME, Setup


def figures(tallies):
    return [(translator("en")(t.name), t.plays, t.wins, t.average, t.best) for t in tallies]


def test_plays_wins_and_averages_by_player_and_by_seat(library, path):
    finish(library, 3, 1, {"hare": " ada", "tortoise": "Zoé"}, 100)
    finish(library, 2, 2, {"hare": "Zoé", "tortoise": "ADA"})
    finish(library, 1, 3, {"tortoise": "Ada"}, 300)
    sql(path, "DELETE FROM splice")  # nothing is replayed
    race = statistics(plays_of(library.listing()))
    assert (race.plays, race.seconds, race.duration) == (3, 400, 200)
    assert figures(race.by_player.values()) == [
        ("Ada", 3, 3, Decimal(8) / 3, 3),
        ("Zoé", 2, 1, Decimal("1.5"), 2),
    ]
    assert sorted(figures(race.by_seat)) == [("Hare", 3, 2, 2, 3), ("Tortoise", 3, 2, 2, 3)]


def test_tutorials_the_bin_and_unfinished_games_do_not_count(library):
    finish(library, 3, 1, {}, tutorial=True)
    library.discard(finish(library, 3, 1, {}))
    library.create(GAME, Setup())
    assert plays_of(library.listing()) == []


def test_a_scorekeepers_result_counts_and_two_seats_are_one_play(library):
    id = finish(library, 3, 1, {"hare": "Ada", "tortoise": "Ada"})
    library.add_result("race", library.game(id).summary.result)
    assert figures(statistics(plays_of(library.listing())).by_player.values()) == [
        ("Ada", 2, 2, 3, 3)
    ]


def test_streaks_and_head_to_head_follow_the_dates_that_the_players_gave(library):
    _, plays = evenings(library, (3, 1), (2, 2), (3, 2), (1, 3), (2, 1))
    ada = career("ADA", plays)
    assert (ada.wins, ada.streak, ada.longest_streak) == (4, 1, 3)
    assert ada.rivalries == [Rivalry("Zoé", ahead=3, level=1, behind=1)]
    assert career("Zoé", plays).streak == 0
    assert by_month(plays) == {date(2024, 1, 1): 2, date(2024, 2, 1): 3}
    assert narrowed(plays, "race", since=datetime(2024, 2, 1).astimezone()) == plays[2:]
    assert narrowed(plays, "chess") == []


def test_a_record_is_broken_against_the_plays_before_it(library):
    ids, plays = evenings(library, (2, 1), (2, 1), (2, 1), (2, 1), (1, 3), (3, 1))
    told = [[*map(translator("en"), records_broken(id, plays))] for id in ids]
    assert told == [
        [],
        [],
        [],
        ["The longest streak yet for Ada: 4 wins in a row"],
        ["Zoé sets the group’s record: 3, beating 2", "A first win for Zoé, after 4 plays"],
        ["A personal best for Ada: 3, beating 2"],
    ]


def test_the_history_exports_a_row_for_each_side_of_each_play(library):
    _, plays = evenings(library, (3, 1))
    assert history_csv(plays, translator("en")).decode("utf-8-sig").splitlines() == [
        "ID,Date,Game,Name,Place,Minutes,Player,Side,Rank,Score,Win,Notes",
        "1,2024-01-30,Race to Ten,,'=Home,60,Ada,Hare,1,3,1,",
        "1,2024-01-30,Race to Ten,,'=Home,60,Zoé,Tortoise,2,1,0,",
    ]
