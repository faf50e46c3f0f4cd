"""A topic's summary is its first paragraph, whether or not the parser has read it."""

import pytest

from companion import games
from companion.engine.reference import Topic
from companion.engine.translation import languages


def first_paragraph(topic):
    return next((block.text for block in topic.rule if block.kind == "paragraph"), "")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game_id", list(games.listings()))
def test_in_every_reference(game_id, language):
    for topic in games.load(game_id).reference(language):
        assert topic.summary == first_paragraph(topic)


@pytest.mark.parametrize(
    ("markdown", "summary"),
    [
        ("Roll a die,\nthen move.\n\nRest.", "Roll a die, then move."),
        ("Roll **two** dice &amp; move.", "Roll two dice & move."),
        ("Choose:\n- land\n- sea", "Choose:"),
        ("1. Roll\n\nThen move.", "Then move."),
        ("> Ours.\n\nThe book's.", "The book's."),
        ("", ""),
    ],
)
def test_markup_is_never_shown(markdown, summary):
    assert Topic("id", "", "", "book", markdown, tuple).summary == summary
