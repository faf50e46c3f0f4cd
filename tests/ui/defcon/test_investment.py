from companion.games.defcon.components import Card, Item, Phase
from tests.ui.defcon.positions import AMERICA, EURASIA, INVESTMENT, open_at, overruled
from tests.ui.defcon.tour import play_card


def bought(app, power):
    return app.state.powers[power].basket.bought


def test_a_basket_shows_its_consequences_before_it_is_bought(app):
    open_at(app, INVESTMENT)
    assert app.sees("One more aid")
    app.click("More: Humanitarian aid")
    assert app.sees("America: reputation 6 → 7")
    assert app.sees("America leaves 20 GDP unspent")
    assert app.board.consensus.markers[0].reputation == (6, 7)
    assert not bought(app, AMERICA)


def test_each_key_adds_its_own_item(app):
    open_at(app, INVESTMENT)
    app.key(*"TTTFMN", "Shift+T", "Return", *"LVSA", "Return")
    assert bought(app, AMERICA) == {
        "troop": 2,
        "fortification": 1,
        "conventional_missile": 1,
        "nuclear_missile": 1,
    }
    assert bought(app, EURASIA) == {"fleet": 1, "fleet_move": 1, "sabotage": 1, "aid": 1}


def test_overspending_is_refused_until_the_table_overrules(app):
    open_at(app, INVESTMENT)
    app.fill("Troop", 13)
    app.key("Return")
    assert not bought(app, AMERICA)
    app.click("Overrule")
    assert app.state.budget_left(AMERICA) == -2
    assert overruled(app)


def test_a_finished_basket_can_be_amended(app):
    open_at(app, INVESTMENT)
    app.key(*"TTTA", "Return", "1", "Shift+A", "Return")
    assert bought(app, AMERICA) == {Item.TROOP: 3}
    assert (app.state.reputation(AMERICA), app.state.turn) == (6, EURASIA)


def test_a_card_played_over_a_half_filled_basket_leaves_it_as_typed(app):
    open_at(app, INVESTMENT)
    app.key(*"TTT")
    play_card(app, Card.SPECULATIVE_BUBBLE, "O", "1")
    assert app.sees("14 of 20 GDP left")
    app.key("Return")
    assert bought(app, AMERICA) == {Item.TROOP: 3}


def test_a_late_trade_agreement_reopens_its_players_basket(app):
    open_at(app, INVESTMENT)
    app.fill("Troop", 12)
    app.key("Return", "A", "C")
    app.pick("trade")
    app.click("America", within="Played by")
    app.key("Return", "M", "Return", "Return")
    assert bought(app, AMERICA) == {Item.TROOP: 12, Item.CONVENTIONAL_MISSILE: 1}
    assert bought(app, EURASIA) == {Item.AID: 1}
    assert not overruled(app)


def test_shopping_at_once_lets_any_power_finish_first(app):
    open_at(app, INVESTMENT, shop_at_once=True)
    app.key("T", "2", "A", "Return", "Return")
    assert (bought(app, AMERICA), bought(app, EURASIA)) == ({Item.TROOP: 1}, {Item.AID: 1})
    app.key("E")
    assert app.state.phase is Phase.CONFLICT


def test_tracked_recruits_are_split_between_barracks_and_board(app):
    open_at(app, INVESTMENT, track_forces=True)
    app.fill("Troop", 5)
    app.fill("Troops that go straight onto the board", 2)
    app.key("Return")
    forces = app.state.powers[AMERICA].forces
    assert (forces.barracks, forces.board) == (3, 10)
