"""The hand-made pages: the setup, Match the board and the box facts."""

from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Stock, Tile
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import income
from tests.games.defcon_1.table import AA, BOX, FR, WP, Table
from tests.ui.defcon_1.positions import new_game, sit


def test_the_library_says_that_it_is_not_defcon(app):
    assert app.sees("Not the same game as DEFCON")


def test_a_custom_scenario_needs_two_sides(app):
    new_game(app)
    app.click("Confrontation")
    assert app.scroll_to("use objectives O1, O2, O7, O10")
    app.click("Your own scenario")
    app.choose("Atlantic Alliance · Alliances", "Side 1")
    app.choose("Warsaw Pact · Alliances", "Side 1")
    assert app.sees("A scenario needs at least two sides.")
    app.click("French Republic")
    app.click("Start the game")
    assert app.state.allies(AA) == (WP,)


def test_tab_goes_from_one_players_name_to_the_next(app):
    new_game(app)
    app.fill("Atlantic Alliance · Player", "Ada")
    app.key("Tab")
    app.type("Bo B")
    app.key("Return")
    assert app.state.setup.players == {AA: "Ada", WP: "Bo B"}


def test_matching_the_board_is_one_undoable_step(app):
    sit(app, Table())
    before = app.state
    app.key("Ctrl+M")
    app.fill("Oil", 1)
    app.choose("ICBM", "developed")
    app.click("Tracks and turn")
    app.fill("DEFCON", 3)
    app.click("Apply the corrections")
    state = app.state
    assert (state.count(AA, "oil"), state.has(AA, "icbm"), state.defcon) == (1, True, 3)
    app.key("Ctrl+Z")
    assert app.state == before


def test_the_board_can_be_matched_before_a_turn_starts(app):
    app.start(GAME, Table().referee.setup)
    app.key("Ctrl+M")
    app.click("Tracks and turn")
    app.fill("DEFCON", 3)
    app.click("Apply the corrections")
    assert (app.state.step, app.state.defcon) == ("setup", 3)


def test_box_facts_change_this_game_only_when_asked_to(app):
    sit(app, Table())
    app.key("Ctrl+B")
    app.fill("Alliance · Pool limits · Oil", 7)
    app.click("Remember")
    app.click("Use my changes in this game too")
    app.fill("Pact · Pool limits · Oil", 8)
    app.click("Remember")
    assert [app.state.limit(bloc, "oil") for bloc in (AA, WP)] == [7, 10]
    # The rest of the row came with the game, and is remembered too so that the fact is whole.
    assert [app.table.facts.get(f"limits.{WP}.{each}") for each in ("oil", "uranium")] == [8, 10]


def test_the_owner_adds_a_technology_and_develops_it(app):
    sit(app, Table(bloc=FR))
    app.key("Ctrl+B")
    app.click("France", within="Box facts")
    app.click("Add a technology")
    app.fill("Name", "<b>Mirage")
    app.fill("On completion · Oil", 2)
    app.click("Remember")
    app.fill("First step", 3)
    app.click("Remember")
    app.key("Esc")
    app.click("<b>Mirage")
    assert [app.state.count(FR, each) for each in ("research", "oil")] == [2, 7]
    assert app.sees("<b>Mirage developed")


def test_a_correction_past_a_moves_limit_is_refused_in_words(app):
    table = Table()
    table.give(AA, unstable=(m.Unrest(),) * 60)
    sit(app, table)
    app.key("Ctrl+M")
    app.click("Add at II")
    assert app.sees("A bloc has 60 unstable areas at most.")
    app.key("Return")
    assert len(app.state.blocs[AA].unstable) == 60


def test_matching_the_board_puts_a_unique_unit_back_in_the_pool(app):
    table = Table("naval", FR)
    table.give(FR, "rdp")
    sit(app, table)
    app.key("Ctrl+M")
    app.choose("13th RDP: where it is", "in the pool")
    app.click("Apply the corrections")
    assert app.state.blocs[FR].elites == {"rdp": "pool"}


def test_the_setup_starts_light_and_then_offers_the_last_evening(app):
    new_game(app)
    app.click("Start the game")
    assert app.state.light
    new_game(app)
    app.click("Full", within="Tracking")
    app.click("People's Republic of China")
    app.fill("Warsaw Pact · Player", "Ada")
    app.click("Start the game")
    setup = app.state.setup
    assert (setup.tracking, len(setup.blocs), setup.players) == ("full", 4, {WP: "Ada"})
    new_game(app)
    app.click("Start the game")
    assert app.state.setup == setup


def test_a_map_is_copied_an_area_after_another(app):
    sit(app, Table("naval"))
    app.key("Ctrl+B")
    app.click("Areas")
    app.fill("Name", "Congo")
    app.click("Uranium", within="It yields")
    app.key("Return")
    app.type("congo")
    app.key("Return")
    assert app.sees("That area is already named: pick it instead.")
    app.key("Esc")
    app.click("Congo")
    assert income.income(app.state, AA, "uranium") == 2


def test_correcting_a_technologys_name_keeps_its_figures(app):
    tile = Tile(name="Mirage", bloc=FR, bonus=Stock(oil=30))
    sit(app, Table(box=BOX.merged(Box(tiles={"light_units": tile}))))
    app.key("Ctrl+B")
    app.click("France", within="Box facts")
    app.click("Correct its effect")
    app.fill("Name", "Mirage IV")
    app.click("Remember")
    assert app.state.box.tiles["light_units"] == tile.model_copy(update={"name": "Mirage IV"})
