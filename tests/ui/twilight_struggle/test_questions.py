import random

import pytest

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.cards import CARDS
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.setup import Setup
from tests.games.twilight_struggle import random_player
from tests.ui.twilight_struggle.positions import begin, enter, event, find_decision, lit, tile

KINDS = {"headline", "play", "operations", "countries", "choice", "cards", "dice"}


def answer(app, rng):
    """A random legal answer that keeps the game going, if there is one."""
    assert app.faults() == []
    for _ in range(10):
        move = random_player.answer(app.state, rng)
        if not GAME.apply(app.state, move)[0].ending:
            enter(app, move)
            return True
    return False


@pytest.mark.parametrize("language", ["fr", pytest.param("it", marks=pytest.mark.long)])
def test_every_kind_of_question_is_answered_from_the_window_in_translation(launch, language):
    app, rng, met = launch(language=language), random.Random(1), set()
    begin(app, turn=4, round=0)
    for move in (
        moves.Headline(side="ussr", card="warsaw_pact"),
        moves.Headline(side="us", card="ask_not"),
        moves.NameCards(side="us", cards=["fidel", "nasser"]),
        None,
        None,
        event("junta"),
        None,
        moves.Realign(side="ussr", country="panama", dice=(3, 3)),
        moves.Skip(side="ussr"),
        event("summit", "us"),
        moves.Roll(side="us", dice=(1, 6)),
    ):
        met.add(question(app.state).kind)
        assert app.faults() == []
        enter(app, move or random_player.answer(app.state, rng))
    assert met == KINDS


@pytest.mark.long
@pytest.mark.parametrize("card", [card for card in CARDS if card != "china_card"])
def test_each_card_is_played_from_the_window_in_french(launch, card):
    app, rng = launch(language="fr"), random.Random(card)
    side = CARDS[card].side or "ussr"
    table = {"turn": 8, "phasing": side, "space": {"us": 1}, "cards": {"fidel": "discard"}}
    table["cards"] |= {card: "unseen"}
    influence = {"chile": (1, 1), "cuba": (1, 3), "israel": (4, 0), "south_korea": (3, 0)}
    begin(app, setup=Setup(optional_cards=True), influence=influence, **table)
    uses = question(app.state).uses(app.state, card)
    app.pick(CARDS[card].name)
    assert app.faults() == []
    app.key("Escape")
    enter(app, moves.Play(side=side, card=card, use="event" if "event" in uses else "ops"))
    while app.state.resolving and not app.state.ending and answer(app, rng):
        pass
    assert app.faults() == []


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_a_random_game_is_played_from_the_window_in_french(launch, seed):
    app, rng = launch(language="fr"), random.Random(seed)
    app.start(GAME, random_player.random_setup(rng))
    while answer(app, rng):
        pass
    assert app.state.turn > 1


def test_the_list_that_named_a_discard_serves_for_the_next_card(app):
    begin(app, event("five_year_plan", "us"), phasing="us")
    app.pick("fidel")
    app.pick("nasser")
    app.key("E")
    assert app.state.influence["egypt"].ussr == 2


def test_an_event_offers_only_its_legal_countries(app):
    begin(app, event("suez_crisis"), influence={"france": (2, 0)})
    assert lit(app) == {"france", "united_kingdom", "israel"}
    app.click(tile(app, "united_kingdom"))
    app.click(tile(app, "united_kingdom"))
    assert lit(app) == {"france", "israel"}


def test_an_event_can_be_closed_as_resolved_and_copied_from_the_board(app):
    begin(app, event("decolonization"))
    find_decision(app, "resolved")
    app.key("Return", "Ctrl+M")
    app.pick("angola")
    app.key("Tab")
    app.type(1)
    app.click("Apply")
    assert app.state.influence["angola"] == (0, 1)
    assert (app.state.phasing, app.state.resolving) == ("us", None)


def test_an_event_done_on_the_board_is_not_applied(app):
    begin(app)
    find_decision(app, "against the rules")
    app.pick("fidel")
    app.click("Event")
    app.click("Event done on the board")
    app.key("Return")
    assert (app.state.influence["cuba"], app.state.piles["fidel"]) == ((0, 0), "removed")


def test_the_missile_crisis_shows_and_can_be_ended_at_any_time(app):
    begin(app, event("cuban_missile_crisis"), turn=4)
    assert "Cuban Missile Crisis" in app.find("In effect").accessibleDescription()
    app.click("End the crisis")
    app.key("Return")
    assert (app.state.effects, app.state.influence["west_germany"]) == ((), (2, 0))
