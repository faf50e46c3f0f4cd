"""What the laptop keeps when a move arrives from a phone, straight at the Referee."""

from companion.games.defcon.moves import Buy, Done, NextPhase
from tests.ui.defcon.positions import AMERICA, EURASIA, INVESTMENT, open_at


def test_a_basket_typed_on_the_laptop_outlasts_a_purchase_from_a_phone(app):
    open_at(app, INVESTMENT)
    app.key("Ctrl+K")
    app.pick("purchases eurasia")
    app.key("T", "T")
    app.table.referee.play(Buy(power=AMERICA, items={"aid": 1}), Done(power=AMERICA))
    app.settle()
    app.key("Return")
    assert app.state.powers[EURASIA].basket.bought == {"troop": 2}


def test_an_amendment_outlasts_a_move_from_a_phone(app):
    open_at(app, INVESTMENT)
    app.key("T", "Return")
    app.amend("America buys")
    app.table.referee.play(Buy(power=EURASIA, items={"aid": 1}))
    app.settle()
    app.key("T", "Return")
    assert app.table.position is None
    assert [app.state.powers[p].basket.bought for p in (AMERICA, EURASIA)] == [
        {"troop": 2},
        {"aid": 1},
    ]


def test_an_amendment_ends_once_its_move_is_too_old(app):
    open_at(app, INVESTMENT)
    app.key("T", "Return")
    app.amend("America buys")
    app.table.referee.play(*[NextPhase()] * 8, overrule=True)
    assert app.table.position is None


def test_the_laptop_stays_on_the_latest_line_of_the_log(app):
    open_at(app, INVESTMENT)
    app.table.look_back(len(INVESTMENT))
    app.table.referee.play(Done(power=AMERICA))
    assert app.table.position == len(INVESTMENT)
