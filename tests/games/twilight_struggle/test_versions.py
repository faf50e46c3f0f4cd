"""The rules that changed with version 2, each beside what a game of version 1 keeps."""

import pytest

from companion.engine.errors import Objected
from companion.games.twilight_struggle.moves import NameCards
from tests.games.twilight_struggle.table import event, table

FIRST = {"rules": 1}


def leave_in_pile(game, cards):
    """Discards all but that many cards of the draw pile."""
    spare = [card for card in game.state.cards_in("unseen") if card != "olympic_games"]
    return game.correct(cards=dict.fromkeys(spare[: game.state.draw_pile - cards], "discard"))


def dealt_from(cards, setup=None):
    """Turn 3's deal takes 14 cards."""
    game = table("us", turn=2, round=6, hands={"us": 2, "ussr": 1}, setup=setup)
    return leave_in_pile(game, cards).ops("olympic_games").skip().state


def test_a_deal_that_takes_the_last_card_reshuffles_at_once():
    state = dealt_from(14)
    assert (state.hands, state.draw_pile, state.cards_in("discard")) == ((8, 8), 22, ())
    assert len(state.cards_in("held")) == 16


def test_a_deal_that_leaves_a_card_does_not_reshuffle():
    assert (dealt_from(15).draw_pile, dealt_from(15).reshuffles) == (1, 0)


def test_version_1_reshuffles_only_when_a_card_is_missing():
    assert [dealt_from(cards, FIRST).reshuffles for cards in (14, 13)] == [0, 1]


@pytest.mark.parametrize("card", ["ask_not", "our_man_in_tehran"])
@pytest.mark.parametrize(("rules", "left", "reshuffles"), [(2, 2, 1), (2, 3, 0), (1, 2, 0)])
def test_an_event_that_empties_the_draw_pile_reshuffles(card, rules, left, reshuffles):
    game = leave_in_pile(event(card, lebanon=(1, 0), setup={"rules": rules}), left)
    state = game.name(*game.state.cards_in("unseen")[:2]).state
    assert (state.reshuffles, state.hands.us) == (reshuffles, 7)


def war(vp, die, card="indo_pakistani_war", setup=None):
    game = event(card, "us", vp=vp, effects=["flower_power"], setup=setup)
    return game.pick("pakistan").roll(die)


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [("indo_pakistani_war", 18, 18), ("indo_pakistani_war", -19, -19), ("brush_war", 19, 18)],
)
def test_a_card_pays_both_sides_before_anybody_wins(card, before, after):
    game = war(before, 6, card)
    assert (game.state.vp, game.ending) == (after, None)


def test_a_war_taken_by_another_event_pays_both_sides_too():
    game = event("missile_envy", "us", vp=19, effects=["flower_power"])
    game.name("iran_iraq_war").pick("iraq").roll(6)
    assert (game.state.vp, game.ending) == (19, None)


def test_flower_power_wins_the_game_when_the_war_is_lost():
    assert war(-18, 1).ending == ("ussr", "vp")


def test_a_victory_does_not_wait_for_points_owed_to_the_winner():
    game = table("us", vp=-18, effects=["flower_power"]).play("korean_war", "event_first")
    assert game.roll(6).ending == ("ussr", "vp")


def test_version_1_ends_the_game_before_flower_power_pays():
    assert war(18, 6, setup=FIRST).ending == ("us", "vp")


@pytest.mark.parametrize("card", ["wargames", "one_small_step", "nato", "star_wars"])
def test_missile_envy_gives_no_ops_for_an_event_that_cannot_happen(card):
    game = event("missile_envy", "us").name(card)
    assert (game.now, game.asked.kind, game.state.piles[card]) == (
        (8, 2, "ussr"),
        "play",
        "discard",
    )


def test_version_1_gives_the_ops_of_a_barred_event():
    assert event("missile_envy", "us", setup=FIRST).name("wargames").left == 4


@pytest.mark.parametrize(("rules", "objections"), [(2, ["card_not_allowed"]), (1, [])])
def test_the_space_race_does_not_discard_a_held_scoring_card(rules, objections):
    game = table("us", round=7, space={"us": 6}, setup={"rules": rules}).idle()
    assert game.against(NameCards, cards=["asia_scoring"]) == objections
    assert game.against(NameCards, cards=["fidel"]) == []


@pytest.mark.parametrize(
    "effects",
    [
        ["containment", "containment"],
        [{"card": "salt", "side": "us"}, {"card": "salt", "side": "ussr"}],
    ],
)
def test_a_correction_lists_only_effects_that_the_cards_can_have(effects):
    with pytest.raises(Objected):
        table(effects=effects)
    assert len(table(effects=effects, setup=FIRST).state.effects) == len(effects)


def test_one_side_may_have_played_red_scare_twice():
    assert table(effects=[{"card": "red_scare", "side": "us"}] * 2).ops("nato").left == 2
