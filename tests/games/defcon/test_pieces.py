"""A piece must be there to be used, and is in one place only."""

import pytest

from companion.engine.errors import Unreadable
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import matching
from companion.games.defcon.rules.battle import suggested_losses
from tests.games.defcon.table import (
    AMERICA,
    EURASIA,
    Table,
    attack,
    battle,
    buy,
    card,
    english,
    hits,
    land,
    missile,
    move,
)


def tracked(phase="conflict", rules=2, **america):
    table = Table(phase, (AMERICA, EURASIA), rules, track_forces=True)
    return table.give(AMERICA, **america).arm(AMERICA)


def cornered(phase="conflict", rules=2, **eurasia):
    """Eurasia has four troops, on its last territory."""
    table = tracked(phase, rules, barracks=3).give(EURASIA, board=4, **eurasia)
    return table.correct(land={AMERICA: {EURASIA: 7}, EURASIA: {EURASIA: 1}})


def test_bombing_needs_a_fortification_or_a_fleet():
    table, bombing = tracked(), missile(AMERICA, "bombing", EURASIA)
    assert table.objections(bombing) == []
    assert table.give(EURASIA, fleets=0).objections(bombing) == ["not_owned"]
    assert table.give(EURASIA, forts=1).objections(bombing) == []


def test_neutral_land_has_nothing_to_bomb():
    table = tracked().correct(land={"neutral": {EURASIA: 1}, EURASIA: {EURASIA: 7}})
    assert table.objections(missile(AMERICA, "bombing", "neutral")) == ["neutral_empty"]


def test_a_fleet_move_needs_a_fleet_which_may_be_new():
    table = tracked("investment", fleets=0)
    assert table.objections(buy(AMERICA, fleet_move=1)) == ["not_owned"]
    assert table.objections(buy(AMERICA, fleet_move=1, fleet=1)) == []


def test_a_last_territory_is_defended_by_every_troop_on_the_board():
    table = cornered()
    assert table.objections(battle(AMERICA, EURASIA, 3, 4)) == []
    for moves in (
        [battle(AMERICA, EURASIA, 3, 3)],
        [missile(AMERICA, "nuclear", EURASIA, troops=3)],
        [card(AMERICA, "ultimatum", EURASIA, result="accepted", troops=3)],
        [attack(AMERICA, EURASIA), move("losses", AMERICA, defenders=3)],
    ):
        assert table.objections(*moves) == ["last_territory"]
    table.play(attack(AMERICA, EURASIA))
    assert suggested_losses(table.state).defenders == 4


@pytest.mark.parametrize(("rules", "left"), [(2, 0), (1, 1)])
def test_a_fortification_does_not_outlive_its_land(rules, left):
    table = cornered(rules=rules, forts=1)
    assert table.objections(battle(AMERICA, EURASIA, 3, 4)) == ["fortified"]
    for moves in (
        [missile(AMERICA, "nuclear", EURASIA)],
        [card(AMERICA, "ultimatum", EURASIA, result="accepted")],
        [attack(AMERICA, EURASIA), move("losses", AMERICA, defenders=4)],
    ):
        assert table.preview(*moves).after.powers[EURASIA].forces.forts == left


def test_fortifications_bought_one_by_one_still_need_a_territory_each():
    table = Table("investment").correct(land={AMERICA: {AMERICA: 1}})
    assert table.objections(*[buy(AMERICA, fortification=1)] * 2) == ["no_room"]


def test_moving_between_territories_needs_two_territories():
    table = cornered("reorganization").turn_of(EURASIA)
    assert table.objections(move("redeploy", EURASIA, between=2)) == ["nowhere"]


def test_no_garrison_stays_on_a_conquest_made_neutral():
    table = tracked(barracks=4)
    table.play(battle(AMERICA, EURASIA, 4, 0))
    table.play(card(EURASIA, "peacekeeping", target=land(AMERICA, EURASIA)))
    assert table.objections(move("garrison", AMERICA, troops=2)) == ["no_garrison"]
    assert not any("conquered land" in english(step) for step in GAME.guide(table.state).steps)


