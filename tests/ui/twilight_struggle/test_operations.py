import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.rules.questions import question
from tests.ui.twilight_struggle.positions import begin, lit, right_click, tile


def test_three_influence_take_four_inputs_and_a_coup_four(app):
    begin(app)
    app.pick("comecon")
    for country in ("iraq", "iraq", "syria"):
        app.click(tile(app, country))
    assert (app.state.influence["iraq"], app.state.influence["syria"]) == ((0, 3), (0, 2))
    assert app.inputs == 4

    app.inputs = 0
    app.pick("nato")
    app.click("Coup")
    app.click("Syria")
    app.click("3", within="US die")
    assert app.state.influence["syria"] == (1, 0)
    assert app.inputs == 4


def test_an_opponents_event_before_the_ops_still_fits_in_six_inputs(app):
    begin(app)
    app.pick("duck")
    app.click("The event, then ops")
    app.click("Coup")
    app.click("Panama")
    app.click("Roll")
    assert app.inputs == 5
    assert (app.state.defcon, app.state.vp) == (3, 1)
    assert app.sees(f"Dice: {app.table.entries[-1].move.die}")


def test_picks_show_on_the_map_with_their_price_and_can_be_taken_back(app):
    begin(app, moves.Play(side="ussr", card="comecon", use="ops"))
    assert lit(app) == set(question(app.state).targets(app.state, "influence"))
    assert "×2" in tile(app, "italy").accessibleDescription()
    app.click("Italy")
    assert app.sees("1 op left")
    assert "US 3, USSR 1" in tile(app, "italy").accessibleDescription()
    assert "west_germany" not in lit(app)
    right_click(app, "italy")
    app.pick("irak")  # in either language
    app.key("Backspace")
    assert app.sees("Spend 3 ops")
    assert tile(app, "iraq").face.ussr == 1
    assert app.state.influence["italy"] == (3, 0)


def test_a_country_out_of_reach_is_explained_and_can_be_overruled(app):
    begin(app, moves.Play(side="ussr", card="nasser", use="ops"))
    app.click("Chile")
    assert app.sees("Chile was out of reach")
    app.key("Return")
    assert app.state.influence["chile"] == (0, 0)
    app.click("Overrule")
    assert app.state.influence["chile"] == (0, 1)


def test_a_coup_shows_its_odds_and_warns_of_nuclear_war(app):
    begin(app, defcon=2)
    app.pick("comecon")
    app.key("C")
    assert lit(app) == {"panama", "south_africa"}
    app.board.atlas.map.go_to("panama")
    assert app.sees("US −1, USSR +4, USSR control: 17%")
    app.pick("south af")
    assert app.sees("US −1, USSR +2: 17% · US −1, USSR +1: 17% · US −1: 17% · No change: 50%")
    assert app.sees("This loses the game.")
    app.key("4")
    assert app.state.ending is None
    app.key("Return")
    assert app.state.ending.winner == "us"


def test_realignments_go_on_until_they_are_stopped(app):
    begin(app)
    app.pick("comecon")
    app.key("R")
    app.click("Iran")
    app.click("6", within="USSR die")
    app.click("2", within="US die")
    assert app.table.entries[-1].move.dice == (2, 6)
    assert app.sees("Spend 2 ops")
    assert "iran" not in lit(app)
    app.click("Stop here")
    assert app.state.phasing == "us"


def test_a_discarded_card_is_found_by_typing_and_can_be_overruled(app):
    begin(app, cards={"fidel": "discard"})
    app.pick("fidel")
    app.key("E")
    assert app.sees("Fidel is in the discard pile.")
    app.key("Return", "Ctrl+Return")
    assert app.state.controller("cuba") == "ussr"


def test_undo_works_from_the_forms_and_the_past_cannot_be_played(app):
    begin(app)
    app.pick("nasser")
    app.key("I")
    app.click("Iraq")
    app.key("Ctrl+Z")
    assert app.sees("Spend 1 op")
    app.key("Ctrl+Z", "Ctrl+Y")
    app.key("F6")
    app.click("Iraq")
    assert tile(app, "iraq").face.ussr == 1
    assert len(app.table.referee.entries) == 4


@pytest.mark.parametrize(("round_", "played"), [(0, 1), (1, 0)])
def test_a_double_click_on_a_card_only_names_it(app, round_, played):
    begin(app, round=round_)
    cards = app.board.panel.control("card").picker.list
    spot = cards.mapTo(app.window, QPoint(60, 100))
    QTest.mouseMove(app.window.windowHandle(), spot)
    QApplication.setDoubleClickInterval(5000)
    for _ in range(2):
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        app.settle()
    QApplication.setDoubleClickInterval(0)
    assert len(app.table.entries) == 3 + played
    assert app.sees("Played for") == (not played)


def test_two_dice_typed_into_an_amended_realignment_replace_one_each(app):
    ops = moves.Play(side="ussr", card="comecon", use="ops")
    begin(app, ops, moves.Realign(side="ussr", country="iran", dice=(1, 1)))
    app.amend("Iran")
    app.key("5", "2")
    dice = [q.answer for q in app.board.panel.answering.questions if q.kind == "dice"]
    assert dice == [5, 2]


def test_a_logged_coup_is_amended_with_the_same_form(app):
    ops = moves.Play(side="ussr", card="comecon", use="ops")
    begin(app, ops, moves.Coup(side="ussr", country="iran", die=2))
    app.click_line("Log", "coup in Iran")
    assert not app.find("Amend").visibleRegion().isEmpty()
    app.click("Amend")
    assert tile(app, "iran").face.light == "chosen"
    app.click("Panama")
    app.key("3")
    app.click("Accept")
    assert app.table.position is None
    assert (app.state.influence["iran"], app.state.influence["panama"]) == ((1, 0), (0, 1))


def test_the_turns_last_coup_shows_its_own_changes_and_not_the_next_turns(app):
    begin(app, moves.Play(side="us", card="red_scare", use="ops"), round=6, phasing="us")
    app.click("Coup")
    app.click("Syria")
    assert app.sees("US: military operations 0 → 4")
    assert "Turn 2 begins" not in app.text()


def test_backspace_takes_back_the_target_of_a_coup(app):
    begin(app, moves.Play(side="ussr", card="comecon", use="ops"))
    app.click("Coup")
    app.pick("panama")
    app.key("Backspace")
    app.pick("iran")
    app.key("3")
    assert app.table.entries[-1].move.country == "iran"


def test_esc_clears_the_search_for_a_card(app):
    begin(app)
    app.type("come")
    app.key("Esc")
    assert app.focus.text() == ""
