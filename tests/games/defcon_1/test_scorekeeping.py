"""Ranking a sheet from the command line."""

import json

import pytest

from companion.cli import main
from tests.games.defcon_1.table import AA, PRC, WP


def score(tmp_path, *lines):
    sheet = tmp_path / "sheet.csv"
    header = "bloc,named_held,named_total,other_held,other_total"
    sheet.write_text("\n".join([header, *lines]), encoding="utf-8")
    return main(["score", "defcon-1", str(sheet), "--json"])


def test_score_ranks_a_sheet_with_shared_places_and_unrounded_percentages(tmp_path, capsys):
    lines = ["chine,1,3,0,0", "Atlantic Alliance,5,6,2,4", "PACTE DE VARSOVIE,0,0,3,4"]
    assert score(tmp_path, *lines) == 0
    assert json.loads(capsys.readouterr().out)["ranking"] == [
        {"bloc": AA, "place": 1, "percent": 75},
        {"bloc": WP, "place": 1, "percent": 75},
        {"bloc": PRC, "place": 3, "percent": pytest.approx(100 / 3)},
    ]


def test_score_reads_a_sheet_with_italian_headers_and_names(tmp_path, capsys):
    sheet = tmp_path / "punteggi.csv"
    lines = (
        "Blocco;Aree indicate tenute;Aree indicate richieste;Altre aree tenute;"
        "Altre aree richieste;Vincitore",
        "l’Alleanza Atlantica;5;6;2;4;",
        "Patto di Varsavia;;;;;sì",
        "Cina;1;4;0;0;",
    )
    sheet.write_text("\n".join(lines), encoding="utf-8")
    assert main(["score", "defcon-1", str(sheet), "--json"]) == 0
    ranking = json.loads(capsys.readouterr().out)["ranking"]
    assert [(each["bloc"], each["percent"]) for each in ranking] == [(WP, 100), (AA, 75), (PRC, 25)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("china,7,6,0,0", "Row 3, column “named_held”: 7 is more than the 6"),
        ("china,0,0,0,0", "at least one area"),
        ("FR,1,1,1,1", "already on row 2"),
        ("eurasia,1,1,1,1", "is not one of"),
    ],
)
def test_score_names_what_is_wrong_with_a_sheet(tmp_path, capsys, line, cause):
    assert score(tmp_path, "france,1,2,1,2", line) == 1
    assert cause in capsys.readouterr().err
