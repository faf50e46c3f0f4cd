from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Cost, box_of
from companion.games.defcon_1.rules import income
from tests.games.defcon_1.table import AA, BOX, MAP, NAM, PRC, WP, Table
from tests.pace.evening import enter_moves
from tests.ui.defcon_1.positions import sit


def test_one_click_on_the_tree_develops_and_a_double_click_pays_one_step(app):
    sit(app, Table(bloc=WP))
    app.click("ICBM")
    assert app.state.has(WP, "icbm")
    app.double_click("Politburo")
    assert (app.state.count(WP, "research"), [*app.state.blocs[WP].started]) == (3, ["politburo"])


def test_the_tile_under_the_pointer_explains_itself_and_follows_the_game(app):
    sit(app, Table(bloc=WP))
    tile = app.find("Politburo", QAbstractButton)
    QTest.mouseMove(app.window.windowHandle(), QPoint(1, 1))  # it may have been left on this spot
    QTest.mouseMove(app.window.windowHandle(), tile.mapTo(app.window, tile.rect().center()))
    assert tile.toolTip().startswith("Politburo\n1 + 2 R&D\n")
    before = tile.parent().grab(tile.geometry()).toImage()
    app.click("Politburo")
    assert tile.toolTip().startswith("Politburo\n4 R&D to finish\n")
    assert tile.parent().grab(tile.geometry()).toImage() != before


def test_another_blocs_tree_can_be_read_and_plays_nothing(app):
    sit(app, Table())
    before = app.state
    app.click("France · Technologies and special units")
    app.key("Esc")
    assert app.find("Exocet Missiles", QAbstractButton)
    app.click("ICBM")
    assert app.state == before


def test_one_input_passes_every_bloc_before_the_one_that_acts(app):
    sit(app, Table("production"))
    app.click("Pass to: Non-Aligned Movement")
    assert app.state.queue == (NAM, PRC)
    app.key("Shift+P")
    assert (app.state.step, app.state.active) == ("naval", AA)


def test_an_area_is_found_by_typing_its_name(app):
    sit(app, Table("naval", box=MAP))
    app.fill("Area", "con")
    app.key("Return")
    assert income.income(app.state, AA, "uranium") == 2


def test_what_the_level_forbids_is_explained_and_can_be_overruled(app):
    sit(app, Table("naval", box=MAP))
    app.click("Polska")
    assert app.sees("from DEFCON 2 only, and this is DEFCON 5")
    app.key("Return")
    assert app.state.count(AA, "defcon_score") == 0
    app.key("Ctrl+Return")
    assert app.state.count(AA, "defcon_score") == 1


def test_a_missions_free_attack_opens_by_itself(app):
    sit(app, Table("coups", box=MAP))
    app.key("M")
    app.click("Free attack")
    app.key("Return")
    app.click("Congo")
    assert (app.state.count(AA, "oil"), income.income(app.state, AA, "uranium")) == (5, 2)


def test_amending_opens_the_move_filled_in_and_enter_accepts(app):
    sit(app, Table("naval", box=MAP))
    app.click("Congo")
    app.table.amend(len(app.table.entries) - 1)
    app.settle()
    app.click("Cuba")
    assert app.sees("Alliance: Uranium income 2 → 1")
    app.key("Return")
    assert app.table.referee.entries[-1].move.area.name == "Cuba"


def test_a_game_is_lowered_to_light_in_mid_turn_and_goes_on(app):
    sit(app, Table("naval", box=MAP))
    app.click("Congo")
    app.key("Ctrl+K")
    app.type("lower")
    app.key("Return")
    app.key("Return")
    assert app.find("Alliance · Uranium income: +2", QAbstractButton)
    app.click("Pact")
    assert (app.state.light, app.state.count(WP, "defcon_score")) == (True, 1)
    app.key("Return")
    assert (app.state.turn, app.faults()) == (2, [])


def test_an_area_named_in_play_is_one_pick_afterwards_and_is_remembered(app):
    sit(app, Table("naval"))
    app.fill("Name", "Congo")
    for words in ("Neutral", "Uranium", "Grey"):
        app.click(words)
    app.key("Return")
    assert income.income(app.state, AA, "uranium") == 2
    assert box_of(app.table.facts.all()).areas["Congo"].yields == ("uranium",)
    app.key("P")
    app.click("Congo")
    assert [income.income(app.state, bloc, "uranium") for bloc in (AA, WP)] == [1, 2]


def test_a_prerequisite_that_is_typed_for_comes_into_sight(app):
    sit(app, Table(bloc=WP, box=Box(opening=BOX.opening, limits=BOX.limits)))
    cost = Box(costs={f"{WP}.h_bomb": Cost(first=2, second=2, requires="trans_siberian")})
    app.table.play(m.CorrectBloc(bloc=WP, technologies={"trans_siberian": "developed"}))
    app.settle()
    enter_moves(app, [m.BoxFacts(box=cost), m.Develop(bloc=WP, technology="h_bomb")])
    assert [*app.state.blocs[WP].started] == ["h_bomb"]


def test_a_figure_that_is_not_a_number_is_refused_in_place(app):
    sit(app, Table(box=Box(opening=BOX.opening, limits=BOX.limits)))
    app.click("Heavy Units")
    app.type("two")
    app.key("Return")
    assert app.sees("First step: “two” is not a number")
    assert app.table.facts.all() == {}


def test_a_technology_is_found_by_its_name_in_any_language(app):
    sit(app, Table())
    app.fill("Technology", "unità pesanti")
    app.key("Return")
    assert app.state.has(AA, "heavy_units")
