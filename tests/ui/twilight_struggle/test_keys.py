"""What a quick typist means by a key."""

import pytest

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.cards import CARDS
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.triggers import LASTING
from companion.games.twilight_struggle.setup import Setup
from tests.ui.twilight_struggle.positions import begin, event, tile
from ui.games.twilight_struggle.board.cards import card_item
from ui.games.twilight_struggle.board.world.finder import matching
from ui.widgets import picker


def test_a_defcon_level_answers_to_its_own_figure(app):
    begin(app, event("how_i_learned"), turn=4, defcon=3)
    app.key("5")
    assert (app.state.defcon, app.state.ending) == (5, None)


def test_enter_with_nothing_typed_finishes_a_list_of_cards_and_names_none(app):
    begin(app, event("ask_not", "us"), turn=4, phasing="us")
    app.key("Return")
    app.pick("fidel")
    app.key("Return")
    assert app.table.entries[-1].move == moves.NameCards(side="us", cards=["fidel"])


def test_a_stray_enter_names_no_headline_but_an_arrow_and_enter_do(app):
    begin(app, round=0)
    played = len(app.table.entries)
    app.type("x")
    app.key("Backspace", "Return")
    assert len(app.table.entries) == played
    app.key("Down", "Return")
    assert app.table.entries[-1].move == moves.Headline(side="ussr", card="asia_scoring")


def test_grain_sales_can_hand_back_the_card_that_is_shown(app):
    crowd = [
        moves.InEffect(card=card, side="ussr") for card in ("cuban_missile_crisis", *LASTING[:8])
    ]
    turkey = {"turkey": (2, 0)}  # a second way out of the crisis: the fullest panel there is
    begin(app, event("grain_sales", "us"), turn=4, phasing="us", effects=crowd, influence=turkey)
    app.pick("quagmire")
    assert app.faults() == []
    app.click("Hand it back")
    assert app.sees("Spend 2 ops")


def test_a_misspelt_country_says_so(app):
    begin(app, moves.Play(side="ussr", card="nasser", use="ops"))
    app.pick("polnad")
    assert app.sees("Nothing matches.")
    app.key("Escape")
    app.pick("poland")
    assert app.state.influence["poland"].ussr == 5


def test_initials_find_a_country_after_the_names_that_start_so():
    assert matching("wg")[0] == "west_germany"
    assert matching("eg")[:2] == ["egypt", "east_germany"]


def test_a_legal_country_comes_before_any_that_is_not_named_in_full(app):
    begin(app, event("comecon"))
    app.pick("eg")
    assert tile(app, "east_germany").face.ussr == 5
    app.pick("egypt")
    assert app.sees("Egypt is not among the choices")


def test_an_article_finds_no_country(app):
    assert matching("la") == ["laos_cambodia"]
    begin(app, event("decolonization"))
    app.pick("la")
    assert tile(app, "laos_cambodia").face.ussr == 1


def test_a_new_effect_shows_its_choices_however_many_are_listed(app):
    many = [moves.InEffect(card=card, side="us") for card in LASTING[:14]]
    begin(app, turn=8, effects=many, setup=Setup(optional_cards=True))
    app.key("Ctrl+M", "Alt+4")
    app.pick("chernobyl")
    assert not app.find("Region").visibleRegion().isEmpty()


def test_the_scorekeeper_counts_the_two_events_that_change_a_scoring(app):
    app.window.pages.scorekeeper(GAME.id)
    app.settle()
    for step in ("Up to control", "Taiwan", "USSR +1", "North Korea"):
        app.click(step)
    assert app.sees("Asia: USSR +1")
    app.click("Formosan Resolution")
    assert app.sees("Final scoring now: 0 VP")
    app.click("Shuttle Diplomacy")
    assert app.sees("Asia: US +4")
    assert app.sees("Final scoring now: 0 VP")


@pytest.mark.parametrize(
    ("typed", "wanted"),
    {
        "2": "europe_scoring",
        "67": "grain_sales",
        "wwby": "we_will_bury_you",
        "voa": "voice_of_america",
        "destal": "destalinization",
        "decol": "decolonization",
        "mideast": "middle_east_scoring",
        "Nam": "vietnam_revolts",
        "cia": "cia_created",
        "oas": "oas_founded",
        "pantano": "quagmire",
    }.items(),
)
def test_a_card_is_found_by_its_number_its_initials_or_the_players_word(typed, wanted):
    assert picker.matching(typed, map(card_item, CARDS.values()))[0].value == wanted


def test_nam_is_vietnam_and_not_panama(app):
    begin(app, event("decolonization"))
    app.pick("Nam")
    assert tile(app, "vietnam").face.ussr == 1
    assert matching("Nam")[0] == "vietnam"


@pytest.mark.parametrize("away", ["past", "page"])
def test_a_card_can_be_typed_straight_after_coming_back_to_the_board(app, away):
    begin(app, event("fidel"))
    if away == "past":
        app.click_line("Log", "Fidel")
        app.click("Back to now")
    else:
        app.key("Ctrl+M")
        app.click("Back to the board")
    app.pick("mideast")
    assert app.table.entries[-1].move == event("middle_east_scoring", "us")


def test_countries_typed_after_a_card_are_not_taken_for_its_keys(app):
    begin(app, phasing="us")
    app.pick("containment")
    for country in ("lebanon", "egypt", "egypt"):
        app.pick(country)
    placed = moves.Place(side="us", countries=["lebanon", "egypt", "egypt"])
    assert app.table.entries[-1].move == placed


def test_a_name_that_matched_nothing_is_replaced_by_the_next_try(app):
    begin(app)
    for typed in ("nasr", "nasser"):
        app.pick(typed)
    app.key("I")
    for typed in ("polnad", "poland"):
        app.pick(typed)
    assert app.state.influence["poland"].ussr == 5


def test_a_headline_is_amended_by_typing_the_right_card(app):
    begin(app, moves.Headline(side="ussr", card="truman_doctrine"), round=0)
    app.amend("Truman")
    app.pick("socialist")
    app.key("Return")
    assert app.table.entries[-1].move == moves.Headline(side="ussr", card="socialist_governments")


def test_the_ops_that_an_event_gives_do_not_open_on_the_opponents_coup(app):
    begin(app)
    app.pick("cia")
    app.key("C")
    app.pick("iran")
    app.key("1")
    app.click("France")
    assert app.table.entries[-1].move == moves.Place(side="us", countries=["france"])
