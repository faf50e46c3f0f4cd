"""Twilight Struggle's cards and log in French and Italian."""

import pytest

from companion.engine.referee import Referee
from companion.engine.search import related
from companion.engine.text import folded, say
from companion.engine.translation import languages, translator
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.cards import CARDS, CHINA
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.setup import Setup
from tests.games.twilight_struggle.table import Bench, english, table
from tests.phones.house import handsets

PROPER_NAMES = {
    *("fidel", "nasser", "allende", "willy_brandt", "che", "aldrich_ames", "chernobyl"),
    *("comecon", "nato", "norad", "opec", "glasnost"),
}


@pytest.mark.parametrize("language", ["fr", "it"])
def test_only_a_proper_name_stays_as_in_english(language):
    tr = translator(language)
    assert {id for id, card in CARDS.items() if tr(card.name) == english(card.name)} <= PROPER_NAMES


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", [Bench(), table("ussr"), table("ussr").ops("comecon")])
def test_a_phone_lists_cards_and_countries_in_its_readers_alphabetical_order(language, game):
    referee = Referee(GAME, Setup())
    referee.play(*game.moves)
    phone = handsets(referee, language)["ussr"]
    parts = phone.form(phone.look()["offers"][0]["id"])["parts"]
    names = max(([o["label"] for o in part.get("options", ())] for part in parts), key=len)
    assert len(names) >= 5
    assert names == sorted(names, key=folded)


def test_the_italian_word_che_links_no_rule_to_a_card():
    topics = GAME.reference("it")
    assert "che" not in {other.id for topic in topics for other in related(GAME, "it", topic)}


def test_the_log_does_not_give_the_held_cards_of_both_sides_to_the_ussr():
    game = Bench(tournament=True).correct(round=6, phasing="us").idle()
    shown = moves.Choose(side="ussr", option="us")
    assert english(GAME.describe(game.state, shown)) == "The US holds a scoring card"


def test_a_level_track_is_a_bare_zero_in_the_log():
    assert "VP: 0 → US +2" in Bench().correct(vp=2).facts


@pytest.mark.parametrize("language", ["fr", "it"])
def test_a_cards_title_keeps_its_capital_after_a_colon(language):
    tr = translator(language)
    for card in (card for id, card in CARDS.items() if id != CHINA):
        assert tr(say("Event: {card}", card=card.name)).endswith(tr(card.name))


def test_a_phone_gives_the_odds_the_whole_width_of_its_screen():
    referee = Referee(GAME, Setup())
    referee.play(*table("ussr").play("comecon", "space").moves)
    phone = handsets(referee, "it")["ussr"]
    parts = phone.form(phone.look()["offers"][0]["id"])["parts"]
    assert any("50% di successo" in part.values() for part in parts)
