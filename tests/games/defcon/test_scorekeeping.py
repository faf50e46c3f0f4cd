from argparse import Namespace

import pytest

from companion.engine.errors import Refusal
from companion.exchange.sheets import read_sheet
from companion.games.defcon.scorekeeping import COLUMNS, COMMAND, questions, read_tallies
from tests.games.defcon.table import english

HEADER = "power,reputation,territories,capitals,foreign"
BOOK = (
    "america,watched,10,1",
    "eastasia,watched,6,0",
    "eurasia,catalyst,7,1",
    "africasia,threat,8,2",
)


def rows(*lines, header=HEADER):
    return read_sheet("\n".join((header, *lines)), COLUMNS)


def scored(*lines, tie_by="box", header=HEADER):
    return COMMAND.run(Namespace(tie_by=tie_by), rows(*lines, header=header))


def places(report):
    return [(row["power"], row["place"], row["score"]) for row in report.data["ranking"]]


def printed(report):
    return "\n".join(map(english, report.lines))


def asked(*lines, tie_by="box"):
    return [f"{step} {power}" for step, power in questions(read_tallies(rows(*lines)), tie_by)]


def test_the_rulebooks_example_is_won_on_reputation_and_its_31_territories_only_warn():
    report = scored(*BOOK)
    assert places(report) == [
        ("eurasia", 1, 31),
        ("america", 2, 31),
        ("africasia", 3, 26),
        ("eastasia", 4, 20),
    ]
    first = report.data["ranking"][0]
    assert first["points"] == {"reputation": 20, "territories": 8, "capitals": 3}
    assert first["decided_by"] == "status"
    assert "Territories add up to 31, not 32" in printed(report)
    assert "aggression" in printed(report)


@pytest.mark.parametrize("name", ["clean.csv", "french-excel.csv", "unicode-text.txt"])
def test_a_sheet_as_people_save_it_scores_like_a_clean_one(shared, name):
    sheet = read_sheet((shared / "defcon" / "sheets" / name).read_bytes(), COLUMNS)
    assert places(COMMAND.run(Namespace(tie_by="box"), sheet)) == places(scored(*BOOK))


def test_names_and_headers_may_be_french_and_a_box_may_have_a_decimal_comma():
    header = "MEGAPUISSANCE;Capitales;Territoires;Réputation;Joueur"
    report = scored("Amerique;1;8;etat voyou;Zoé", " ESTASIE ;1;8,0;7,0;", header=header)
    assert places(report) == [("eastasia", 1, 31), ("america", 2, 21)]
    assert "America (Zoé)" in printed(report)


def test_a_tie_on_an_unknown_box_goes_on_to_territories_and_says_what_could_settle_it():
    report = scored("america,watched,8,1", "eurasia,5,9,1")
    assert places(report) == [("eurasia", 1, 27), ("america", 2, 27)]
    assert report.data["ranking"][0]["could_settle"] == ["box"]
    assert "their boxes (1 to 10) could settle it" in printed(report)


def test_the_other_reading_is_mentioned_when_it_would_change_the_winner():
    sheet = ("america,6,8,1", "eurasia,5,9,1")
    assert places(scored(*sheet))[0][0] == "america"
    assert "by status, not by box, it would be: 1. Eurasia" in printed(scored(*sheet))
    assert places(scored(*sheet, tie_by="status"))[0][0] == "eurasia"


def test_powers_level_throughout_share_a_place():
    report = scored("america,6,8,1,2", "eurasia,6,8,1,2", "eastasia,6,8,1,1")
    assert [place for _, place, _ in places(report)] == [1, 1, 3]


def test_nothing_more_is_asked_unless_a_tie_needs_it():
    assert asked(*BOOK) == []
    boxes = ["box america", "box eurasia"]
    assert asked("america,watched,8,1", "eurasia,watched,8,1", "eastasia,threat,8,1") == boxes
    assert asked("america,5,8,1", "eurasia,6,8,1") == boxes
    assert asked("america,6,8,1", "eurasia,6,8,1") == [*boxes, "foreign america", "foreign eurasia"]
    assert asked("america,watched,8,1", "eurasia,watched,9,1", tie_by="status") == []


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("oceania,6,8,1", "Row 3, column “power”"),
        ("Amérique,6,8,1", "already on row 2"),
        ("eurasia,,8,1", "Row 3, column “reputation”: the value is missing"),
        ("eurasia,11,8,1", "Row 3, column “reputation”: 11 is outside 1 to 10"),
        ("eurasia,saintly,8,1", "Row 3, column “reputation”"),
        ("eurasia,6,-1,1", "Row 3, column “territories”"),
        ("eurasia,6,7.5,1", "not a whole number"),
        ("eurasia,6,8,5", "Row 3, column “capitals”"),
        ("eurasia,6,8,1,9", "Row 3, column “foreign”"),
        ("", "2 to 4 powers"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_place_and_the_cause(line, complaint):
    with pytest.raises(Refusal) as refusal:
        scored("america,6,8,1", line)
    assert complaint in str(refusal.value)
