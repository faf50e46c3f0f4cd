"""What the owner reads off the board: how it is typed, checked and kept."""

import pytest

from companion.engine.errors import Impossible, Unreadable
from companion.engine.referee import Referee
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.box import tables
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.table import ADA, Table, english


def test_a_region_must_be_numbered_before_it_is_entered():
    table = Table(facts={"purchases.1": 10, "moves.1": 3})
    landing = m.Buy(player=ADA, column=1, purchases=[m.Purchase(to="North", troops=1)])
    with pytest.raises(Impossible, match="North: oil production"):
        table.play(landing)


def test_a_region_in_play_keeps_its_numbers(table):
    table.region("Basra", ADA)
    with pytest.raises(Impossible, match="in play"):
        table.play(m.BoxFacts(facts={"production.Basra": None}))


def test_a_new_game_copies_only_the_remembered_facts_that_it_can_read():
    assert box.usable({"price.1": "1.5", "crash.1": 9, "later": 1, "cash.1": [2]}) == {
        "price.1": "1.5"
    }


@pytest.mark.parametrize(
    ("facts", "falls"),
    [
        ({"price.2": "0.75"}, True),
        ({"price.2": 9}, True),
        ({"contracts.1": 7}, True),
        ({"price.2": 1}, False),
        ({"price.2": None, "price.9": "none"}, False),
    ],
)
def test_a_track_that_would_fall_on_the_way_up_is_queried(table, facts, falls):
    assert table.objections(m.BoxFacts(facts=facts)) == ["track_falls"] * falls


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"price.3": "none"}, {"price.5": 2}),
        ({"contracts.2": "none"}, {"contracts.3": 9}),
        ({"battle.1:1.4": 2}, {"battle.2:1.4": 1}),
        ({"battle.1:3.4": 2}, {"battle.1:2.4": 1}),
        ({"market.5.1": 0}, {"market.5.2": 1}),
        ({"market.3.2": "crash"}, {"market.3.3": -1}),
    ],
)
def test_of_two_facts_that_disagree_the_second_is_queried(one, other):
    for first, second in ((one, other), (other, one)):
        assert Table(facts=first).objections(m.BoxFacts(facts=second)) == ["facts_disagree"]


def test_another_die_or_number_of_players_is_another_line_of_its_table():
    table = Table(facts={"battle.1:1.4": 2, "market.5.1": -1})
    assert table.objections(m.BoxFacts(facts={"battle.2:1.1": 0, "market.3.2": 0})) == []


@pytest.mark.parametrize(
    "facts", [{"cash.1": 3}, {"purchases.2": 7}, {"market.4.1": 1}, {"production.Bagdad": 4}]
)
def test_a_fact_that_differs_from_the_rulebook_is_queried(facts):
    assert Table(facts={}).objections(m.BoxFacts(facts=facts)) == ["against_the_book"]


def test_the_rulebooks_numbers_for_a_region_hold_without_being_typed():
    table = Table(facts={})
    table.play(m.CorrectRegion(region="Bassora", holder=ADA, name="South"))
    assert table.state.output(table["South"]) == (3, 4)


def test_the_page_of_facts_shows_a_track_up_to_the_last_space_that_can_be_entered():
    prices = tables.tables({"price.200": 9})[0]
    assert [fact.key for _, row in prices.rows for fact in row if fact][-1] == "price.200"


@pytest.mark.parametrize("typed", ["1 1.50 2", "1, 1,5, $2 End", " 1 $; 1,50 $; 2 $ "])
def test_a_track_is_read_from_one_row_however_it_is_typed(typed):
    assert list(tables.read_track("price", 1, typed).values()) == [1, "1.5", 2, "none"]


def test_a_record_may_write_a_price_with_its_cents():
    assert m.BoxFacts(facts={"price.2": "1.50"}).facts == {"price.2": "1.5"}
    with pytest.raises(Unreadable, match="two decimal places"):
        m.BoxFacts(facts={"price.2": "1.234"})


def test_undo_names_what_the_table_did_and_not_a_figure_asked_on_the_way():
    referee = Referee(GAME, GAME.read_setup({"order": ["red", "blue", "green"]}))
    referee.play(m.BoxFacts(facts={"price.2": 2}))
    assert english(referee.undo_label) == "Read off the board"
    referee.play(m.BoxFacts(facts={"price.3": 3}), m.Lighten())
    assert referee.undo_label == GAME.describe(referee.entries[-1].before, m.Lighten())
