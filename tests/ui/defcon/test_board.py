"""The board's parts, by real clicks and keys."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QAbstractButton

from companion.engine.text import say
from companion.engine.translation import languages
from companion.games.defcon.components import Card, Phase
from companion.games.defcon.moves import Done, LandBattle, Target
from companion.games.defcon.rules import race
from companion.games.defcon.rules.odds import odds
from companion.games.defcon.state import Fight
from tests.ui.defcon.positions import (
    AFRICASIA,
    AMERICA,
    CONFLICT,
    EURASIA,
    INVESTMENT,
    last_move,
    open_at,
    tile,
)
from ui.games.defcon.board.army import squares
from ui.games.defcon.board.powers import PowerCard
from ui.games.defcon.odds.table import OddsTable
from ui.widgets.labels import Elided


def test_a_tile_then_taken_is_an_attack_and_cards_play_when_they_know_enough(app):
    open_at(app, CONFLICT, quick_shop=True)
    cards = app.shown(QAbstractButton, app.board.cards)
    assert all(card.visibleRegion().boundingRect() == card.rect() for card in cards)
    app.click(Card.NOBEL_PRIZE.label)
    app.click(Card.CHEMICAL_SCANDAL.label)
    app.key("3")
    assert [app.state.reputation(power) for power in app.state.order] == [8, 6, 4, 6]
    tile(app, EURASIA, 4)
    assert app.board.consensus.markers[0].reputation == (8, 7)
    app.click("Taken")
    assert app.board.territories.rows[EURASIA][3].holder is AMERICA
    app.click("Everybody passes")
    assert app.state.phase is Phase.REORGANIZATION


def test_tiles_are_reached_by_keyboard_and_cards_found_in_either_language(app):
    open_at(app, CONFLICT)
    app.key("C")
    app.pick("ecovie")
    app.key("Return")
    assert last_move(app).card is Card.ECO_CITY
    app.tab_to("Territories by printed colour")
    app.key("Down", "Right", "Space", "H")
    assert last_move(app).target == Target(holder=EURASIA, colour=EURASIA, tile=2)


def test_a_full_basket_takes_one_input_for_each_kind_of_item(app):
    open_at(app, INVESTMENT)
    app.answer("troop", 8)
    app.key("A", "A", "A", "Shift+A", "Return")
    assert app.state.powers[AMERICA].basket.bought == {"troop": 8, "aid": 2}


def test_a_battle_takes_the_stage_and_its_odds_move(app):
    battle = LandBattle(power=AMERICA, target=Target(holder=EURASIA), attackers=4, defenders=3)
    open_at(app, [*CONFLICT, battle], hit_faces=3)
    assert app.board.stage.isVisible()
    app.key("0", "0", "1", "1")
    assert app.sees("Taken: 85%")
    assert app.sees("81% before this roll")
    assert app.find("Dice: 1 hit of 4")
    app.key("C")
    assert (app.board.stage.isVisible(), app.board.territories.isVisible()) == (False, True)
    app.key("Escape")
    assert app.board.stage.isVisible()
    app.key("X")
    assert (app.board.stage.isVisible(), app.board.territories.isVisible()) == (False, True)


@pytest.mark.parametrize("count", [1, 5, 25, 100])
def test_an_army_of_any_size_stays_on_the_stage(count):
    area = QRectF(0, 0, 280, 70)
    cells = squares(area, count)
    assert len({cell.center().toTuple() for cell in cells}) == count
    assert all(area.adjusted(-0.1, -0.1, 0.1, 0.1).contains(cell) for cell in cells)


def test_the_group_its_options_and_the_tiles_names_are_there_for_the_next_game(app):
    app.click("New game", nth=0)
    app.fill("Player of America", "Ada")
    app.click("Start the game")
    assert app.state.options.light
    app.click("Name the territories")
    app.key("2")
    app.fill("Eurasia 3", "<b>Urals")
    app.key("Return")
    app.reopen()
    app.click("New game", nth=0)
    app.click("Start the game")
    assert (app.state.players, app.state.tile_names[EURASIA][2]) == ({AMERICA: "Ada"}, "<b>Urals")


def test_the_dice_tray_shows_hits(app):
    open_at(app, hit_faces=6)
    app.key("F3", "Return")
    assert app.sees("Roll 1: 2 hits")
    assert app.find("Dice: 2 hits of 2")


def test_the_odds_are_in_sight_before_a_battle_begins(app):
    open_at(app, CONFLICT, hit_faces=3)
    app.key("2", "B")
    app.answer("attackers", 4)
    app.answer("defenders", 3)
    assert app.sees("Begin the battle · Taken: 81%")


def test_fight_it_here_stops_being_a_habit_once_the_level_is_lowered(app):
    open_at(app, CONFLICT, hit_faces=3)
    app.key("2", "B")
    app.answer("defenders", 0)
    app.key("Return", "Ctrl+T")
    app.click("Quick shop")
    app.key("Return", "1", "B", "H", "1", "H")
    assert [entry.move.move for entry in app.table.entries[-2:]] == ["land_attack"] * 2


def test_the_table_of_odds_follows_the_defences(app):
    open_at(app, hit_faces=3)
    app.menu("Battle odds")
    [table] = app.shown(OddsTable)
    assert table.rows[3][3] == pytest.approx(odds(Fight(4, 3), 0.5).taken)
    app.click("Fortified")
    assert table.rows[0][1] == pytest.approx(odds(Fight(2, 0, fort=True), 0.5).taken)


def test_a_digit_typed_on_a_row_of_figures_is_that_figure_and_not_a_power(app):
    open_at(app, CONFLICT)
    app.key("3", "B")
    app.board.panel.control("defenders").chips.setFocus()
    app.type("2")
    app.key("Return")
    assert (last_move(app).target.holder, last_move(app).defenders) == (AFRICASIA, 2)


def test_an_empty_basket_is_warned_of_once(app):
    open_at(app, INVESTMENT)
    assert app.text().count("America leaves 24 GDP unspent: it is lost.") == 1


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lead", [say("Shares the lead"), say("Leads the tie")], ids=["tie", "won"])
def test_the_lead_leaves_room_for_a_powers_name(launch, monkeypatch, language, lead):
    monkeypatch.setattr(race, "lead", lambda state, power: lead)
    app = launch(language=language)
    open_at(app, [*INVESTMENT, Done(power=AMERICA), Done(power=EURASIA)])
    names = [card.findChild(Elided) for card in app.board.findChildren(PowerCard)]
    assert len(names) == 4
    assert [
        (n.text(), n.sizeHint().width() - n.width())
        for n in names
        if n.sizeHint().width() > n.width()
    ] == []
