import pytest
from PySide6.QtWidgets import QAbstractButton

from companion.engine.text import say
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box
from companion.games.defcon_1.components.pieces import SHORT
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import income, uses
from tests.games.defcon_1.table import AA, BOX, FR, NAM, PRC, WP, Table


def sit(app, table):
    app.start(GAME, table.referee.setup, [entry.move for entry in table.referee.entries])


def new_game(app):
    app.window.pages.new_game(GAME.id)
    app.settle()


def test_the_library_says_that_it_is_not_defcon(app):
    assert app.sees("Not the same game as DEFCON")


def test_a_power_struggle_proposes_the_winning_bid(app):
    sit(app, Table("coups", FR))
    app.click("Oil", within="It yields")
    app.click("Non-Aligned", within="Contested by")
    app.fill("Opponent's bid", 2)
    assert app.sees("France: a bid of 2 wins")
    app.key("Return")
    assert [app.state.count(bloc, "influence") for bloc in (FR, NAM)] == [2, 2]
    app.key("Return")
    assert app.table.entries[-1].move == m.Coup(bloc=FR, area=m.Area())


def test_support_is_engaged_in_turn(app):
    table = Table("naval", WP, defcon=4)
    table.give(WP, ssn=2)
    table.give(AA, ssn=1)
    sit(app, table)
    app.key("N")
    app.choose("Defender", "Cruiser squadron")
    for side in ("Pact", "Alliance", "Pact"):
        assert app.sees(f"{side}: engage support?")
        app.click("Engage: SSN")
    assert app.sees("4 against 3: the attack wins")
    app.key("Return")
    assert (app.state.count(WP, "spent_ssn"), app.state.owned(AA, "ssn")) == (2, 0)


def test_a_missions_free_attack_opens_by_itself(app):
    sit(app, Table("coups"))
    app.key("M")
    app.click("More: Free attack")
    app.key("Return")
    app.click("Uranium", within="It yields")
    app.key("Return")
    assert (app.state.count(AA, "oil"), income.income(app.state, AA, "uranium")) == (5, 2)


def test_what_the_level_forbids_is_explained_and_can_be_overruled(app):
    sit(app, Table("naval"))
    app.click("Pact", within="Held by")
    app.click("Pact", within="Printed colour")
    assert app.sees("from DEFCON 2 only, and this is DEFCON 5")
    app.key("Return")
    assert app.state.count(AA, "defcon_score") == 0
    app.key("Ctrl+Return")
    assert app.state.count(AA, "defcon_score") == 1


def test_a_once_a_turn_action_leaves_the_bar_once_used(app):
    table = Table(bloc=NAM)
    table.give(NAM, "piracy")
    sit(app, table)
    app.click("Technology", within=app.board.desk)
    app.click("France", within="Held by")
    app.key("Return")
    assert income.income(app.state, FR, "oil") == 1
    assert not app.find_all("Technology", within=app.board.desk)


def test_a_scenario_fixes_its_blocs_and_draws_the_allegiance(app):
    new_game(app)
    app.click("Chinese Civil War")
    app.click("Start the game")
    app.table.play(m.BoxFacts(box=BOX))
    app.settle()
    app.click("Roll for it")
    app.click("Start turn 1")
    assert (app.state.order, len(app.state.allies(PRC))) == ((AA, WP, PRC), 1)
    app.menu("Concede", "More")
    app.key("Return")
    assert app.sees("Victory by concession: Warsaw Pact")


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


def test_a_space_box_is_asked_for_with_what_the_rulebook_says_of_it(app):
    table = Table(box=Box(opening=BOX.opening, limits=BOX.limits))
    table.give(AA, "icbm")
    sit(app, table)
    app.key("E", "Return")
    assert app.sees("Partly from the rulebook")
    app.key("Return", "Return")
    assert (app.state.space, app.state.count(WP, "influence")) == (1, 6)
    assert app.table.facts.get("space.1")["owner"] == WP


def test_a_figure_that_is_not_a_number_is_refused_in_place(app):
    sit(app, Table(box=Box(opening=BOX.opening, limits=BOX.limits)))
    app.key("D")
    app.pick("Heavy Units")
    app.key("Return")
    app.type("two")
    app.key("Return")
    assert app.sees("First step: “two” is not a number")
    assert app.table.facts.all() == {}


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
    app.key("Esc", "D")
    app.pick("Mirage")
    app.key("Return")
    assert [app.state.count(FR, each) for each in ("research", "oil")] == [2, 7]
    assert app.sees("<b>Mirage developed")


