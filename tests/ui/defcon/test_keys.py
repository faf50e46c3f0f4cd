"""A name that is typed never plays a move, and the keyboard keeps its place."""

from PySide6.QtWidgets import QLineEdit

from companion.games.defcon.components import Item
from companion.games.defcon.game import GAME
from companion.games.defcon.moves import Buy, Done
from tests.ui.defcon.positions import AMERICA, CONFLICT, EURASIA, INVESTMENT, Power, open_at


def test_the_search_for_a_card_starts_empty_after_one_was_left_unplayed(app):
    open_at(app, CONFLICT)
    app.key("C")
    app.pick("nobel")
    app.key("L", "C")
    app.type("propaganda")
    assert (app.focus.text(), len(app.table.entries)) == ("propaganda", len(CONFLICT))
    app.key("Esc", "C")
    assert app.focus.text() == ""


def test_esc_leaves_the_search_for_a_territory_and_the_letters_are_keys_again(app):
    open_at(app, CONFLICT)
    for keys in (["Q", "Esc"], ["Q", "Backspace", "Esc"]):
        app.key(*keys[:-1])
        assert isinstance(app.focus, QLineEdit)
        app.key(keys[-1])
        assert app.focus is app.board.panel


def test_k_opens_a_nuclear_strike_when_it_is_the_only_missile(app):
    bought = Buy(power=AMERICA, items={Item.NUCLEAR_MISSILE: 1})
    open_at(app, [*INVESTMENT, bought, *(Done(power=power) for power in Power)])
    app.key("K")
    assert app.board.panel.answering.filled.decision.id == "nuclear"


def test_the_quick_shop_is_filled_in_by_tab_and_digits(app):
    open_at(app, INVESTMENT, quick_shop=True)
    app.key("Tab", "2", "Tab", "1", "Tab", "Tab", "Tab", "3")
    assert app.board.panel.answering.filled.answers == {
        f"{AMERICA}_aid": 2,
        f"{AMERICA}_conventional_missile": 1,
        f"{EURASIA}_aid": 3,
    }


def test_the_quick_shop_says_where_to_buy_more_aid_than_it_takes(app):
    low = GAME.read_move({"move": "correction", "powers": {AMERICA: {"reputation": 4}}})
    open_at(app, [*INVESTMENT, low], quick_shop=True)
    for count in (3, 4):
        app.answer(f"{AMERICA}_aid", count)
        assert ("open “Purchases”" in app.text()) == (count == 4)


def test_two_digits_make_one_figure(app, monkeypatch):
    monkeypatch.setattr("ui.games.defcon.board.strip._SECOND_DIGIT", 60)
    open_at(app, INVESTMENT)
    app.key("Tab", "1", "2")
    assert app.board.panel.control("troop").question.answer == 12
    app.key("3", "Right")
    assert app.board.panel.control("troop").question.answer == 4
