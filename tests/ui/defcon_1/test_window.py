import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollBar, QWidget

from companion.engine.text import say
from companion.engine.translation import languages
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Cost, NamedArea, box_of
from companion.games.defcon_1.components.pieces import BLOCS
from companion.games.defcon_1.decisions.research import tree
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import income
from companion.games.defcon_1.setup import Setup
from companion.games.defcon_1.teaching.course import COURSE
from companion.games.defcon_1.teaching.guide import fire_back
from tests.games.defcon_1.table import AA, BOX, MAP, NAM, PRC, WP, Table
from tests.games.defcon_1.test_evening import evening
from tests.pace.defcon_1 import HABITS
from tests.pace.evening import enter_moves
from tests.ui import sight
from ui.games.defcon_1.board.face import written
from ui.games.defcon_1.board.tiles import Tile
from ui.games.defcon_1.television import WarRoom
from ui.shell.teaching.card_text import CardText
from ui.widgets.forms.view import Name
from ui.widgets.labels import Elided
from ui.widgets.language import tr


def sit(app, table):
    app.start(GAME, table.referee.setup, [entry.move for entry in table.referee.entries])


def new_game(app):
    app.window.pages.new_game(GAME.id)
    app.settle()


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


@pytest.mark.parametrize(
    ("language", "tracking"),
    [
        ("en", "light"),
        ("fr", "light"),
        ("fr", "full"),
        pytest.param("it", "light", marks=pytest.mark.long),
        pytest.param("it", "full", marks=pytest.mark.long),
    ],
)
def test_every_form_and_page_fits_a_small_window(launch, language, tracking):
    app, table = launch(language=language), Table(bloc=WP, defcon=1, box=MAP, tracking=tracking)
    table.give(WP, "kgb", "h_bomb", silo=1, ssbn=1, aboard=1, launcher=1, satellite=1)
    table.play(m.CorrectTable(tecsat=3))
    sit(app, table)
    keys = {"research": "DMV", "coups": "C", "strikes": "K", "naval": "LN"}
    if tracking == "full":
        keys |= {"production": "UGTSX", "naval": "LNOB"}
    for step, letters in keys.items():
        app.table.play(m.CorrectTable(step=step, active=WP))
        app.settle()
        for letter in letters:
            app.key(letter)
            assert app.faults() == [], letter
    app.table.play(m.CorrectTable(step="naval"), m.NextPhase())
    for key in ("Esc", "Ctrl+M", "Ctrl+B"):
        app.key(key)
        assert app.faults() == [], key


def test_the_television_shows_the_tracks_and_every_bloc(qtbot):
    table, room = Table("coups", NAM, defcon=3), WarRoom()
    qtbot.addWidget(room)
    room.set(table.state)
    names = " | ".join(each.accessibleName() for each in room.findChildren(QWidget))
    for words in ("DEFCON 3, space 1", "China · Oil: 5", "Coups · Non-Aligned, China"):
        assert words in names


@pytest.mark.parametrize(("step", "tile"), [("research", "Politburo"), ("naval", "Polska")])
def test_the_television_shows_the_acting_blocs_tree_or_the_map(qtbot, step, tile):
    room = WarRoom()
    qtbot.addWidget(room)
    room.set(Table(step, WP, box=MAP).state)
    shown = [each for each in room.findChildren(QAbstractButton) if each.isVisibleTo(room)]
    assert tile in [each.accessibleName() for each in shown]


@pytest.mark.parametrize("language", languages())
def test_biohazard_shows_both_its_price_and_its_prerequisite(launch, language):
    app = launch(language=language)
    sit(app, Table(bloc=NAM, blocs=(AA, WP, NAM)))
    tile = app.find("Biohazard", Tile)
    assert tile.written()[1] == list(tile.entry.face.lines)
    assert len(tile.entry.face.lines) == 2


@pytest.mark.parametrize("language", languages())
def test_the_television_cuts_neither_a_players_name_nor_an_area_of_a_whole_map(launch, language):
    app, box = launch(language=language), HABITS.at_level(*evening(), False)[0].box
    players = {AA: "Jean-Baptiste", NAM: "Giovanna"}
    sit(app, Table("naval", box=BOX.merged(box), players=players))
    app.window.playing.show_scoreboard()
    app.settle()
    room = app.window.playing.scoreboard.projector.board
    names = room.findChildren(Elided)
    assert [name.text() for name in names if name.sizeHint().width() > name.width()] == []
    lines = [line for tile in room.findChildren(Tile) for part in tile.written() for line in part]
    assert len(lines) > 150
    assert [line for line in lines if "…" in line] == []


