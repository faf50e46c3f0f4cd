"""Learning Twilight Struggle in the real window."""

import pytest
from PySide6.QtWidgets import QLabel

from companion.games.twilight_struggle.setup import Setup
from companion.games.twilight_struggle.teaching.practice import YOUR_HAND
from tests.games.twilight_struggle.test_teaching import as_told
from tests.pace.evening import enter_moves
from ui.games.twilight_struggle.setup import LAST_SETUP
from ui.shell.facts import RememberedFacts
from ui.shell.table.footer import Footer
from ui.widgets.picker import Picker


def test_two_people_go_from_a_shut_box_to_their_first_headline(app):
    app.click("Learn · Twilight Struggle")
    app.key("Return")
    assert app.sees("Open the board, and take a side")
    app.key(*["Return"] * 6)
    assert not app.sees("Winning bid, in VP")
    app.click("Start the game")
    assert app.state.setup == Setup()
    assert app.sees("How to win")
    app.key(*["F9"] * 4)
    assert app.sees("Your free influence")
    app.click("Standard, with Austria")
    app.key(*["F9"] * 3)
    assert app.sees("Choose a headline")
    assert app.faults() == []


@pytest.mark.parametrize("wanted", [False, True])
def test_a_first_game_has_no_bid_or_optional_rule_unless_the_table_asks(app, wanted):
    last = Setup(players={"us": "Ada"}, bid=2, tournament=True, optional_cards=True)
    facts = RememberedFacts(app.window.pages.context.storage, "twilight-struggle")
    facts.remember(LAST_SETUP, last.model_dump(mode="json"))
    app.click("Learn · Twilight Struggle")
    app.click("Learn as you play")
    if wanted:
        app.click("Bidding and optional rules")
    for option in ("Winning bid, in VP", "Tournament rules", "Realign without risk"):
        assert app.sees(option) == wanted
    app.click("Start the game")
    assert app.state.setup == (last if wanted else Setup(players=last.players))


def test_the_steps_opened_from_the_form_put_its_variants_away_too(app):
    app.click("New game · Twilight Struggle")
    assert app.sees("Winning bid, in VP")
    app.click("Set up the table")
    app.key(*["Return"] * 6)
    assert app.sees("Bidding and optional rules")
    assert not app.sees("Winning bid, in VP")


def test_practice_is_played_to_a_win_with_clicks_and_keys(app, monkeypatch):
    monkeypatch.setattr("ui.shell.teaching.coach.PAUSE", 10**6)
    app.window.pages.practise("twilight-struggle")
    app.settle()
    coach = app.window.playing.coach
    for task, asked in as_told(3).items():
        while not coach.learning.lesson.task:
            app.key("F9")
        while coach.others_move:
            app.click("Let the app play")
        assert coach.learning.lesson.id == task
        enter_moves(app, asked)
    while coach.others_move:
        app.click("Let the app play")
    assert app.state.ending.winner == "us"
    assert app.sees("That is the game")


def begin_practice(app, monkeypatch):
    monkeypatch.setattr("ui.shell.teaching.coach.PAUSE", 10**6)
    app.window.pages.practise("twilight-struggle")
    app.settle()
    let_the_app_play(app)


def let_the_app_play(app):
    coach = app.window.playing.coach
    while coach.others_move:
        coach.play_for_the_others()
    app.settle()


def test_practice_lists_only_the_learners_hand(app, monkeypatch):
    begin_practice(app, monkeypatch)
    (cards,) = app.shown(Picker)
    assert {item.value for item in cards.items if item.enabled} == set(YOUR_HAND)


def test_in_practice_the_apps_reply_does_not_wipe_out_what_the_learner_did(app, monkeypatch):
    begin_practice(app, monkeypatch)
    app.pick("panama")
    let_the_app_play(app)
    (footer,) = app.shown(Footer)
    words = " ".join(label.text() for label in app.shown(QLabel, footer))
    assert "What changed" in words
    assert words.index("Costa Rica") < words.index("Zaire")
