import pytest
from PySide6.QtWidgets import QAbstractButton

from companion.engine.text import verbatim
from ui.widgets.choices import Chips, Choice, Dropdown, Item
from ui.widgets.tabbing import in_reading_order

NAME = verbatim("Name")


def offer(*names, keyed=False):
    return [Item(name, verbatim(name), key=name[0] if keyed else None) for name in names]


def chips(row):
    return {w.text(): w for w in in_reading_order(row) if isinstance(w, QAbstractButton)}


@pytest.fixture
def shown(qtbot):
    def shown(widget):
        qtbot.addWidget(widget)
        widget.show()
        return widget

    return shown


def test_a_new_offer_reuses_the_buttons_and_forgets_the_answer(shown):
    changes = []
    choice = shown(Choice(NAME, offer("a", "b", "c"), "c", lambda: changes.append(choice.value)))
    buttons = choice.findChildren(QAbstractButton)
    choice.offer(offer("x", "y"))
    assert (list(chips(choice)), choice.value) == (["x", "y"], None)
    assert choice.findChildren(QAbstractButton) == buttons
    chips(choice)["x"].click()
    chips(choice)["y"].click()
    choice.set("c")
    assert (changes, choice.value) == (["x", "y"], "y")


def test_keyed_chips_keep_their_keys_in_any_order(shown):
    row = shown(Chips(NAME, offer("A", "B", keyed=True)))
    before = chips(row)
    row.offer(offer("C", "B", "A", keyed=True), ["A"])
    assert list(chips(row)) == ["C", "B", "A"]
    assert before.items() <= chips(row).items()
    chips(row)["C"].click()
    assert row.values == ("C", "A")


def test_two_items_with_one_key_have_a_chip_each(shown):
    row = shown(Chips(NAME, offer("Ann", "Art", keyed=True), single=True))
    for name in ("Ann", "Art"):
        chips(row)[name].click()
        assert row.values == (name,)


def test_a_dropdown_takes_a_new_offer_without_a_signal(shown):
    changes = []
    menu = shown(Dropdown(NAME, offer("a", "b"), "b", lambda: changes.append(menu.value)))
    menu.offer(offer("x", "y", "z"), "z")
    assert (menu.count(), menu.value, changes) == (3, "z", [])
