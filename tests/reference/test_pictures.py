import re
from dataclasses import asdict
from xml.etree import ElementTree

import pytest

from companion import games
from companion.engine.pictures import picture_names, themed_svg
from ui.widgets.theme import THEMES


@pytest.mark.parametrize("game_id", games.listings())
def test_every_picture_that_a_topic_shows_exists_and_is_described(game_id):
    game = games.load(game_id)
    shown = [block for topic in game.reference() for block in topic.blocks if block.picture]
    assert shown
    assert {block.picture for block in shown} <= set(picture_names(game))
    assert all(block.text for block in shown)


@pytest.mark.parametrize("game_id", games.listings())
@pytest.mark.parametrize("theme", THEMES)
def test_a_picture_has_only_the_themes_colours_and_no_word(game_id, theme):
    game, colours = games.load(game_id), asdict(THEMES[theme])
    for name in picture_names(game):
        svg = themed_svg(game, name, colours)
        assert set(re.findall(r"#[0-9a-f]{6}", svg)) <= set(colours.values()), name
        words = " ".join(ElementTree.fromstring(svg).itertext())
        assert not re.search("[a-z]", words), name


def test_only_a_games_own_pictures_can_be_asked_for():
    with pytest.raises(KeyError):
        themed_svg(games.load("defcon"), "../cover", {})
