import csv
import io
import json
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from urllib.parse import parse_qs, urlsplit

import pytest
import segno

from companion.engine.referee import Referee
from companion.engine.story import story
from companion.engine.text import verbatim
from companion.engine.translation import translator
from companion.exchange import bgstats
from companion.exchange.results import Finish, as_csv, as_text, duration
from tests.tiny_game.game import GAME, RUNNERS, Setup, Step

english, french = translator("en"), translator("fr")


def finish(hare="Ada"):
    referee = Referee(GAME, Setup(players={"hare": hare}, goal=6))
    for turn, spaces in enumerate((1, 2, 1, 2, 1, 2)):
        referee.play(Step(runner=RUNNERS[turn % 2], spaces=spaces))
    ended = datetime(2026, 3, 14, 12, 5, 9, tzinfo=UTC)
    result = GAME.result(referee.state)
    return Finish("race", verbatim("Race"), result, ended, "", 5400, story(referee), "abc")


def scoring(score):
    whole = finish()
    ranking = tuple(replace(placing, score=score) for placing in whole.result.ranking)
    return replace(whole, result=replace(whole.result, ranking=ranking))


def cells(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def play(finish):
    return json.loads(parse_qs(urlsplit(bgstats.link(finish)).query)["data"][0])


def test_the_text_gives_the_winner_the_reason_and_every_place():
    lines = as_text(finish(), english).splitlines()
    assert lines[0].endswith("1 h 30 min")
    assert lines[1:6] == [
        "Victory for Tortoise",
        "Furthest along wins.",
        "",
        "1. Tortoise: 6",
        "2. Hare (Ada): 3",
    ]


@pytest.mark.parametrize(("seconds", "words"), [(5, "1 min"), (3590, "1 h 00 min")])
def test_a_duration_is_rounded_to_the_minute(seconds, words):
    assert english(duration(seconds)) == words


def test_the_table_has_a_row_a_side_and_a_column_a_round():
    assert cells(as_csv(finish(), english)) == [
        ["Rank", "Side", "Player", "Score", "Arithmetic", "Round 1"],
        ["1", "Tortoise", "", "6", "", "4"],
        ["2", "Hare", "Ada", "3", "", "2"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+33 6", "-2", "@home", "\t=A1", '=A1,"x"\n=B2'])
def test_a_name_that_looks_like_a_formula_stays_text(name):
    assert cells(as_csv(finish(name), english))[2][2] == f"'{name}"


def test_a_negative_score_stays_a_number_in_the_readers_spreadsheet():
    assert cells(as_csv(scoring(Decimal("-2.50")), english))[1][3] == "-2.5"
    for reader in (french, translator("it")):
        assert cells(as_csv(scoring(Decimal("-2.50")), reader), ";")[1][3] == "-2,5"


def test_the_bg_stats_link_carries_the_whole_play():
    assert bgstats.link(finish()).startswith("https://app.bgstatsapp.com/createPlay.html?data=%7B")
    sent = play(finish("Zoé & Co #1"))
    ids = {player.pop("sourcePlayerId") for player in sent["players"]}
    assert len(ids) == 2
    assert sent == {
        "sourceName": "DEFCON Companion",
        "sourcePlayId": "abc",
        "playDate": "2026-03-14 12:05:09",
        "durationMin": 90,
        "game": {"name": "Race", "sourceGameId": "race", "highestWins": True, "noPoints": False},
        "players": [
            {"name": "Tortoise", "rank": 1, "winner": True, "startPlayer": False, "score": 6},
            {
                "name": "Zoé & Co #1",
                "rank": 2,
                "winner": False,
                "startPlayer": True,
                "score": 3,
                "role": "Hare",
            },
        ],
    }


def test_a_game_won_without_a_score_has_no_points():
    sent = play(scoring(None))
    assert sent["game"]["noPoints"]
    assert not any("score" in player for player in sent["players"])


def test_five_of_the_longest_names_fit_in_a_qr_code():
    whole = finish("🎲" * 80)
    crowded = replace(whole, result=replace(whole.result, ranking=whole.result.ranking[1:] * 5))
    assert segno.make_qr(bgstats.link(crowded), error="L", mask=0).version <= 40


def test_a_chart_of_something_other_than_the_score_is_named_and_given_to_its_end():
    whole = finish()
    aside = replace(whole, story=replace(whole.story, title=verbatim("Laps"), leaders=()))
    assert [row[5:] for row in cells(as_csv(aside, english))[:2]] == [
        ["Laps: 1", "Laps: End"],
        ["4", "6"],
    ]