def test_a_long_name_takes_a_tiles_spare_line(app):
    sit(app, Table(box=Box(income=BOX.income), blocs=(AA, WP, NAM, PRC), tracking="light"))
    tile = app.find("Anti-Submarine Warfare", QAbstractButton)
    assert tile.written() == (["Anti-Submarine", "Warfare"], [])


def test_areas_are_in_the_readers_order_and_a_cut_name_keeps_what_tells_it_apart(launch):
    app, names = launch(language="it"), ("North Korea", "Polska", "South Korea", "Djibouti")
    sit(app, Table("naval", box=BOX.merged(Box(areas=dict.fromkeys(names, NamedArea())))))
    faces = [tile.entry.face for tile in app.shown(Tile)][1:]
    assert [face.name for face in faces] == [
        "Corea del Nord",
        "Corea del Sud",
        "Djibouti",
        "Polska",
    ]
    assert [written(face, 75, 20)[0][0].split("… ")[1] for face in faces[:2]] == ["Nord", "Sud"]


@pytest.mark.parametrize("language", ["fr", "it"])
def test_the_victory_form_shows_its_heading_and_each_blocs_name_whole(launch, language):
    app = launch(language=language)
    sit(app, Table(bloc=NAM, blocs=(AA, WP, NAM, PRC)))
    app.key("V")
    app.click(say("Rank the other blocs"))
    names = app.shown(Elided, app.board.panel)
    assert len(names) >= 4
    assert [each.text() for each in names if each.sizeHint().width() > each.width()] == []
    assert app.faults() == []


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_no_technology_loses_its_name_or_its_price_at_five_blocs(launch, language):
    app = launch(language=language)
    app.start(GAME, Setup(blocs=tuple(BLOCS), box=BOX), [m.StartTurn()])
    for bloc in BLOCS:
        tiles = app.shown(Tile)
        assert len(tiles) > 15
        for tile in tiles:
            (names, lines), face = tile.written(), tile.entry.face
            assert " ".join(names) == face.name
            assert lines[0].startswith(face.lines[0]), face.name
        app.table.play(m.Done(bloc=bloc))
        app.settle()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("priced", [False, True])
def test_no_tile_cuts_or_drops_its_prerequisite_at_five_blocs(launch, language, priced):
    app, whole = launch(language=language), HABITS.at_level(*evening(), False)[0].box
    box = BOX.merged(whole) if priced else Box(income=BOX.income)
    app.start(GAME, Setup(blocs=tuple(BLOCS), box=box, tracking="light"), [m.StartTurn()])
    assert sum(bool(each.after) for bloc in BLOCS for each in tree(app.state, bloc)) >= 5
    for bloc in BLOCS:
        for tile, branch in zip(app.shown(Tile), tree(app.state, bloc), strict=True):
            words = " ".join(line for part in tile.written() for line in part)
            assert "…" not in words
            assert all(tr(name) in words for name in branch.after), words
            assert branch.figures in words.replace(" ", "")
        app.table.play(m.Done(bloc=bloc))
        app.settle()


@pytest.mark.parametrize("language", languages())
def test_a_first_production_for_five_needs_no_scrolling(launch, language):
    app, table = launch(language=language), Table("production", tracking="light")
    for bloc in BLOCS:
        table.give(bloc, "light_units")
    sit(app, table)
    assert (app.state.turn, len(app.state.playing)) == (1, 5)
    assert app.sees(say("Free units"))
    bars = app.shown(QScrollBar, app.board.panel)
    assert [bar.maximum() for bar in bars] == []


@pytest.mark.parametrize("tracking", ["light", "full"])
def test_the_first_sheet_of_box_facts_names_each_bloc_in_full(app, tracking):
    app.start(GAME, Setup(blocs=(AA, WP, NAM, PRC), tracking=tracking))
    names = [each.findChild(Elided) for each in app.shown(Name)]
    assert "Non-Aligned" in [name.text() for name in names]
    assert [name.text() for name in names if name.sizeHint().width() > name.width()] == []
    assert app.faults() == []


def test_the_guide_starts_at_its_title_when_it_takes_over_from_the_lessons(app):
    sit(app, Table("naval", bloc=WP, tracking="light"))
    app.menu("Learn as you play")
    app.reopen()
    app.click("Continue")
    app.click("Put the lessons away")
    assert app.find("Guide", CardText).verticalScrollBar().value() == 0


