import re
from xml.etree import ElementTree

import pytest

from companion import games
from companion.engine.pictures import picture_names, themed_svg
from companion.engine.referee import Referee
from ui.widgets.theme import THEMES


@pytest.mark.parametrize("game_id", games.listings())
def test_every_picture_that_a_topic_shows_exists_and_is_described(game_id):
    game = games.load(game_id)
    shown = [block for topic in game.reference() for block in topic.blocks if block.picture]
    assert shown
    assert {block.picture for block in shown} <= set(picture_names(game))
    assert all(block.text for block in shown)


def sides_colours(game):
    """As on the board, where they are the same in both themes."""
    course = game.course()
    setups = [course.setup_for(course.players[-1]), course.practice.setup] if course else []
    return {seat.colour for each in setups if each for seat in Referee(game, each).summary.seats}


@pytest.mark.parametrize("game_id", games.listings())
@pytest.mark.parametrize("theme", THEMES)
def test_a_picture_has_only_the_themes_and_the_sides_colours_and_no_word(game_id, theme):
    game, colours = games.load(game_id), THEMES[theme]._asdict()
    allowed = {*colours.values(), *sides_colours(game)}
    for name in picture_names(game):
        svg = themed_svg(game, name, colours, "en")
        assert set(re.findall(r"#[0-9a-f]{6}", svg)) <= allowed, name
        words = " ".join(ElementTree.fromstring(svg).itertext())
        assert not re.search("[a-z]", words), name


def test_only_a_games_own_pictures_can_be_asked_for():
    with pytest.raises(KeyError):
        themed_svg(games.load("defcon"), "../cover", {}, "en")


@pytest.mark.parametrize(
    ("language", "price"), [("en", "$0.50"), ("fr", "0,50 $"), ("it", "0,50 $")]
)
def test_a_sum_in_a_picture_is_written_as_the_reader_writes_it(language, price):
    game, colours = games.load("one-more-barrel"), THEMES["dark"]._asdict()
    pictures = (themed_svg(game, name, colours, language) for name in picture_names(game))
    figures = [each for svg in pictures for each in ElementTree.fromstring(svg).itertext()]
    assert price in [" ".join(each.split()) for each in figures]
    assert any(re.search(r"\$\d", each) for each in figures) == (language == "en")
