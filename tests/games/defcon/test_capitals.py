"""A capital stays on its territory, whatever a move says or leaves out."""

import pytest

from companion.games.defcon.components import Nobody
from tests.games.defcon.table import (
    AMERICA,
    EURASIA,
    Table,
    attack,
    battle,
    card,
    land,
    missile,
    move,
)

ITS_SITE = land(AMERICA, EURASIA)


def captured(rules=2):
    table = Table("conflict", (AMERICA, EURASIA), rules).arm(EURASIA)
    table.play(attack(AMERICA, land(EURASIA, EURASIA, EURASIA)))
    return table


@pytest.mark.parametrize(("rules", "holder"), [(2, EURASIA), (1, AMERICA)])
def test_a_capital_is_retaken_with_the_only_land_that_it_can_be_on(rules, holder):
    table = captured(rules)
    table.play(attack(EURASIA, ITS_SITE))
    assert table.state.capitals[EURASIA].holder is holder


def test_a_capital_left_out_still_rolls_its_dice():
    table = captured()
    table.play(battle(EURASIA, ITS_SITE, 3, 1))
    assert table.state.battle.fight.defence_dice == 3


def test_a_capital_that_may_be_on_another_territory_stays():
    table = captured()
    table.play(attack(AMERICA, EURASIA, chained=True), attack(EURASIA, ITS_SITE))
    assert table.state.capitals[EURASIA].holder is AMERICA


def test_a_nuked_captured_capital_is_a_trophy_and_cannot_be_retaken():
    table = captured()
    table.play(missile(EURASIA, "nuclear", ITS_SITE), move("pass", AMERICA))
    assert table.state.capitals[EURASIA].trophy
    table.cannot(attack(EURASIA, land(AMERICA, None, EURASIA)), "not on that land")


def test_peacekeeping_takes_the_capital_from_the_occupier():
    table = captured()
    table.play(card(EURASIA, "peacekeeping", target=ITS_SITE))
    assert table.state.capitals[EURASIA].holder is Nobody.NEUTRAL


@pytest.mark.parametrize(
    "target", [land(AMERICA, AMERICA, EURASIA), land(AMERICA, EURASIA, EURASIA, AMERICA)]
)
def test_a_capital_is_not_on_land_of_another_colour(target):
    table = captured()
    for taking in (
        attack(EURASIA, target),
        missile(EURASIA, "nuclear", target),
        card(EURASIA, "ultimatum", target=target, result="accepted"),
    ):
        assert table.objections(taking) == ["capital_elsewhere"]


def test_a_transfer_lets_two_capitals_share_a_territory():
    table = captured()
    transfer = card(AMERICA, "government_transfer", capital=EURASIA, colour=EURASIA)
    assert table.objections(transfer) == ["nowhere"]
    table.play(card(AMERICA, "government_transfer", capital=AMERICA, colour=EURASIA))
    table.play(attack(EURASIA, ITS_SITE))
    assert table.state.capitals_of(EURASIA) == (AMERICA, EURASIA)
