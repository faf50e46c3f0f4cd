import pytest

from companion.engine.errors import Impossible, Unreadable
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.table import ADA, BEN, CY, english


def test_a_lone_army_with_nobody_to_fight_holds_its_region(table):
    table.play(m.CorrectRegion(region="North", troops={ADA: 2}))
    assert table.state.regions["North"].holder is ADA
    with pytest.raises(Impossible, match="need a holder"):
        table.play(m.CorrectRegion(region="East", troops={ADA: 1, BEN: 1}))


def test_a_region_can_be_set_whole_and_renamed(table):
    fields = {"holder": BEN, "troops": {BEN: 2}, "oil": 1, "buildings": ["tank"], "name": "Bassora"}
    table.give(ADA, rebel_strength=1, rebel_region="Basra")
    table.play(m.CorrectRegion(region="Basra", **fields))
    assert [(r.name, r.army, r.storage) for r in table.state.held_by(BEN)] == [("Bassora", 2, 4)]
    assert table.state.output(table["Bassora"]) == (3, 4)
    assert table[ADA].rebel_region == "Bassora"
    assert not any(fact.on_board for fact in table.consequences)


def test_cash_recounted_after_the_end_changes_the_winner(table):
    table.play(m.EndGame())
    assert GAME.result(table.state).winners[0].player == "Di"
    table.play(m.CorrectPlayer(player=BEN, money="12.01"))
    assert GAME.result(table.state).winners[0].player == "Ben"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"move": "box_facts", "facts": {"price.x": 1}}, "unknown"),
        ({"move": "box_facts", "facts": {"market.3.4": 1}}, "unknown"),
        ({"move": "box_facts", "facts": {"crash.1": 4}}, "outside 0 to 3"),
        ({"move": "box_facts", "facts": {"price.1": 1.5}}, "price.1"),
        ({"move": "give", "player": "red", "to": "blue", "money": "0.001"}, "money"),
        ({"move": "give", "player": "red", "to": "blue", "money": "NaN"}, "money"),
        ({"move": "reinforce", "region": "border", "die": 1}, "region’s name"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(move, cause):
    with pytest.raises(Unreadable, match=cause):
        GAME.read_move(move)


@pytest.mark.parametrize("order", [["red", "blue"], ["red", "blue", "red"]])
def test_a_game_needs_three_different_players(order):
    with pytest.raises(Unreadable):
        GAME.read_setup({"order": order})


def test_the_log_says_what_a_move_came_to(table):
    def headline(move):
        return english(GAME.describe(table.state, move))

    assert headline(m.Produce(player=ADA)) == "Ada produces nothing"
    table.play(m.CorrectPlayer(player=ADA, name="Ann"))
    assert table.told == ["Ada is now called Ann"]
    table.set(battle=m.Battle(region="Basra", player_die=1, local_die=1))
    assert headline(m.BoxFacts(facts={"battle.1:1.1": 0})) == "Outcome of the battle in Basra"


def test_a_game_is_joined_between_two_actions(table):
    pawns = [m.Pawn(action="cash", column=1, player=ADA)]
    table.play(m.CorrectTable(taken=pawns, actions={ADA: 1, BEN: 1}, taxed=[BEN]))
    assert table.prompt.seat is CY
    assert table.objections(m.Cash(player=CY, column=1)) == ["space_taken"]
    assert "taxed_twice" in table.objections(m.Tax(player=BEN))


def test_a_game_is_joined_during_the_checks(table):
    for name in ("Basra", "East"):
        table.region(name, troops={ADA: 2}, local_army=2)
    table.play(m.CorrectTable(turn=6, stage="battles", fought=["Basra"]))
    assert table.state.unfought == ["East"]
    table.play(m.CorrectTable(stage="rebels", done=[ADA, BEN]))
    assert (table.prompt.kind, table.prompt.seat) == ("rebels", CY)
    pawns = [m.Pawn(action="order", column=1, player=CY)]
    table.play(m.CorrectTable(stage="order", taken=pawns), m.NextTurn())
    assert (table.state.turn, table.prompt.seat) == (7, CY)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"stage": "rebels"}, "no rebels"),
        ({"stage": "over"}, "that step"),
        ({"actions": {ADA: 3}}, "two actions"),
        ({"done": ["purple"]}, "not in this game"),
        ({"taken": [{"action": "cash", "column": 1, "player": ADA}] * 2}, "one pawn"),
    ],
)
def test_a_turn_cannot_be_set_where_it_never_stands(table, fields, cause):
    with pytest.raises(Impossible, match=cause):
        table.play(m.CorrectTable(**fields))


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (m.CorrectRegion(region="East", buildings=["police"] * 2), "second_building"),
        (m.CorrectRegion(region="East", buildings=["tank"] * 4), "region_full"),
        (m.CorrectTable(price_space=10), "track_ends"),
    ],
)
def test_a_correction_that_no_board_could_show_is_queried(table, move, code):
    assert table.objections(move) == [code]
