import pytest

from companion.engine.errors import Impossible
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Stage
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.table import ADA, BEN, DI, Table, english


@pytest.fixture
def table():
    table = Table()
    table.at(Stage.SETUP)
    table.play(m.Join())
    return table


def test_joining_a_game_invents_no_cash(table):
    money = GAME.overview(table.state, "orange").standings[0].figures[1]
    assert english(money.value) == "?"
    assert set(GAME.scores(table.state).values()) == {0}
    assert GAME.report(table.state)["uncounted_cash"] == ["orange", "blue", "green", "red"]


def test_cash_that_was_never_counted_covers_purchases_and_fines(table):
    table.give(ADA, pacifism=15, border_troops=3)
    table.play(m.Media(player=ADA, column=1, points=2))
    table.at(Stage.PACIFISM)
    table.play(m.CheckPacifism())
    assert table.prompt.kind == "set_price"
    assert not any(fact.private_to for fact in table.consequences)


def test_cash_is_refereed_once_it_is_counted(table):
    table.play(m.CorrectPlayer(player=ADA, money=0))
    assert table.objections(m.Media(player=ADA, column=1, points=2)) == ["cannot_afford"]


def test_the_final_count_names_those_whose_cash_was_never_counted(table):
    table.play(*(m.CorrectPlayer(player=c, money=5) for c in (ADA, BEN, DI)), m.EndGame())
    assert english(GAME.result(table.state).notes[-1]).startswith("Cash never counted: Cy.")


def test_a_game_is_joined_only_at_its_opening(table):
    with pytest.raises(Impossible, match="already begun"):
        table.play(m.Join())
