"""A topic's summary is its first paragraph, whether or not the parser has read it."""

import pytest

from companion import games
from companion.engine.reference import Topic, read_reference
from companion.engine.translation import languages


def first_paragraph(topic):
    return next((block.text for block in topic.rule if block.kind == "paragraph"), "")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game_id", list(games.listings()))
def test_in_every_reference(game_id, language):
    for topic in games.load(game_id).reference(language):
        assert topic.summary == first_paragraph(topic)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game_id", list(games.listings()))
def test_no_click_waits_for_the_parser(game_id, language, monkeypatch):
    game = games.load(game_id)
    told = {topic.id for topic in game.reference(language) if first_paragraph(topic)}
    monkeypatch.setattr(Topic, "rule", None)
    unread = read_reference(game.folder, language, game.quoted)
    assert all(topic.summary for topic in unread if topic.id in told)


@pytest.mark.parametrize(
    ("markdown", "summary"),
    [
        ("Roll a die,\nthen move.\n\nRest.", "Roll a die, then move."),
        ("Roll **two** dice &amp; move.", "Roll two dice & move."),
        ("Choose:\n- land\n- sea", "Choose:"),
        ("1. Roll\n\nThen move.", "Then move."),
        ("> Ours.\n\nThe book's.", "The book's."),
        ("| A |\n|---|\n| 1 |\n\nR&D comes next.", "R&D comes next."),
        ("R&D, then&#32;arms.", "R&D, then arms."),
        ("", ""),
    ],
)
def test_markup_is_never_shown(markdown, summary):
    assert Topic("id", "", "", "book", markdown, tuple).summary == summary
