from PySide6.QtWidgets import QAbstractButton

from companion.games.defcon.components import Nobody
from companion.games.defcon.moves import Target
from tests.ui.defcon.positions import (
    AFRICASIA,
    AMERICA,
    CONFLICT,
    EASTASIA,
    EURASIA,
    last_move,
    open_at,
    overruled,
)


def test_a_double_click_on_pass_passes_for_one_power(app):
    open_at(app, CONFLICT)
    app.double_click("Pass")
    assert app.state.finished == {AMERICA}


def test_an_attack_shows_its_cost_and_its_ghosts_first(app):
    open_at(app, CONFLICT)
    app.click("Eurasia", within="Against")
    assert app.sees("Reputation 6 → 5 at round’s end")
    america, eurasia, *_ = app.board.consensus.markers
    assert (america.reputation, america.military, eurasia.military) == ((6, 5), (5, 6), (5, 4))
    app.click("Held")
    america, eurasia, *_ = app.board.consensus.markers
    assert (america.reputation, eurasia.military) == ((6, 5), (5, 5))


def test_a_tile_of_the_tally_names_holder_colour_and_capital_in_one_click(app):
    open_at(app, CONFLICT)
    capital = Target(holder=AFRICASIA, colour=AFRICASIA, capitals=(AFRICASIA,))
    world = app.find("Territories by printed colour")
    app.click_at(world, dict(world.cells())[capital].center().toPoint())
    app.click("Taken")
    assert last_move(app).target == capital


def test_retaking_a_homeland_is_shown_to_cost_nothing(app):
    open_at(app, CONFLICT)
    app.key("2", "T", "1")
    app.click("Eurasia’s land")
    assert app.sees("No aggression")
    app.key("T")
    assert (app.state.held(EURASIA, EURASIA), app.state.powers[EURASIA].aggression) == (8, 0)


def test_a_chained_attack_leaves_the_turn_where_it_was(app):
    open_at(app, CONFLICT)
    app.key("2", "T")
    app.click("America attacks again")
    assert not app.find("Pass", QAbstractButton).isEnabled()
    app.key("3", "T")
    assert (app.state.held(AMERICA), app.state.turn, last_move(app).chained) == (10, EURASIA, True)


def test_cards_that_go_with_an_attack_are_in_its_form(app):
    open_at(app, CONFLICT)
    app.key("2")
    app.click("Casus Belli")
    app.key("T", "M", "1")
    app.click("Accidental Strike")
    app.key("Return")
    assert [app.state.powers[power].aggression for power in (AMERICA, EURASIA)] == [0, 0]


def test_each_kind_of_missile_can_be_launched(app):
    open_at(app, CONFLICT)
    app.key("M", "2", "U", "Return")
    app.key("M", "B", "1")
    app.click("Fleet")
    app.key("Return")
    assert last_move(app).target.piece == "fleet"
    app.key("M", "U", "4", "I", "Return", "M", "1", "Return")
    assert app.state.held(Nobody.IRRADIATED) == app.state.held(Nobody.IRRADIATED, EURASIA) == 1
    assert [hq.aggression for hq in app.state.powers.values()] == [3, 0, 3, 2]


def test_the_power_that_just_acted_may_still_sabotage(app):
    open_at(app, CONFLICT)
    app.key("N", "2", "Return", "S")
    app.click("America", within="Acting")
    app.key("4", "Return")
    assert (app.state.reputation(EASTASIA), app.state.turn) == (5, EURASIA)
    assert app.state.powers[AMERICA].sabotage_tokens == 0


def test_an_attack_out_of_turn_can_be_entered_and_overruled(app):
    open_at(app, CONFLICT)
    app.key("O")
    app.click("Eastasia", within="Acting")
    app.key("1", "T")
    assert app.state.held(EASTASIA) == 8
    app.click("Overrule")
    assert app.state.held(EASTASIA) == 9
    assert len(overruled(app)) == 1


def test_tracked_forces_prefill_attackers_and_ask_for_losses(app):
    open_at(app, CONFLICT, track_forces=True)
    app.key("2", "T")
    assert last_move(app).attackers == 5
    app.type(2)
    app.key("Return")
    app.click("One more stays")
    forces = app.state.powers[AMERICA].forces
    assert (forces.barracks, forces.transit, forces.board) == (0, 1, 10)
    app.key(*"PPPP")
    app.fill("Barracks to board", 1)
    app.click("America is done")
    assert app.state.powers[AMERICA].forces.board == 11


def test_the_past_is_read_only_and_the_same_forms_amend_it(app):
    open_at(app, CONFLICT)
    app.key("2", "T", "P")
    app.click_line("Log", "America attacks")
    assert not app.board.desk.isEnabled()
    app.click("Amend")
    app.click("Africasia", within="Against")
    app.click("Taken")
    app.click("Accept")
    assert (app.state.held(EURASIA), app.state.held(AFRICASIA)) == (8, 7)
    assert app.state.finished == {EURASIA}


def test_a_figure_opens_into_its_arithmetic(app):
    open_at(app, CONFLICT)
    app.click("Score: 27", nth=0)
    assert app.sees("1 capital: 3")


def test_tab_follows_the_form_from_top_to_bottom(app):
    open_at(app, CONFLICT)
    app.key("2")
    seen = []
    while "Taken" not in seen and len(seen) < 20:
        app.key("Tab")
        seen.append(app.focus.accessibleName())
    stops = ["Eurasia", "Homeland", "Casus Belli", "Held", "Taken"]
    assert [name for name in seen if name in stops] == stops
