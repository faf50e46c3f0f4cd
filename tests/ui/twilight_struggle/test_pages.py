import pytest
from PySide6.QtWidgets import QApplication, QLabel, QListWidget

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.triggers import LASTING
from companion.games.twilight_struggle.setup import Options, Setup
from tests.ui.twilight_struggle.positions import begin, event, find_decision, right_click
from ui.games.twilight_struggle import SCREENS
from ui.games.twilight_struggle.board.world.tile import Tile
from ui.games.twilight_struggle.setup import OPTIONS


def go(app, place):
    place(GAME.id)
    app.settle()


def test_every_option_reaches_the_setup(app):
    go(app, app.window.pages.new_game)
    app.fill("USSR player", "<b>Boris</b>")
    for toggle in ("optional cards", "Tournament", *(title for title, _ in OPTIONS.values())):
        app.click(toggle)
    app.fill("Winning bid, in VP", 3)
    app.click("US", within="Side that was bid for")
    app.fill("Extra influence", 2)
    app.click("USSR", within="Side that gets the influence")
    app.click("Start the game")
    assert app.state.setup == Setup(
        players={"ussr": "<b>Boris</b>"},
        optional_cards=True,
        tournament=True,
        bid=3,
        bid_by="us",
        handicap=2,
        handicap_for="ussr",
        options=dict.fromkeys(Options.model_fields, True),
    )
    assert app.sees("Victory points: USSR +3")


def test_the_guide_beside_joining_asks_for_the_board_as_it_stands(app):
    go(app, app.window.pages.new_game)
    app.click("Join a game in progress")
    assert app.sees("Copy the board into the app")
    assert "Early War cards" not in app.text()


def test_joining_a_game_in_progress(app):
    go(app, app.window.pages.new_game)
    app.click("optional cards")
    app.click("2nd edition")
    app.click("Join a game in progress")
    app.click("Up to control")
    app.click("France")
    app.pick("cuba")
    app.key("1", "Tab", "4", "Return")
    app.click("Tracks and turn")
    app.fill("Turn", 8)
    app.choose("Action round", "Round 3")
    app.click("US", within="Side to play")
    app.fill("Victory points", 7)
    app.fill("DEFCON", 2)
    app.fill("Space race: USSR", 3)
    app.click("Cards")
    app.pick("europe sc")
    app.click("Removed")
    app.pick("fidel")
    app.click("In effect")
    app.pick("chernobyl")
    app.choose("Region", "Asia")
    app.click("Resume the game")
    state = app.state
    assert (state.setup.edition, state.setup.optional_cards) == ("second", False)
    assert (state.turn, state.round, state.phasing, state.vp, state.defcon) == (8, 3, "us", 7, 2)
    assert (state.influence["france"], state.influence["cuba"]) == ((3, 0), (1, 4))
    assert (state.piles["europe_scoring"], state.piles["fidel"]) == ("discard", "removed")
    assert (state.space, state.effect("chernobyl").region) == ((0, 3), "asia")
    assert len(app.table.entries) == 1
    assert app.sees("US · Round 3")


def test_matching_the_board_records_only_what_differs(app):
    begin(app, effects=[{"card": "nato"}])
    app.key("Ctrl+M")
    app.click("Apply")
    assert len(app.table.entries) == 3
    app.key("Ctrl+M")
    right_click(app, "italy")
    app.click("In effect")
    app.click("Remove NATO")
    app.click("Apply")
    assert app.table.entries[-1].move == moves.Correct(influence={"italy": (2, 0)}, effects=())


def test_the_cards_seen_are_listed_by_pile(app):
    begin(app, event("fidel"), event("asia_scoring", "us"), event("vietnam_revolts"))
    app.click("In effect")
    assert app.sees("Scoring cards still to come: Europe, Middle East")

    def listed(name):
        return [line.headline for line in app.find(name, QListWidget).lines]

    assert listed("Discarded") == ["Asia Scoring"]
    assert listed("Removed") == ["Fidel", "Vietnam Revolts"]
    assert listed("In effect") == ["Vietnam Revolts"]
    app.type("war")
    assert listed("Removed") == []
    assert "Korean War" in listed("Unseen")