def test_the_scorekeeper_ranks_with_no_game(app):
    app.window.pages.scorekeeper(GAME.id)
    app.settle()
    app.fill("China · Named areas held", 3)
    assert app.sees("cannot hold more areas than its objective asks for")
    app.fill("China · Named areas asked for", 4)
    assert app.sees("75%")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_form_and_page_fits_a_small_window(launch, language):
    app, table = launch(language=language), Table(bloc=WP, defcon=1)
    table.give(WP, "kgb", "h_bomb", silo=1, ssbn=1, aboard=1, launcher=1, satellite=1)
    table.give(AA, silo=1, unstable=(m.Unrest(yields=("oil",)),))
    table.play(m.CorrectTable(tecsat=3))
    sit(app, table)
    keys = {
        "research": "EFMXTSV",
        "coups": "I",
        "production": "G",
        "strikes": "",
        "nuclear_production": "",
        "naval": "OBN",
    }
    for step, letters in keys.items():
        app.table.play(m.CorrectTable(step=step, active=WP))
        app.settle()
        if app.find_all(say("Held by")):
            app.click(SHORT[AA], within=say("Held by"))
        assert app.faults() == [], step
        for letter in letters:
            app.key(letter)
            assert app.faults() == [], letter
    for page in ("Ctrl+M", "Ctrl+B"):
        app.key(page)
        assert app.faults() == [], page


def test_a_large_window_shows_who_has_yet_to_play(launch):
    app = launch(size=(1920, 1080))
    sit(app, Table("coups", NAM))
    assert app.sees("Order of play · Coups · Non-Aligned, China")
    assert app.faults() == []


def test_every_technology_action_can_be_entered(app):
    table = Table("naval", defcon=2)
    for bloc in table.state.order:
        table.give(bloc, *(key for key, each in TECHNOLOGIES.items() if each.bloc == bloc))
    table.give(AA, "icbm")
    sit(app, table)
    for bloc in table.state.order:
        app.key("T")
        for ability in uses.owned(app.state, bloc).values():
            app.click(uses.title(app.state, ability), within=app.board.desk)
            assert app.find("Use a technology", QAbstractButton).isEnabled(), ability
        app.key("P")


def test_esc_drops_a_question_about_the_box_and_keeps_the_form(app):
    sit(app, Table(box=Box(opening=BOX.opening, limits=BOX.limits)))
    app.key("D")
    app.pick("Heavy Units")
    app.key("Return", "Esc")
    assert app.sees("Enter this from the box first: Alliance · Heavy Units.")
    app.key("P")
    assert app.state.active == WP


def test_the_opening_incomes_are_asked_for_together_and_the_waste_is_shown(app):
    table = Table(box=Box(opening=BOX.opening, limits=BOX.limits), blocs=(AA, WP))
    table.give(WP, oil=8)
    table.end_turn()
    sit(app, table)
    app.key("Return")
    assert app.sees("Alliance · Opening income · Factory: the value is missing")
    app.type(1)
    assert not app.sees("the value is missing")
    app.fill("Pact · Opening income · Factory", 2)
    app.key("Return")
    assert app.sees("Lost to the pool limits · Pact: 3 Oil")
    assert app.table.facts.get(f"income.{WP}.factory") == 2


def test_a_preview_takes_a_line_a_bloc_and_warns_of_the_sub_phase_it_closes(app):
    sit(app, Table("naval"))
    app.click("Pact", within="Held by")
    app.click("Working factory")
    assert app.sees("Alliance: Oil 5 → 4 · control marker on the area · DEFCON score 0 → 1")
    assert app.sees("Pact: Factories 1 → 0")
    assert app.sees("This closes: Naval operations.")


def test_tab_goes_from_one_players_name_to_the_next(app):
    new_game(app)
    app.fill("Atlantic Alliance · Player", "Ada")
    app.key("Tab")
    app.type("Bo B")
    app.key("Return")
    assert app.state.setup.players == {AA: "Ada", WP: "Bo B"}


def test_the_board_can_be_matched_before_a_turn_starts(app):
    app.start(GAME, Table().referee.setup)
    app.key("Ctrl+M")
    app.click("Tracks and turn")
    app.fill("DEFCON", 3)
    app.click("Apply the corrections")
    assert (app.state.step, app.state.defcon) == ("setup", 3)
