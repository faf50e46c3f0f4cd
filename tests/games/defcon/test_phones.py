"""What DEFCON's decisions read like on a phone."""

import pytest

from companion.engine.text import folded, say
from companion.engine.translation import languages, translator
from tests.games.defcon.table import Table
from tests.phones.house import handsets


@pytest.mark.parametrize("phase", ["preparation", "investment", "reorganization"])
def test_no_chip_says_that_a_power_is_done_before_it_is(phase):
    america = handsets(Table(phase))["america"]
    labels = [offer["label"] for offer in america.look(more=True)["offers"]]
    assert "America is done" not in labels
    assert ("Purchases" if phase == "investment" else "End America’s turn") in labels


@pytest.mark.parametrize("language", languages())
def test_the_cards_are_in_the_readers_alphabetical_order(language):
    america = handsets(Table("conflict"), language)["america"]
    [question] = america.form(america.offer(translator(language)(say("Card"))))["parts"]
    names = [option["label"] for option in question["options"]]
    assert len(names) > 10
    assert names == sorted(names, key=folded)
