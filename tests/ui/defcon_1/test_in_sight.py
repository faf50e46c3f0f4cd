"""In the smallest window and every language, words are whole and controls stay put."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QScrollBar

from companion.engine.text import say
from companion.engine.translation import languages
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, NamedArea
from companion.games.defcon_1.components.pieces import BLOCS
from companion.games.defcon_1.decisions.research import tree
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.setup import Setup
from companion.games.defcon_1.teaching.course import COURSE
from companion.games.defcon_1.teaching.guide import fire_back
from tests.games.defcon_1.evening import evening
from tests.games.defcon_1.table import AA, BOX, MAP, NAM, PRC, WP, Table
from tests.pace.defcon_1 import HABITS
from tests.ui import sight
from tests.ui.defcon_1.positions import sit
from ui.games.defcon_1.board.face import written
from ui.games.defcon_1.board.tiles import Tile
from ui.widgets.forms.view import Name
from ui.widgets.labels import Elided
from ui.widgets.language import tr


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


@pytest.mark.parametrize("language", languages())
def test_biohazard_shows_both_its_price_and_its_prerequisite(launch, language):
    app = launch(language=language)
    sit(app, Table(bloc=NAM, blocs=(AA, WP, NAM)))
    tile = app.find("Biohazard", Tile)
    assert tile.written()[1] == list(tile.entry.face.lines)
    assert len(tile.entry.face.lines) == 2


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
    assert app.find("Space race", QAbstractButton, offers).tone == "dim"
    app.click("ICBM")
    assert app.find("Space race", QAbstractButton, offers).tone != "dim"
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
