"""What the log, the hints and "move on the board" tell the table."""

from companion.engine import changes
from companion.games.defcon.components import Item
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import initiative, investment
from tests.games.defcon.table import (
    AMERICA,
    EURASIA,
    Table,
    battle,
    buy,
    card,
    english,
    hits,
    missile,
    move,
    sabotage,
)


def to_move(table):
    return [english(words) for words in changes.on_the_board(table.last_gesture)]


def test_the_first_order_claims_no_roll_that_nobody_may_have_made():
    table = Table()
    assert all(
        "the opening order stands" in english(why) for _, why in initiative.explain(table.state)
    )
    table.end_round()
    assert all("order stands" in english(why) for _, why in initiative.explain(table.state))


def test_an_exchange_names_both_sides():
    table = Table("conflict")
    table.play(battle(AMERICA, EURASIA, 3, 3))
    assert english(GAME.describe(table.state, hits(AMERICA, 2, 1))) == (
        "America against Eurasia: 2 hits to 1"
    )
    rolled = hits(AMERICA, 1, 0).model_copy(update={"attacker_faces": (6, 1, 2)})
    assert english(GAME.describe(table.state, rolled)).endswith("(app dice: 6 1 2 / –)")


def test_matching_the_board_asks_for_nothing_to_be_moved_on_it():
    table = Table().give(AMERICA, reputation=2)
    assert "America: reputation 6 → 2" in table.told()
    assert to_move(table) == []


def test_a_missile_intercepted_late_has_its_damage_put_back():
    table = Table("conflict").arm(AMERICA)
    table.play(missile(AMERICA, "conventional", EURASIA))
    table.play(card(EURASIA, "missile_defence"))
    assert to_move(table) == ["Put the target back as it was before the strike."]


def test_the_log_keeps_what_a_power_left_unspent():
    table = Table("investment")
    table.play(move("done", AMERICA))
    assert table.told() == ["America leaves 24 GDP unspent: it is lost."]
    table.play(buy(EURASIA, troop=12), move("done", EURASIA))
    assert table.told() == []


def test_aid_is_suggested_only_while_it_can_be_afforded():
    table = Table("investment").give(AMERICA, reputation=5)
    assert investment.aid_hint(table.state, AMERICA, {Item.TROOP: 8}) is not None
    assert investment.aid_hint(table.state, AMERICA, {Item.TROOP: 9}) is None


def test_a_replayed_move_lists_only_what_it_now_does_differently():
    table = Table("conflict").arm(AMERICA)
    table.play(sabotage(AMERICA, EURASIA))
    scandal = card(AMERICA, "chemical_scandal", EURASIA)
    amendment = table.propose(len(table.entries) - 1, 0, [scandal])
    assert [english(line) for line in changes.later_moves(GAME, amendment)] == [
        "America sabotages Eurasia: Eurasia: reputation 4 → 3 (sabotage)"
    ]
