from decimal import Decimal

import pytest

from companion.engine.deciding import Filled, offered
from companion.engine.errors import Impossible
from companion.engine.forms import FormContext
from companion.engine.recalling import ways
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Stage
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.evening import evening
from tests.games.one_more_barrel.table import ADA, BEN, CY, DI, Table, english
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


def test_a_slip_in_a_row_is_named_on_the_sheet():
    table = Table(facts={"market.4.0": 1})
    table.play(m.Lighten())
    form = Filled(GAME, table.state, offered(GAME, table.state)[0], {"track": "1 x"}).form
    assert "“x” is not a number" in english(form.parts[-1].text)
    assert not form.leading.ready
