"""What is being typed stays in sight."""

from PySide6.QtWidgets import QScrollArea

from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.setup import Setup
from tests.games.one_more_barrel.table import ADA, FULL_BOX, NAMES
from tests.ui.one_more_barrel.positions import held, open_at
from ui.widgets.box_facts import FactField
from ui.widgets.inputs import Stepper

UNREAD = {key: value for key, value in FULL_BOX.items() if key not in ("purchases.1", "moves.1")}


def in_sight(widget):
    return widget.visibleRegion().boundingRect().height() == widget.height()


def test_the_box_facts_scroll_along_with_a_table_typed_straight_through(app):
    open_at(app, facts={})
    app.key("Ctrl+B")
    app.shown(FactField)[0].setFocus()
    for _ in range(70):
        app.type("1 ")
        assert in_sight(app.focus)


def test_one_region_is_added_after_another_without_scrolling_back(app):
    open_at(app)
    app.key("Ctrl+B")
    for name, words in (("Region’s name", "Anbar"), ("Production", 2), ("Logistics needed", 2)):
        app.fill(name, words)
    app.click("Add the region")
    assert (app.focus.accessibleName(), app.focus.text()) == ("Region’s name", "")
    assert in_sight(app.focus)


def test_a_warning_does_not_push_the_field_that_brought_it_out_of_sight(app):
    open_at(app, facts=UNREAD)
    app.key("B", "5", "Tab", "2")
    app.answer("troops", 1)
    app.board.panel.control("to").entry.setFocus()
    app.pick("Nasiriya")
    app.key("2", "Tab", "1")
    assert app.sees("A die will add up to 3 local reinforcements.")
    assert app.focus.text() == "1"
    assert in_sight(app.focus)


def test_a_space_just_read_moves_troops_without_asking_to_buy_none(app):
    open_at(app, held("Basra", ADA, 1), facts=UNREAD)
    app.key("B", "5", "Tab", "2", "Return")
    assert not isinstance(app.table.entries[-1].move, m.Buy)
    app.board.panel.control("to").entry.setFocus()
    app.pick("Basra")
    assert app.state.troops_at(ADA, "Basra") == 4


def test_a_click_does_not_scroll_back_to_a_field_that_was_left_behind(app):
    app.start(GAME, Setup(order=tuple(NAMES), players=NAMES, tracking="light"))
    first, *_, last = app.shown(Stepper, app.board.panel)
    first.setFocus()
    bar = app.board.panel.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())
    app.settle()
    assert not in_sight(first)
    scrolled = bar.value()
    app.click(f"More: {last.number.accessibleName()}")
    assert bar.value() == scrolled
