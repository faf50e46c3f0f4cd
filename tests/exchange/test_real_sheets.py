"""Whole sheets of the four games, as people save them."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from companion import api

SHEETS = Path(__file__).parent / "sheets"
OPTIONS = {"one-more-barrel": {"oil_price": 2.5, "government_oil": 35}}
BARREL = "player,cash,barrels,contracts,pacifism,regions,influence\n"
CLEAN = {
    game: (SHEETS / f"clean-{game}.csv").read_text()
    for game in ("defcon", "defcon-1", "one-more-barrel", "twilight-struggle")
}
CAUSES = {
    "unquoted-decimal-comma-spills-into-notes.csv": "Row 2 seems pushed along .* “10,5”",
    "cash-with-three-decimals.csv": "Row 2, column “cash”: 10.500 could be 10.5 or 10500",
}


@pytest.fixture
def score(tmp_path):
    def score(game, content):
        path = tmp_path / "sheet"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return api.score(game, path, **OPTIONS.get(game, {}))

    return score


def turned(sheet):
    columns = zip(*(line.split(",") for line in sheet.splitlines()), strict=True)
    return "\n".join(map(",".join, columns))


def with_totals(sheet, label):
    header, *lines = sheet.splitlines()
    columns = list(zip(*(line.split(",") for line in lines), strict=True))[1:]
    totals = ",".join([label, *(f"{sum(map(float, column)):g}" for column in columns)])
    return "\n".join([header, totals, *lines])


def repacked(name, part, change):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(SHEETS / name) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each.endswith(part) else old.read(each))
    return packed.getvalue()


@pytest.mark.parametrize(
    "case", json.loads((SHEETS / "index.json").read_text()), ids=lambda case: case["sheet"]
)
def test_a_sheet_scores_as_its_clean_twin_or_its_doubt_is_named(score, case):
    game, content = case["game"], (SHEETS / case["sheet"]).read_bytes()
    if case["right"] == "same":
        assert score(game, content) == score(game, (SHEETS / case["clean"]).read_bytes())
    else:
        with pytest.raises(api.Refusal, match=CAUSES[case["sheet"]]):
            score(game, content)


@pytest.mark.parametrize("game", CLEAN)
def test_every_game_takes_every_layout(score, game):
    clean = CLEAN[game]
    for sheet in (
        turned(clean),
        "Saturday\n\n," + turned(clean).partition(",")[2],
        turned(with_totals(clean, "Total")),
        with_totals(clean, "Grand total"),
        with_totals(clean, "Gran totale"),
        with_totals(clean, "Tot."),
        with_totals(clean, ""),
        clean + "\nPlayed at Ben's place, rematch on Friday\nWinner:,Ada\n",
        clean.replace("\n", "\nFirst half,,\n", 1),
        clean.replace(",0\n", ", - \n"),
    ):
        assert score(game, sheet) == score(game, clean), sheet


def test_a_total_under_any_name_is_known_by_its_figures(score):
    clean = CLEAN["one-more-barrel"]
    assert score("one-more-barrel", with_totals(clean, "Razem")) == score("one-more-barrel", clean)


@pytest.mark.parametrize("name", ["Max", "Massimo"])
def test_a_player_named_like_a_maximum_counts_in_the_total(score, name):
    clean = CLEAN["one-more-barrel"] + f"{name},9,2,0,0,1,1\n"
    assert score("one-more-barrel", with_totals(clean, "Razem")) == score("one-more-barrel", clean)


@pytest.mark.parametrize("labels", [("Max", "Min"), ("Massimo", "Minimo")])
def test_rows_of_the_highest_and_lowest_figures_are_skipped(score, labels):
    sheet = clean = CLEAN["one-more-barrel"]
    columns = list(zip(*(line.split(",") for line in clean.splitlines()[1:]), strict=True))[1:]
    for label, extreme in zip(labels, (max, min), strict=True):
        sheet += ",".join([label, *(extreme(column, key=float) for column in columns)]) + "\n"
    assert score("one-more-barrel", sheet) == score("one-more-barrel", clean)


@pytest.mark.parametrize("name", ["Max", "Massimo", "All Stars", "Total"])
def test_a_player_is_not_taken_for_a_total_by_name_alone(score, name):
    ranking = score("one-more-barrel", CLEAN["one-more-barrel"] + f"{name},90,2,0,0,1,1")["ranking"]
    assert ranking[0]["player"] == name


@pytest.mark.parametrize(
    ("game", "more", "cause"),
    [
        ("one-more-barrel", "Total,33,4,11,13,4,6", "Row 5, .*“Total” does not add up"),
        ("one-more-barrel", "Di,3,,,,,", "Row 5, column “barrels”: the value is missing"),
        ("twilight-struggle", "\nChille,2,", "Row 12, .*“Chille” is unknown"),
        ("twilight-struggle", "\nChile,two,", "Row 12, .*“two” is not a number"),
        ("twilight-struggle", "Chile;2;0", "Row 11, .*“Chile;2;0” is unknown"),
        ("twilight-struggle", ",2,1", "Row 11, column “country”: the value is missing"),
    ],
)
def test_a_doubtful_row_is_never_dropped_in_silence(score, game, more, cause):
    with pytest.raises(api.Refusal, match=cause):
        score(game, CLEAN[game] + more)


def test_a_fault_in_a_sheet_of_columns_is_given_its_real_place(score):
    with pytest.raises(
        api.Refusal, match=r"Row 3 \(“territories”\), column 4: “x” is not a number"
    ):
        score("defcon", turned(CLEAN["defcon"].replace("9,7", "9,x")))


@pytest.mark.parametrize(
    ("cash", "read"),
    [
        (("10.500", "4.5", "20"), [10.5, 4.5, 20]),
        (("1.200", '"4,5"', "20"), [1200, 4.5, 20]),
        (('"1,000"', "950", "20"), [1000, 950, 20]),
        (("10.000", "4.000", "0"), [10, 4, 0]),
        (("１０．５", "4", "0"), [10.5, 4, 0]),
        (("$ (5.00)", "-$4", "20 €"), [-5, -4, 20]),
    ],
)
def test_the_rest_of_the_sheet_settles_a_figure_with_two_readings(score, cash, read):
    lines = "".join(f"{n},{own},0,0,0,0,0\n" for n, own in zip("ABC", cash, strict=True))
    ranking = score("one-more-barrel", BARREL + lines)["ranking"]
    assert [row["cash"] for row in sorted(ranking, key=lambda row: row["player"])] == read


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz Paweł Małgorzata"),
        pytest.param(
            "cp1250",
            "Staś Ada Ben",
            marks=pytest.mark.xfail(strict=True, reason="one letter does not show the encoding"),
        ),
        ("cp1250", "Jiří Tomáš Zdeněk"),
        ("cp1251", "Иван Ольга Дмитрий"),
        ("cp1251", "Иван Ada Ben"),
        ("cp1252", "Agnès Hélène Jérôme"),
        ("cp1252", "Niccolò Søren João"),
        ("utf-8", "小明 Ольга Zoé"),
    ],
)
def test_names_keep_their_letters(score, encoding, names):
    lines = "".join(f"{name},1,0,0,0,0,0\n" for name in names.split())
    ranking = score("one-more-barrel", (BARREL + lines).encode(encoding))["ranking"]
    assert [row["player"] for row in ranking] == names.split()


def test_unpaid_aggression_is_taken_off_the_reputation(score):
    sheet = (
        "power,reputation,territories,capitals,unpaid aggression\namerica,6,8,1,2\neurasia,5,8,1,"
    )
    assert [row["score"] for row in score("defcon", sheet)["ranking"]] == [27, 23]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 21 * 2**20, "over the limit of 20 MB"),
        (lambda xml: xml.replace(b'r="D5"', b'r="XFD1048576"'), "reaches row 1048576"),
        (lambda xml: xml[:-300], "may be damaged"),
    ],
)
def test_a_workbook_that_is_too_large_or_damaged_is_refused(score, change, cause):
    with pytest.raises(api.Refusal, match=cause):
        score("defcon", repacked("excel-workbook.xlsx", "sheet1.xml", change))


def test_an_old_workbook_is_read_from_the_sheet_that_holds_the_scores(score):
    content = (SHEETS / "old-workbook-with-a-cover-sheet.xls").read_bytes()
    assert score("defcon", content) == score("defcon", CLEAN["defcon"])


def test_a_workbook_of_two_games_is_refused_with_their_names(score):
    with pytest.raises(api.Refusal, match="“May” and “June”"):
        score("defcon", (SHEETS / "two-games.xls").read_bytes())


def test_a_value_far_down_a_calc_workbook_is_refused_before_it_fills_the_memory(score):
    far = (
        b'<table:table-row table:number-rows-repeated="900000"><table:table-cell '
        b'table:number-columns-repeated="5" office:value-type="float" office:value="1"/>'
        b"</table:table-row></table:table>"
    )
    name = "calc-workbook-with-title-and-formula.ods"
    content = repacked(name, "content.xml", lambda xml: xml.replace(b"</table:table>", far))
    with pytest.raises(api.Refusal, match="reaches row 1948576 and column 7"):
        score("one-more-barrel", content)