def test_a_fleet_that_retreated_cannot_attack_again_in_that_round():
    def sail(fleets):
        return move("naval_battle", AMERICA, victim=EURASIA, attackers=fleets, defenders=1)

    table = tracked(fleets=2)
    table.play(sail(1), hits(AMERICA, 0, 0), move("retreat", AMERICA))
    assert "withdraw" in english(GAME.guide(table.state).steps[0])
    table.play(move("pass", EURASIA))
    assert table.objections(sail(2)) == ["fleets_retreated"]
    table.play(sail(1), hits(AMERICA, 0, 1))
    again = move("naval_attack", AMERICA, victim=EURASIA)
    assert table.objections(again) == ["fleets_retreated"]
    assert table.end_round().go_to("conflict").objections(again) == []


@pytest.mark.parametrize(
    ("rules", "bought", "barracks", "board"),
    [(2, 2, 3, 8), (2, 3, 3, 9), (2, 4, 3, 10), (1, 2, 1, 10)],
)
def test_troops_given_back_leave_the_place_that_they_were_bought_for(
    rules, bought, barracks, board
):
    table = tracked("investment", rules, barracks=3)
    table.play(buy(AMERICA, 2, troop=bought), move("give_back", AMERICA, items={"troop": 2}))
    assert (table[AMERICA].forces.barracks, table[AMERICA].forces.board) == (barracks, board)


@pytest.mark.parametrize(("lost", "objections"), [(4, ["retreated"]), (5, [])])
def test_dunkirk_does_not_follow_a_held_attack_with_survivors(lost, objections):
    table = tracked(barracks=5)
    table.play(attack(AMERICA, EURASIA, "held"))
    sequel = [move("losses", AMERICA, attackers=lost), card(AMERICA, "dunkirk")]
    assert table.objections(*sequel) == table.objections(*sequel[::-1]) == objections


@pytest.mark.parametrize(("rules", "troops"), [(2, 25), (1, 27)])
def test_conscription_and_dunkirk_do_not_take_the_same_troops_from_the_reserve(rules, troops):
    table = tracked(rules=rules, barracks=17)
    table.play(battle(AMERICA, EURASIA, 3, 3), hits(AMERICA, 0, 3))
    table.play(card(AMERICA, "conscription"), card(AMERICA, "dunkirk"))
    assert table[AMERICA].forces.troops == troops


def test_a_count_past_a_moves_limit_is_shown_but_cannot_be_entered():
    table = tracked("investment").give(AMERICA, nuclear_missiles=100)
    table.play(buy(AMERICA, nuclear_missile=1), overrule=True)
    sheet = matching.sheet(table.state)
    assert sheet.powers[AMERICA].nuclear_missiles == 101
    assert matching.changes(table.state, sheet) == move("correction")
    with pytest.raises(Unreadable, match="Eurasia cannot be given 101"):
        matching.changes(table.state, matching.with_land(sheet, EURASIA, EURASIA, 101))


@pytest.mark.parametrize(("killed", "objections"), [(3, []), (4, ["kills"])])
def test_a_conventional_missile_kills_up_to_three_troops(killed, objections):
    strike = missile(AMERICA, "conventional", EURASIA, troops=killed)
    assert tracked().objections(strike) == objections


@pytest.mark.parametrize(("scored", "objections"), [(2, []), (3, ["too_many_hits"])])
def test_each_die_gives_one_hit_at_most(scored, objections):
    table = tracked(barracks=2)
    assert table.objections(battle(AMERICA, EURASIA, 2, 1), hits(AMERICA, scored, 0)) == objections


@pytest.mark.parametrize(
    ("refused", "words"),
    [
        (missile(AMERICA, "nuclear", EURASIA), "America has no nuclear missile."),
        (move("naval_attack", AMERICA, victim=EURASIA), "Eurasia has no fleet."),
        (battle(AMERICA, EURASIA, 1, 1), "Eurasia has no troops on the board."),
        (card(AMERICA, "submarine_fleet"), "Fleet: the reserve has none left."),
    ],
)
def test_an_objection_says_none_and_not_only_zero(refused, words):
    table = Table("conflict", track_forces=True).give(AMERICA, barracks=1, fleets=4)
    table.give(EURASIA, fleets=0, board=0)
    assert [english(each.text) for each in table.preview(refused).objections] == [words]
