import pytest
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton

from companion.engine.box_facts import BoxFact, FactTable
from companion.engine.errors import Unreadable
from companion.engine.text import verbatim
from ui.widgets.box_facts import FactSheet

PRICE = BoxFact("price", verbatim("Price"), decimal=True, words=(("none", verbatim("No space")),))
HITS = BoxFact("hits", verbatim("Hits"), most=6, guess=2)


def press(widget, name):
    next(b for b in widget.findChildren(QPushButton) if b.accessibleName() == name).click()


def words(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


@pytest.mark.parametrize(
    ("typed", "stored"), [("2,50", "2.5"), ("$3", 3), ("3.0", 3), ("no SPACE", "none")]
)
def test_a_fact_is_stored_exactly_however_it_is_typed(typed, stored):
    assert PRICE.read(typed) == stored
    assert PRICE.accepts(stored)


@pytest.mark.parametrize(
    ("typed", "cause"), [("", "missing"), ("x", "not a number"), ("7", "outside"), ("1.5", "whole")]
)
def test_a_bad_value_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Unreadable, match=f"Hits: .*{cause}"):
        HITS.read(typed)


@pytest.mark.parametrize("typed", ["1.234", "$1,234"])
def test_three_decimals_are_not_read_as_thousands(typed):
    with pytest.raises(Unreadable, match="more than two decimal places"):
        BoxFact("cash", verbatim("Cash"), most=9999, decimal=True).read(typed)


@pytest.mark.parametrize("stored", [True, 2.5, "3", [1], None, "NaN", "0.1234"])
def test_a_stored_value_of_another_form_is_not_accepted(stored):
    assert not PRICE.accepts(stored)


def test_the_sheet_saves_only_what_changed_and_nothing_while_a_cell_is_wrong(qtbot):
    saved = []
    table = FactTable(verbatim("Board"), (), ((verbatim("Row"), (PRICE, HITS)),))
    sheet = FactSheet([table], {"price": "2.5"}, saved.append)
    qtbot.addWidget(sheet)
    price, hits = sheet.findChildren(QLineEdit)
    hits.setText("9")
    press(sheet, "Remember")
    assert "Hits: 9 is outside 0 to 6" in words(sheet)
    hits.setText("4")
    press(sheet, "Remember")
    price.clear()
    press(sheet, "Remember")
    assert saved == [{"hits": 4}, {"price": None}]