def places(app, within):
    chips = app.shown(QAbstractButton, within)
    return {
        chip.accessibleName(): (chip.mapTo(app.window, QPoint()), chip.size()) for chip in chips
    }


@pytest.mark.parametrize("tracking", ["light", "full"])
def test_no_action_moves_when_the_space_race_opens_or_the_money_runs_out(app, tracking):
    sit(app, Table(tracking=tracking))
    offers = app.board.panel.offers
    before = places(app, offers), offers.height()
    assert app.find("Space race", QAbstractButton, offers).property("tone") == "dim"
    app.click("ICBM")
    assert app.find("Space race", QAbstractButton, offers).property("tone") != "dim"
    assert (places(app, offers), offers.height()) == before
    app.table.play(m.CorrectBloc(bloc=AA, counts={"research": 0, "missions": 0}))
    app.settle()
    assert (places(app, offers), offers.height()) == before


def test_the_initiative_chips_stay_put_as_they_are_picked(app):
    table = Table(tracking="light")
    table.end_turn()
    sit(app, table)
    chips = app.board.panel.control("order")
    before = places(app, chips)
    for name in ("China", "Pact", "France", "Pact"):
        app.click(name, within=chips)
        assert places(app, chips) == before
    assert app.sees("Initiative: China › France › Alliance › Pact › Non-Aligned")
    app.key("Return")
    assert app.state.order[:3] == (PRC, "france", AA)


def test_a_table_that_was_set_step_by_step_is_not_listed_again(app):
    app.window.pages.set_up_table(GAME.id)
    app.settle()
    app.key(*["Return"] * len(COURSE.steps_for(5)))
    assert app.sees("The table is set.")
    assert "USA I" not in app.text()
    app.click("People's Republic of China", nth=0)
    assert app.sees("a bunker on the core area")
    assert "USA I" not in app.text()


def test_the_first_turn_shows_the_checklist_only_on_request(app):
    app.start(GAME, Table().referee.setup)
    assert "USA I" not in app.text()
    app.click("Setup checklist")
    assert app.sees("Bunker: USA I")


@pytest.mark.parametrize("language", languages())
def test_a_light_production_says_what_each_bloc_may_build(launch, language):
    app, table = launch(language=language), Table("production", tracking="light")
    table.give(PRC, "heavy_units")
    sit(app, table)
    for words in ("Free units", "Mechanized corps", "Armored army", "Cruiser squadron"):
        assert app.sees(say(words))


@pytest.mark.parametrize("language", languages())
def test_a_card_has_room_for_its_name_beside_the_arrow(launch, language):
    app = launch(language=language)
    sit(app, Table())
    assert app.find(say("Pass to: {bloc}", bloc=BLOCS[NAM]), QAbstractButton)
    names = app.shown(Elided, app.board.cards)
    assert [name.text() for name in names if name.sizeHint().width() > name.width()] == []


def test_a_technology_is_found_by_its_name_in_any_language(app):
    sit(app, Table())
    app.fill("Technology", "unità pesanti")
    app.key("Return")
    assert app.state.has(AA, "heavy_units")


@pytest.mark.parametrize("language", languages())
def test_a_first_game_for_three_cuts_no_tile_short(launch, language):
    app = launch(language=language)
    setup = COURSE.setup_for(3).model_copy(update={"box": Box(income=BOX.income)})
    app.start(GAME, setup, [m.StartTurn()])
    for bloc in setup.blocs:
        lines = [line for tile in app.shown(Tile) for part in tile.written() for line in part]
        assert len(lines) > 15
        assert [line for line in lines if "…" in line] == []
        app.table.play(m.Done(bloc=bloc))
        app.settle()


@pytest.mark.parametrize("language", languages())
def test_the_form_for_firing_back_says_so_whole_and_names_the_target(launch, language):
    app, table = launch(language=language), Table("strikes", WP, defcon=1)
    table.give(WP, "a_bomb", silo=1)
    table.give(AA, "a_bomb", "automatic_response", silo=1)
    table.play(m.Strike(bloc=WP, bomb="a_bomb", hits=(m.Hit(holder=AA),)))
    sit(app, table)
    panel = app.board.panel
    names = app.shown(Elided, panel)
    assert any(each.text().endswith(tr(say("Fire back"))) for each in names)
    assert [each.text() for each in names if each.sizeHint().width() > each.width()] == []
    assert tr(fire_back(app.state)) in [words for words, _ in sight.readable(panel)]
    assert app.faults() == []
