"""Scoring a region, and a sheet of influence."""

import json
from argparse import Namespace

import pytest

from companion.cli import main
from companion.engine.errors import Unreadable
from companion.engine.sheets import Row
from companion.games.twilight_struggle.rules.scoring import score_now, score_world
from companion.games.twilight_struggle.scorekeeping import SCORE, read_sheet, result_of
from tests.games.twilight_struggle.table import english, table

NO_EVENTS = Namespace(formosan_resolution=False, shuttle_diplomacy=False)


def sheet(*lines):
    cells = (dict(zip(("country", "us", "ussr"), line.split(","), strict=True)) for line in lines)
    return [Row(number, row, {}) for number, row in enumerate(cells, 2)]


def test_cuba_haiti_and_the_dominican_republic_beat_guatemala_by_four():
    game = table(
        cuba=(0, 3), haiti=(0, 1), dominican_republic=(0, 1), guatemala=(1, 0), panama=(1, 0)
    )
    assert [english(line) for line in score_now(game.state, "central_america").arithmetic] == [
        "US: Presence 1",
        "USSR: Domination 3 + 1 battleground + 1 next to the enemy superpower = 5",
    ]
    assert game.play("central_america_scoring").state.vp == -4


@pytest.mark.parametrize(
    ("us", "ussr", "level"),
    [
        ("", "", "none"),
        ("mexico panama", "", "presence"),
        ("haiti honduras", "", "presence"),
        ("mexico haiti", "honduras", "domination"),
        ("mexico haiti", "honduras guatemala", "presence"),
        ("mexico panama cuba", "haiti honduras", "control"),
        ("mexico panama cuba", "haiti honduras guatemala", "presence"),
    ],
)
def test_levels_need_both_countries_and_battlegrounds(us, ussr, level):
    game = table(**dict.fromkeys(us.split(), (4, 0)), **dict.fromkeys(ussr.split(), (0, 4)))
    assert score_now(game.state, "central_america").us.level == level


def test_a_sheet_scores_all_seven_regions_in_either_language():
    report = SCORE.run(NO_EVENTS, sheet("THAILANDE,2,0", "Allemagne de l'Est,,3", "UK,5,"))
    nets = {region: score["us_net"] for region, score in report.data["regions"].items()}
    assert nets == {
        "europe": -1,
        "asia": 4,
        "middle_east": 0,
        "africa": 0,
        "central_america": 0,
        "south_america": 0,
        "southeast_asia": 2,
    }
    assert english(report.lines[-1]) == "The six regions together: US +3"


def test_control_of_europe_has_a_winner_and_no_figure():
    rows = sheet("France,3,0", "Italy,2,0", "west_germany,4,0", "East Germany,3,0", "Pologne,3,0")
    europe = SCORE.run(NO_EVENTS, rows).data["regions"]["europe"]
    assert (europe["winner"], europe["us_net"], europe["us"]["level"]) == ("us", None, "control")
    result = result_of(score_world(read_sheet(rows), vp=-19), {"us": "Ada"})
    assert [seat.player for seat in result.winners] == ["Ada"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Atlantis,1,1", "Row 3.*Atlantis"),
        ("Cuba,-1,0", "Row 3.*us"),
        ("Cuba,0,two", "Row 3.*not a number"),
        ("Chili,1,1", "already on row 2"),
    ],
)
def test_a_bad_row_is_named(line, cause):
    with pytest.raises(Unreadable, match=cause):
        read_sheet(sheet("Chile,1,0", line))


@pytest.mark.parametrize(
    ("options", "battlegrounds"),
    [([], [0, 1]), (["--formosan-resolution"], [1, 1]), (["--shuttle-diplomacy"], [0, 0])],
)
def test_the_command_scores_with_the_events_in_effect(tmp_path, capsys, options, battlegrounds):
    path = tmp_path / "asia.csv"
    path.write_text("country,us,ussr\nTaiwan,3,0\nNorth Korea,0,3\n")
    assert main(["score", "twilight-struggle", str(path), "--json", *options]) == 0
    asia = json.loads(capsys.readouterr().out)["regions"]["asia"]
    assert [asia[side]["battlegrounds"] for side in ("us", "ussr")] == battlegrounds


def test_a_sheet_reads_with_italian_headers_and_names(tmp_path, capsys):
    path = tmp_path / "foglio.csv"
    rows = "Paese;Stati Uniti;URSS\nGiappone;4;0\nGermania Est;;3\nla Polonia;0;3\nTailandia;2;0\n"
    path.write_text(rows, "utf-8")
    assert main(["--lang", "it", "score", "twilight-struggle", str(path)]) == 0
    shown = capsys.readouterr().out
    assert "Europa: URSS +5" in shown
    assert "Sud-est asiatico: USA +2" in shown
