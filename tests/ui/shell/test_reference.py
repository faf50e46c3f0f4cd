import pytest
from PySide6.QtWidgets import QListWidget

from companion import games
from companion.engine.text import folded, say
from companion.games.defcon.components import Card
from tests.ui.files import choose_file, pdf_pages
from ui.shell.reference.view import ReferenceView
from ui.widgets.diagram import Diagram
from ui.widgets.language import tr


def opened(app, game_id="defcon"):
    view = ReferenceView(games.load(game_id))
    app.window.stack.push(lambda: view)
    app.settle()
    return view


def test_a_topic_shows_the_book_apart_from_our_rulings(app):
    opened(app).show_topic("card_blessing")
    app.settle()
    assert app.sees("What the rulebook says")
    assert app.sees("Our rulings")
    assert app.sees("The floor is box 3")
    assert app.faults() == []


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("nuclear missiles", "nuclear_missile"),
        ("dunkerque", "card_dunkirk"),
        ("hand limit", "preparation"),
        ("can I run away?", "retreat"),
    ],
)
def test_search_finds_a_title_in_either_language_or_words_in_the_text(app, typed, topic):
    view = opened(app)
    app.type(typed)
    assert view.topic.id == topic


def test_a_search_that_finds_nothing_says_so_and_a_topic_can_still_be_opened(app):
    view = opened(app)
    app.type("zeppelin")
    assert app.sees("No rule mentions that")
    view.show_topic("retreat")
    assert view.topic.id == "retreat"


def test_arrows_browse_from_the_search_field_and_links_lead_on(app):
    view = opened(app)
    app.key("Down")
    assert view.topic.id == "setup"
    view.show_topic("card_censorship")
    app.settle()
    app.click("Revolution")
    assert view.topic.id == "card_revolution"


def test_a_topic_shows_its_picture_its_tables_and_its_example(launch):
    app = launch(language="fr")
    view = opened(app)
    view.show_topic("battle")
    app.settle()
    [picture] = [each for each in view.findChildren(Diagram) if each.isVisible()]
    assert picture.accessibleName().startswith("Quatre attaquants")
    assert picture.height() >= picture.heightForWidth(picture.width()) > 100
    assert app.sees("Le territoire est pris")
    assert app.faults() == []


def test_a_draft_is_labelled_as_such(app):
    opened(app, "defcon-1").show_topic("technology.kgb")
    app.settle()
    assert app.sees("From an earlier draft")
    assert not app.sees("What the rulebook says")


@pytest.mark.parametrize(
    ("language", "button"), [("en", "Player aid"), ("fr", "Aide de jeu"), ("it", "Riepilogo")]
)
@pytest.mark.parametrize("game_id", games.listings())
def test_the_player_aid_is_one_page(launch, tmp_path, game_id, language, button):
    app = launch(language=language)
    opened(app, game_id)
    app.click(button)
    choose_file(app, tmp_path / "aid.pdf")
    assert pdf_pages(tmp_path / "aid.pdf") == 1


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_cards_are_listed_in_the_readers_alphabetical_order(launch, language):
    app = launch(language=language)
    opened(app)
    topics, cards = app.find(say("Topics"), QListWidget), {tr(card.label) for card in Card}
    names = [name for n in range(topics.count()) if (name := topics.item(n).text()) in cards]
    assert names == sorted(cards, key=folded)
