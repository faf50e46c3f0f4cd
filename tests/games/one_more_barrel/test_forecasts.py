"""What is worked out only to be shown: the next price, a battle's odds and the map's layout."""

from fractions import Fraction

import pytest

from companion.games.one_more_barrel import forecasts
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.map_layout import schematic
from companion.games.one_more_barrel.rules import battles, geography, rebels
from tests.games.one_more_barrel.evening import evening
from tests.games.one_more_barrel.table import ADA, FULL_BOX, english


def test_the_forecast_counts_this_turns_pacifism_in_the_speculation(table):
    table.set(price_space=4, government_oil=35)
    table.give(ADA, pacifism=5, border_troops=5)
    prices = [english(forecasts.next_price(table.state, sellers)) for sellers in range(5)]
    assert prices == ["$4", "$3.50", "$2", "$2", "≤$1"]
    assert forecasts.pacifism_ahead(table.state, ADA) == 7
    assert list(map(english, forecasts.share_values(table.state))) == ["$27.50", "$20", "$12.50"]


def test_a_battles_odds_are_exact_or_not_given():
    odds = battles.odds(FULL_BOX, 1, 1)
    assert odds == {
        (1, 1): Fraction(1, 36),
        (1, 0): Fraction(5, 36),
        (0, 1): Fraction(5, 36),
        (0, 0): Fraction(25, 36),
    }
    assert battles.odds({"battle.1:1.1": 0}, 1, 1) is None


@pytest.mark.parametrize("across", [4, 5])
def test_the_schematic_has_the_border_below_the_east_right_and_neighbours_near(across):
    state = GAME.start(evening()[0])
    at = schematic(state, across)
    assert {at[name][1] for name in geography.touching(state, "border")} == {0}
    assert min(at[name][0] for name in rebels.eastern(state)) >= across - 2
    assert len(set(at.values())) == 18
    inland = [[at[name] for name in pair] for pair in state.neighbours if "border" not in pair]
    assert max(max(abs(x - a), abs(y - b)) for (x, y), (a, b) in inland) <= 2
