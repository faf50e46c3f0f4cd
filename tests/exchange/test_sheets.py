from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.errors import Unreadable
from companion.engine.sheets import Column
from companion.engine.text import say
from companion.exchange.sheets import read_sheet
from tests.exchange.mangling import mangled_bytes

COLUMNS = (
    Column("player", say("Players")),
    Column("cash", say("Cash"), aliases=("espèces",), fractions=True),
    Column("bonus", say("Bonus"), required=False),
)
CLEAN = "player,cash\nZoé,7\nAda,12\n"


def scores(content):
    rows = read_sheet(content, COLUMNS)
    return [(row.words("player"), row.integer("cash", 0, 99)) for row in rows]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_any_usual_encoding_separator_and_line_end_reads_alike(encoding, separator, end):
    content = CLEAN.replace(",", separator).replace("\n", end).encode(encoding)
    assert scores(content) == [("Zoé", 7), ("Ada", 12)]


@pytest.mark.parametrize(
    "pasted",
    [
        "Samedi, chez Zoé;;\n;;\nJOUEURS ; Especes ;Notes\n\nZoé;7,0;a, b\n;;\n Ada\u00a0;12\n",
        'Notes,Cash ($),Player\n"two\nlines", "7,0",Zoe\u0301\n,12.0,Ada,,\nonly a note,,\n',
        "sep=;\nplayer;cash\n# a comment\nZoé;7\nplayer;cash\nAda;12\nTotal;19",
        "| player | cash |\n|---|---:|\n| Zoé | 7 |\n| Ada | 12 |",
        'player\tcash\n="Zoé"\t\'7\nAda\t12\x1a',
        "```\nplayer,cash\nZoé,７\nAda,1.20E+01\n```",
        'The "big game\nplayer,cash\n"Zoé","7"\n"Ada","12"\n',
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(pasted):
    assert scores(pasted) == scores(CLEAN)


def test_a_player_may_be_called_total():
    assert scores(CLEAN + "Total,5")[-1] == ("Total", 5)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Title\n\nPlayers;CASH\n\nAda;x", "Row 5, column “CASH”: “x” is not a number"),
        ("player,cash\nAda", "Row 2, column “cash”: the value is missing"),
        ("player,cash\nAda,7,5", "Row 2 has more cells than the header"),
        ('player,cash,notes\nAda,7,"oops\nZoé,3,\n', "Row 2 opens a quote"),
        ("Title\nplayer;bonus\nAda;1", "header on row 2 does not name: Cash"),
        ("Ada,7\nZoé,3", "No header was found. It must name: Players, Cash"),
        ("cash,player,Cash\n1,Ada,2", "columns 1 and 3 both give"),
        ("player,cash\n" + "Ada,1\n" * 1001, "up to 1000 rows"),
        ("player,cash\n" + "a" * 200_000, "Row 2 has a cell that is too long"),
        (b"player,cash\nZo\xc3\xa9,1\nAd\xff,2", "Line 3 holds bytes that are not text"),
        (b"PK\3\4...", "not a workbook that can be read"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"x" * 99, "not a text file"),
        (b"player,cash\nA\0da,12\n", "not a text file"),
        (b" \r\n", "empty"),
        (b"," * 6_000_000, "limit of 5 MB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_sheet_is_refused_with_its_cause_and_place(content, message):
    with pytest.raises(Unreadable, match=message):
        scores(content)


@pytest.mark.parametrize(
    "heading", ["Notes", "Remarques", "Nota", "Commento", "Commenti", "Osservazioni"]
)
def test_half_a_figure_pushed_into_the_notes_is_refused_in_every_language(heading):
    with pytest.raises(Unreadable, match="Row 2 seems pushed along"):
        read_sheet(f"player,cash,{heading}\nAda,10,5\nZoé,7,\n", COLUMNS)


@given(st.one_of(mangled_bytes(CLEAN.encode()), mangled_bytes(CLEAN.encode("utf-16")), st.text()))
def test_a_mangled_sheet_is_read_or_clearly_refused(content):
    with suppress(Unreadable):
        assert all(name and 0 <= cash <= 99 for name, cash in scores(content))
