from argparse import Namespace
from decimal import Decimal

import pytest

from companion.engine.errors import Unreadable
from companion.engine.sheets import Row
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel import scorekeeping
from companion.games.one_more_barrel.components import Stage
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import final_count
from tests.games.one_more_barrel.table import ADA, english


def score(*lines, price="2.5", government="35"):
    columns = [column.id for column in scorekeeping.COLUMNS]
    cells = (dict(zip(columns, line.split(";"), strict=True)) for line in lines)
    rows = [Row(number, row, {}) for number, row in enumerate(cells, 2)]
    return scorekeeping.SCORE.run(Namespace(oil_price=price, government_oil=government), rows)


def ranking(report, *fields):
    return [tuple(line[field] for field in fields) for line in report.data["ranking"]]


@pytest.mark.parametrize(
    ("barrels", "standings", "shares"),
    [
        (35, [9, 8, 7, 6], [11, 8, 5, 0]),
        (35, [9, 9, 7], [9, 9, 5]),
        (50, [9, 8, 7], [16, 12, 8]),
        (50, [9, 9, 7], [14, 14, 8]),
        (35, [9, 8, 7, 7], [11, 8, 2, 2]),
        (35, [1, 1, 1, 1, 1], [4] * 5),
        (0, [3, 2, 1], [0, 0, 0]),
    ],
)
def test_the_governments_oil_is_shared_out_rounding_down(barrels, standings, shares):
    assert [share for _, share in final_count.share_out(barrels, standings)] == shares


def test_the_final_count_adds_cash_oil_and_contracts_less_ten_fines():
    report = score("Ada;10,5;3;12;7;3;0", "Ben;4;0;0;3;2;2", "Cy;0;1;0;15;0;7")
    assert ranking(report, "player", "place", "money", "government_barrels") == [
        ("Ada", 1, Decimal("27.5"), 11),
        ("Ben", 2, Decimal(19), 6),
        ("Cy", 3, Decimal("-132.5"), 6),
    ]
    said = [english(line).strip() for line in report.lines]
    assert "Oil: (3 owned + 11 from the government) × $2.50 → $35" in said
    assert "Pacifism 7: 10 × the fine of $3 → −$30" in said


def test_money_is_exact_so_a_tenth_three_times_ties_with_thirty_cents():
    lines = ("Ada;0;3;0;0;0;0", "Ben;0.3;0;0;0;0;0", "Cy;0;0;0;0;0;0")
    assert ranking(score(*lines, price="0.1", government="0"), "place") == [(1,), (1,), (3,)]


def test_ties_go_to_contracts_and_then_to_regions():
    report = score("Ada;9;0;1;0;5;0", "Ben;5;0;5;0;1;0", "Cy;5;0;5;0;2;0", government="0")
    assert ranking(report, "player", "place") == [("Cy", 1), ("Ben", 2), ("Ada", 3)]
    assert english(report.lines[-1]) == "Level on money and contracts, Cy wins on regions."


@pytest.mark.parametrize(
    ("line", "options", "cause"),
    [
        ("Cy;1;0;0;16;0;0", {}, "Row 4, column “pacifism”: 16 is outside 0 to 15"),
        ("Cy;lots;0;0;0;0;0", {}, "“cash”: “lots” is not a number"),
        ("Cy;1;1.5;0;0;0;0", {}, "not a whole number"),
        ("ADA;1;0;0;0;0;0", {}, "already on row 2"),
        ("Cy;1;0;0;0;0;0", {"price": "nan"}, "--oil-price: “nan” is not a number"),
        ("Cy;1;0;0;0;0;0", {"government": "-1"}, "--government-oil: -1 is outside"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_place_and_the_cause(line, options, cause):
    with pytest.raises(Unreadable, match=cause):
        score("Ada;1;0;0;0;0;0", "Ben;1;0;0;0;0;0", line, **options)


@pytest.mark.parametrize("players", [2, 7])
def test_a_sheet_has_three_to_five_players(players):
    with pytest.raises(Unreadable, match=f"3 to 5 players, not {players}"):
        score(*(f"Player {n};1;0;0;0;0;0" for n in range(players)))


def test_a_recorded_game_also_sells_the_oil_left_on_the_board(table):
    table.give(ADA, oil=2, contracts=2, pacifism=4)
    table.region("East", ADA, oil=1)
    table.set(government_oil=35, price_space=3)
    table.at(Stage.ORDER, turn=12)
    table.play(m.NextTurn())
    assert GAME.scores(table.state)["orange"] == 10 + (2 + 1 + 11) * 2 + 6 - 10
    assert not GAME.result(table.state).cut_short


def test_the_share_out_says_why_its_shares_pass_two_thirds():
    assert english(final_count.share_out_words(35)) == (
        "Two thirds of the government’s 35 barrels is 23. First place gets half of that (11), "
        "third a quarter (5), and second their average (8)."
    )
