from decimal import Decimal
from fractions import Fraction

import pytest

from companion.engine.deciding import Filled, offered
from companion.engine.errors import Impossible, Unreadable
from companion.engine.forms import FormContext
from companion.engine.recalling import ways
from companion.engine.referee import Referee
from companion.games.one_more_barrel import forecasts
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.box import tables
from companion.games.one_more_barrel.components import Stage
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.map_layout import schematic
from companion.games.one_more_barrel.rules import battles, geography, rebels
from tests.games.one_more_barrel.evening import evening
from tests.games.one_more_barrel.playing import ADA, BEN, CY, DI, FULL_BOX, Table, english
from tests.pace.one_more_barrel import HABITS, entries_of, lightened


@pytest.fixture
def light(table):
    table.play(m.Lighten())
    return table


def test_a_setup_that_names_no_level_is_tracked_in_full():
    assert not GAME.start(GAME.read_setup({"order": ["red", "blue", "green"]})).light


def test_one_sheet_makes_every_check_and_says_what_to_pay(light):
    read = m.Reading(troops=6, media=2, pacifism=5)
    light.play(m.Checks(players={ADA: read}, sellers=1, first=[CY]))
    assert (light[ADA].pacifism, light.state.price) == (7, Decimal("1.5"))
    assert (light.state.turn, light.state.order) == (2, (CY, ADA, BEN, DI))
    assert "Ada pays $3 (pacifism fine)" in light.told


def test_oil_is_to_be_collected_from_the_second_turn_since_the_first_produces_none(light):
    collecting = "Each player collects up to 2 barrels, plus 1 per pipeline"
    light.play(m.Checks())
    assert collecting not in light.told
    light.play(m.Checks())
    assert collecting in light.told


def test_a_player_left_off_the_sheet_stands_as_before(light):
    light.play(m.Checks(players={ADA: m.Reading(troops=5)}), m.Checks())
    assert light[ADA].pacifism == 4


def test_a_crash_takes_three_spaces_and_its_die(light):
    light.set(price_space=8)
    light.play(m.Checks(sellers=4, die=5))
    assert light.state.price_space == 3


def test_the_government_gains_oil_only_in_the_third_phase(light):
    assert light.objections(m.Checks(government_barrels=4)) == ["no_government"]
    light.set(turn=9)
    light.play(m.Checks(government_barrels=4), m.Checks(government_barrels=3))
    assert light.state.government_oil == 7
    assert "Each held region produces, or costs 1 influence" in light.told


def test_the_calculators_record_pacifism_and_the_troops_lost(light):
    light.give(ADA, border_troops=4)
    light.set(turn=5)
    light.play(m.Skirmish(player=ADA, troops=3, local_army=3, dice=(1, 4)))
    assert (light[ADA].pacifism, light.state.troops(ADA)) == (2, 2)
    light.play(m.Bombing(victim=ADA, target="troops", present=2, troops=2, dice=(2, 3)))
    assert (light[ADA].pacifism, light.state.troops(ADA)) == (4, 1)


@pytest.mark.parametrize(
    ("dice", "repaired", "pacifism"), [((1, 2), False, 4), ((3, 4), True, 5), ((3, 4), False, 9)]
)
def test_a_bomb_fails_is_repaired_or_costs_the_building(light, dice, repaired, pacifism):
    light.set(turn=5)
    light.give(BEN, pacifism=5)
    light.play(m.Bombing(victim=BEN, target="refinery", troops=6, dice=dice, repaired=repaired))
    assert light[BEN].pacifism == pacifism


def test_lowering_keeps_the_armies_and_then_takes_no_full_move(table):
    table.region("North", ADA, {ADA: 3})
    table.give(ADA, border_troops=2)
    table.play(m.Lighten())
    assert table.state.troops(ADA) == 5
    with pytest.raises(Impossible, match="other level"):
        table.play(m.Tax(player=ADA))


def test_tracking_is_not_lowered_between_two_checks(table):
    table.at(Stage.PRICE)
    with pytest.raises(Impossible, match="checks first"):
        table.play(m.Lighten())


def test_a_light_game_ends_with_the_same_ranking_as_a_full_one():
    full, light = (entries_of(*game)[-1].after for game in (evening(), lightened(*evening())))
    assert HABITS.tracked(GAME.report(light), True) == HABITS.tracked(GAME.report(full), True)
    assert not light.cut_short


@pytest.mark.parametrize("level", [lambda *game: game, lightened], ids=["full", "light"])
def test_phones_alone_can_enter_a_whole_evening(level):
    for entry in entries_of(*level(*evening())):
        phone = FormContext(GAME.actor(entry.move) or ADA)
        assert any(ways(GAME, entry.before, [entry.move], phone)), entry.move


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


@pytest.mark.parametrize("typed", ["1 1.50 2", "1, 1,5, $2 End", " 1 $; 1,50 $; 2 $ "])
def test_a_track_is_read_from_one_row_however_it_is_typed(typed):
    assert list(tables.read_track("price", 1, typed).values()) == [1, "1.5", 2, "none"]


def test_a_slip_in_a_row_is_named_on_the_sheet():
    table = Table(facts={"market.4.0": 1})
    table.play(m.Lighten())
    form = Filled(GAME, table.state, offered(GAME, table.state)[0], {"track": "1 x"}).form
    assert "“x” is not a number" in english(form.parts[-1].text)
    assert not form.leading.ready


def test_a_record_may_write_a_price_with_its_cents():
    assert m.BoxFacts(facts={"price.2": "1.50"}).facts == {"price.2": "1.5"}
    with pytest.raises(Unreadable, match="two decimal places"):
        m.BoxFacts(facts={"price.2": "1.234"})


@pytest.mark.parametrize("across", [4, 5])
def test_the_schematic_has_the_border_below_the_east_right_and_neighbours_near(across):
    state = GAME.start(evening()[0])
    at = schematic(state, across)
    assert {at[name][1] for name in geography.touching(state, "border")} == {0}
    assert min(at[name][0] for name in rebels.eastern(state)) >= across - 2
    assert len(set(at.values())) == 18
    inland = [[at[name] for name in pair] for pair in state.neighbours if "border" not in pair]
    assert max(max(abs(x - a), abs(y - b)) for (x, y), (a, b) in inland) <= 2


def test_undo_names_what_the_table_did_and_not_a_figure_asked_on_the_way():
    referee = Referee(GAME, GAME.read_setup({"order": ["red", "blue", "green"]}))
    referee.play(m.BoxFacts(facts={"price.2": 2}))
    assert english(referee.undo_label) == "Read off the board"
    referee.play(m.BoxFacts(facts={"price.3": 3}), m.Lighten())
    assert referee.undo_label == GAME.describe(referee.entries[-1].before, m.Lighten())
