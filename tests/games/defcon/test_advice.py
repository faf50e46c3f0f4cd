"""What is legal but unwise is pointed out exactly when it is so."""

import pytest

from tests.games.defcon.table import (
    AMERICA,
    EURASIA,
    Table,
    attack,
    buy,
    card,
    missile,
    move,
    sabotage,
)


@pytest.mark.parametrize(
    ("aggression", "victim_box", "wasted"),
    [(0, 6, False), (1, 6, False), (2, 6, True), (3, 6, True), (0, 2, False), (1, 2, True)],
)
def test_accidental_strike_is_wasted_once_the_strike_would_add_nothing(
    aggression, victim_box, wasted
):
    table = Table("conflict").arm(AMERICA).give(AMERICA, aggression=aggression)
    table.give(EURASIA, reputation=victim_box)
    strike = missile(AMERICA, "conventional", EURASIA, cards=["accidental_strike"])
    assert ("is wasted" in table.advice(strike)) is wasted
    assert "is wasted" not in table.advice(missile(AMERICA, "conventional", EURASIA))


@pytest.mark.parametrize(("aid", "warning"), [(3, ""), (4, ""), (5, "1 aid is"), (6, "2 aids are")])
def test_only_aid_beyond_the_top_box_is_wasted(aid, warning):
    advice = Table("investment").advice(buy(AMERICA, aid=aid))
    assert advice == (warning and f"{warning} wasted: reputation stops at box 10.")


@pytest.mark.parametrize(("left", "warned"), [(1, False), (2, True)])
def test_leftover_gdp_is_mentioned_once_it_could_buy_something(left, warned):
    table = Table("investment").give(AMERICA, budget=left)
    assert ("unspent" in table.advice(move("done", AMERICA))) is warned


@pytest.mark.parametrize(("irradiated", "warned"), [(11, False), (12, True)])
def test_the_thirteenth_radiation_token_needs_a_stand_in(irradiated, warned):
    table = Table("conflict").arm(AMERICA)
    table.correct(land={"irradiated": {AMERICA: 6, EURASIA: irradiated - 6}})
    assert ("stand-in" in table.advice(missile(AMERICA, "nuclear", EURASIA))) is warned


@pytest.mark.parametrize(("box", "opened"), [(6, False), (5, True), (3, False)])
def test_falling_to_threat_to_peace_opens_a_power_to_free_invasion(box, opened):
    table = Table("conflict").give(EURASIA, reputation=box)
    advice = table.advice(card(AMERICA, "international_court", EURASIA))
    assert ("costs no aggression" in advice) is opened


@pytest.mark.parametrize(
    ("next_move", "uses_turn", "lost"),
    [
        (move("pass", EURASIA), False, True),
        (sabotage(EURASIA, AMERICA), False, False),
        (sabotage(EURASIA, AMERICA), True, True),
        (attack(EURASIA, AMERICA, cards=["airborne_troops"], countered=True), False, False),
    ],
)
def test_unentered_losses_are_recalled_by_the_moves_that_would_drop_them(
    next_move, uses_turn, lost
):
    table = Table("conflict", track_forces=True, sabotage_uses_turn=uses_turn).arm(EURASIA)
    table.give(AMERICA, barracks=3).give(EURASIA, barracks=3).play(attack(AMERICA, EURASIA))
    assert ("losses have not been entered" in table.advice(next_move)) == lost
    table.play(next_move)
    assert (table.preview(move("losses", AMERICA)).impossible is not None) == lost
