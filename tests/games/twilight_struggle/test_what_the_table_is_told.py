"""What a move tells the table: the cards to put away, and how the game ended."""

import pytest

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.endings import why
from companion.games.twilight_struggle.state import Ending
from tests.games.twilight_struggle.bench import english, event, table


def on_the_board(game, move):
    return [english(fact.words) for fact in GAME.apply(game.state, move)[1] if fact.on_board]


def test_a_card_that_an_event_takes_from_a_hand_is_moved_on_the_board():
    discard = moves.NameCards(side="us", cards=["suez_crisis"])
    assert "Suez Crisis is discarded" in on_the_board(event("blockade"), discard)


def test_a_card_kept_in_view_is_put_away_when_its_effect_ends():
    game = table("us", turn=2, round=6, military={"us": 5, "ussr": 5}).play("containment", "ops")
    assert not any("Containment" in line for line in on_the_board(game, moves.Skip(side="us")))
    game = table("us", turn=2, round=5, military={"us": 5, "ussr": 5}).play("containment")
    game.idle().ops("olympic_games")
    assert "Containment is no longer in effect" in on_the_board(game, moves.Skip(side="us"))


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        ("vp", "The US reached a lead of 20 VP."),
        ("europe", "The US controls Europe."),
        ("defcon", "DEFCON fell to 1 during the USSR play."),
        ("missile_crisis", "The USSR staged a coup during the Cuban Missile Crisis"),
        ("held_scoring", "The USSR held on to a scoring card."),
        ("conceded", "The USSR conceded."),
    ],
)
def test_the_reason_says_what_happened_and_leaves_the_victory_to_the_banner(reason, words):
    assert english(why(Ending("us", reason), 20)).startswith(words)


def test_the_log_has_no_banner_so_it_names_the_winner():
    game = table().do(moves.Concede(side="ussr"))
    assert game.facts == ["The USSR conceded.", "Victory for US"]