def test_a_held_scoring_card_ends_the_game(app):
    begin(app)
    find_decision(app, "was held · USSR")
    app.key("Return")
    assert (app.state.ending.winner, app.state.ending.reason) == ("us", "held_scoring")
    app.click("Final table")
    assert app.sees("Game over")
    assert app.faults() == []


def test_the_scorekeeper_scores_clicks_and_sheets(app):
    go(app, app.window.pages.scorekeeper)
    app.click("Up to control")
    app.click("Guatemala")
    app.click("USSR +1")
    for country in ("Cuba", "Haiti", "Dominican"):
        app.click(country)
    assert app.sees("Central America: USSR +4")
    app.fill("Victory points", 6)
    app.window.pages.rebuild()  # as a change of theme or language does
    app.settle()
    assert app.sees("Final scoring now: US +2")
    QApplication.clipboard().setText("pays;us;urss\nThaïlande;2;0\n")
    app.click("Paste a sheet")
    assert app.sees("Southeast Asia: US +2")
    assert app.sees("Central America: 0 VP")


@pytest.mark.parametrize("language", ["fr", pytest.param("it", marks=pytest.mark.long)])
def test_nothing_is_clipped_or_unnamed_in_translation(launch, language):
    app = launch(language=language)
    for place in (app.window.pages.scorekeeper, app.window.pages.new_game):
        go(app, place)
        assert app.faults() == []
    setup = Setup(players={"ussr": "Marie-Bérengère de la Tour"}, optional_cards=True)
    effects = [{"card": card, "side": "us", "region": "asia"} for card in sorted(LASTING)]
    begin(app, setup=setup, turn=9, vp=-19, influence={"cuba": (12, 24)}, effects=effects)
    assert app.faults() == []
    for keys in (["F7"], ["Escape", "Ctrl+M"], ["Alt+2"], ["Alt+3"], ["Alt+4"]):
        app.key(*keys)
        assert app.faults() == [], keys


def test_the_results_count_turns_and_give_the_final_scoring_as_no_warning(app):
    begin(app)
    app.menu("End the game now")
    assert app.sees("Scores by turn")
    roles = {label.text(): label.property("role") for label in app.shown(QLabel)}
    assert roles["Asia: USSR +1"] == "body"


def test_a_figure_past_its_limit_is_refused_in_words_and_nothing_is_lost(app):
    begin(app)
    app.key("Ctrl+M")
    app.pick("cuba")
    app.key("1", "5", "0", "Return")
    app.click("Tracks and turn")
    app.fill("Victory points", 25)
    app.click("Apply")
    assert app.sees("“Cuba” goes from 0 to 100, so 150 cannot be applied.")
    app.click("Influence", within="What to set")
    app.pick("cuba")
    app.key("2", "Return")
    app.click("Apply")
    assert app.sees("“Victory points” goes from 0 to 20, so 25 cannot be applied.")
    assert (app.state.vp, app.state.influence["cuba"]) == (0, (0, 0))
    app.click("Tracks and turn")
    app.fill("Victory points", 5)
    app.click("Apply")
    assert (app.state.vp, app.state.influence["cuba"]) == (5, (2, 0))


def test_the_television_shows_the_map_and_what_is_still_to_come(app):
    begin(app, event("vietnam_revolts"), cards={"europe_scoring": "discard"})
    television = SCREENS.television()
    television.set(app.state)
    vietnam = next(t for t in television.findChildren(Tile) if t.country.id == "vietnam")
    lines = {line for label in television.findChildren(QLabel) for line in label.text().split("\n")}
    assert vietnam.face.ussr == 2
    assert {"Asia: USSR +5", "Middle East: 0 VP", "Vietnam Revolts"} <= lines
    assert not any(line.startswith("Europe") for line in lines)
    television.deleteLater()


def test_the_lists_of_cards_seen_have_plural_headings_in_italian(launch):
    app = launch(language="it")
    begin(app, event("fidel"), event("containment", "us"))
    app.key("F7")
    assert app.sees("Rimosse · 2")


def test_the_cards_moved_are_listed_only_once_there_are_some(app):
    begin(app)
    app.key("Ctrl+M", "Alt+3")
    assert not app.sees("Nothing matches.")
    app.pick("fidel")
    assert [line.headline for line in app.find("Cards moved", QListWidget).lines] == ["Fidel"]
