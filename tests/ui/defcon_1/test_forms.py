import pytest

from companion.engine.text import say
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.components.pieces import SHORT, UNITS
from companion.games.defcon_1.rules import income
from companion.games.defcon_1.setup import MODES
from tests.games.defcon_1.table import AA, BOX, FR, NAM, WP, Table
from tests.ui.defcon_1.test_window import new_game, sit
from ui.games.defcon_1.form import Form


def test_an_area_may_yield_the_same_icon_twice(app):
    sit(app, Table("naval"))
    app.click("Oil", within="It yields")
    app.click("Oil ×2")
    assert app.sees("Oil income 2 → 4")
    app.click("Oil", within="It yields")
    app.click("Oil", within="It yields")
    app.key("Return")
    assert income.income(app.state, AA, "oil") == 3


def test_a_factory_is_opened_in_an_unstable_area(app):
    table = Table()
    table.give(AA, unstable=(m.Unrest(yields=("oil",)),))
    sit(app, table)
    app.key("F")
    app.click("Oil (I)")
    app.key("Return")
    assert app.state.blocs[AA].unstable == (m.Unrest(yields=("oil", "factory")),)


def test_the_pirates_are_asked_about_once_they_exist(app):
    sit(app, Table("naval", defcon=4))
    app.key("O")
    assert not app.sees("The pirates are in it")
    app.table.play(m.CorrectBloc(bloc=NAM, technologies={"piracy": "developed"}))
    app.settle()
    app.click("The pirates are in it")
    app.key("Return", "P", "N")
    app.click("The attacked sea yields oil")
    app.click("The pirates are in it")
    app.key("Return")
    assert (app.state.count(AA, "pirated"), income.income(app.state, AA, "oil")) == (0, 2)


def test_a_bombing_costs_one_oil_and_is_held_to_the_ships_strength(app):
    sit(app, Table("naval"))
    app.key("B")
    app.choose("It destroys", "Mechanized corps")
    assert app.sees("bombs a total strength of 1 at most")
    app.click("Carrier", within="Ship")
    app.key("Return")
    assert app.state.count(AA, "oil") == 4


def test_an_upgrade_costs_oil_and_research(app):
    sit(app, Table("production"))
    app.key("G")
    app.click("Mechanized corps")
    app.key("Return")
    assert [app.state.count(AA, each) for each in ("oil", "research")] == [4, 4]


def test_the_next_bloc_inherits_no_answer(app):
    sit(app, Table("coups"))
    app.click("Oil", within="It yields")
    app.click("France", within="Contested by")
    app.fill("Opponent's bid", 2)
    app.key("P", "Return")
    assert app.table.entries[-1].move == m.Coup(bloc=WP, area=m.Area())


def test_a_pause_builds_the_next_phases_form_out_of_sight(app, qtbot):
    sit(app, Table())
    qtbot.waitUntil(lambda: len(app.board.findChildren(Form)) > 1)
    assert [form.kind for form in app.shown(Form)] == ["develop"]
    app.key("Shift+P", "Return")
    assert app.table.entries[-1].move == m.Coup(bloc=AA, area=m.Area())


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_strike_on_three_areas_fits_beside_its_scroll_bar(launch, language):
    app, table = launch(language=language), Table("strikes", WP, defcon=1)
    table.give(WP, "tsar_bomba", silo=1, ssbn=1, aboard=1)
    table.give(AA, "star_wars", silo=1, unstable=(m.Unrest(yields=("oil",)),))
    sit(app, table)
    app.click(SHORT[AA], within=say("Held by"))
    for _ in range(2):
        app.click(say("One more area"))
        assert app.faults() == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_strike_that_barely_fits_stays_clear_of_its_scroll_bar(launch, language):
    app, table = launch(language=language), Table("strikes", WP, defcon=1)
    table.give(WP, "h_bomb", silo=1, aboard=1)
    table.give(FR, silo=1)
    sit(app, table)
    for bloc, unit in zip(table.state.order, UNITS.values(), strict=False):
        app.click(SHORT[bloc], within=say("Held by"))
        app.click(say("Oil"), within=say("It yields"))
        app.choose(say("Unit there"), unit)
        assert app.faults() == [], bloc


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
def test_every_mode_plays_a_turn(app, mode):
    new_game(app)
    app.click(MODES[mode].name)
    app.click("Start the game")
    app.table.play(m.BoxFacts(box=BOX))
    app.settle()
    while app.state.turn == 1 or not app.state.phase:
        played = len(app.table.entries)
        assert app.faults() == []
        if app.state.step in ("coups", "naval"):
            app.key("Return")
        app.key("P" if app.state.phase else "Return")
        assert len(app.table.entries) > played
    assert (app.state.setup.mode, app.state.step) == (mode, "research")


def test_a_correction_past_a_moves_limit_is_refused_in_words(app):
    table = Table()
    table.give(AA, unstable=(m.Unrest(),) * 60)
    sit(app, table)
    app.key("Ctrl+M")
    app.click("Add at II")
    assert app.sees("“unstable”")
    app.key("Return")
    assert len(app.state.blocs[AA].unstable) == 60


def test_a_reward_won_out_of_turn_opens_for_its_owner_who_may_decline_it(app):
    table = Table("coups", AA)
    table.play(m.Mission(bloc=WP, actions=("control", "control")))
    sit(app, table)
    app.click("Oil", within="It yields")
    app.key("Return", "P")
    assert income.income(app.state, WP, "oil") == 3
    assert (app.state.rewards, app.state.active) == ((), AA)


def test_matching_the_board_puts_a_unique_unit_back_in_the_pool(app):
    table = Table("naval", FR)
    table.give(FR, "rdp")
    sit(app, table)
    app.key("Ctrl+M")
    app.choose("13th RDP: where it is", "in the pool")
    app.click("Apply the corrections")
    assert app.state.blocs[FR].elites == {"rdp": "pool"}
