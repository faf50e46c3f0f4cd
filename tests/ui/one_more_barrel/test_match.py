import pytest

from companion.games.one_more_barrel.rules import geography
from tests.games.one_more_barrel.table import ADA, REGIONS
from tests.ui.one_more_barrel.positions import open_at


def join(app):
    app.click("New game · One More Barrel")
    app.click("Full")
    app.click("Join a game in progress")


def test_a_joined_game_knows_only_the_cash_that_was_typed(app):
    join(app)
    app.fill("Money · Orange", 7)
    assert "7" not in app.find("Money · Orange").displayText()
    app.click("Correct the table")
    assert app.state.players[ADA].money == 7
    assert app.state.uncounted == list(app.state.order[1:])


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("Money · Orange", "100000", "is outside"),
        ("Money · Orange", "1.2345", "decimal"),
        ("Rebels’ region · Orange", "border", "cannot be a region’s name"),
    ],
)
def test_a_value_past_a_limit_is_refused_in_words(app, field, typed, cause):
    join(app)
    app.fill(field, typed)
    app.click("Correct the table")
    assert app.sees(cause)
    assert len(app.table.entries) == 1


def test_a_remembered_fact_that_differs_from_the_rulebook_is_queried_once(app):
    join(app)
    app.click("Correct the table")
    facts = app.table.facts
    app.menu("Remembered box facts")
    app.fill("Dollars on cash space 1", 3)
    app.click("Remember")
    assert app.sees("is not what the rulebook gives")
    assert "cash.1" not in facts.all()
    app.click("Remember")
    assert facts.all()["cash.1"] == 3


def test_a_light_game_is_joined_with_the_tracks_alone(app):
    app.click("New game · One More Barrel")
    app.click("Join a game in progress")
    assert "Money" not in app.text()
    app.fill("Turn marker", 6)
    app.fill("Pacifism · Orange", 5)
    app.key("Return")
    assert app.sees("The checks of turn 6")
    assert app.state.players[ADA].pacifism == 5


def test_a_region_that_is_renamed_is_a_neighbour_under_its_new_name(app):
    open_at(app)
    app.key("Ctrl+M")
    app.fill("Name · Basra", "Port")
    app.fill("Next door · West", "Basra")
    app.click("Correct the table")
    assert geography.touching(app.state, "West") == {"Port"}
    assert len(geography.regions(app.state)) == len(REGIONS)


def test_the_regions_have_headings_only_once_there_is_a_region(app):
    join(app)
    assert "Holder" not in app.text()
    app.fill("Region’s name", "Basra")
    app.click("Add the region")
    assert app.scroll_to("Holder")
