"""Setup, the order of play, the deck, corrections and every ending."""

import pytest

from companion.engine.errors import Impossible, Unreadable
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.moves import Coup, Headline, Pick, Play, Skip
from companion.games.twilight_struggle.rules.scoring import final_scoring
from companion.games.twilight_struggle.rules.seen import scoring_to_come
from tests.games.twilight_struggle.table import Bench, english, event, table

MET = {"us": 5, "ussr": 5}
EUROPE = dict.fromkeys(["france", "italy", "west_germany", "east_germany", "poland"], (0, 4))


def last_round(turn=8, **fields):
    return table("us", turn=turn, round=6 if turn < 4 else 7, **{"military": MET, **fields})


def test_free_influence_stays_in_each_sides_half_of_europe():
    game = Bench()
    assert game.against(Pick, countries=["italy"] * 6) == ["country_not_allowed"]
    assert game.against(Pick, countries=["poland"] * 5) == ["picks_left"]
    game.pick(*["austria"] * 6).pick(*["austria"] * 7)
    assert (game["austria"], game.state.phase) == ((7, 6), "headline")


def test_the_editions_differ_in_canada_and_the_optional_cards_are_a_choice():
    assert (Bench()["canada"], Bench(edition="second")["canada"]) == ((2, 0), (0, 0))
    assert (Bench().state.draw_pile, Bench(optional_cards=True).state.draw_pile) == (19, 22)
    game = table(setup={"optional_cards": False})
    assert game.against(Play, card="che", use="ops") == ["card_elsewhere"]


def test_a_bid_goes_to_the_opponent():
    assert (Bench(bid=3).state.vp, Bench(bid=2, bid_by="us").state.vp) == (3, -2)


def test_a_handicap_goes_where_that_side_has_influence():
    game = Bench(handicap=2).pick(*["poland"] * 6).pick(*["italy"] * 7)
    assert "france" not in game.legal
    assert game.pick("iran", "italy")["iran"] == (2, 0)


def test_the_headline_with_more_ops_happens_first():
    game = table(round=0).headlines("de_gaulle", "truman_doctrine")
    assert game["france"] == (0, 0)


def test_the_us_headline_wins_a_tie():
    game = table(round=0).headlines("arab_israeli_war", "camp_david")
    assert (game.now, game.state.military.ussr) == ((8, 1, "ussr"), 0)


def test_a_scoring_headline_comes_last():
    assert table(round=0).headlines("central_america_scoring", "fidel").state.vp == -3


@pytest.mark.parametrize("card", ["china_card", "un_intervention"])
def test_two_cards_cannot_be_headlines(card):
    assert table(round=0).against(Headline, card=card) == ["not_a_headline"]


def test_whoever_headlines_an_event_answers_for_defcon():
    game = table(round=0, defcon=2, zaire=(0, 1)).headlines("cia_created", "asia_scoring")
    assert game.coup("zaire", 1).ending == ("us", "defcon")


@pytest.mark.parametrize(("turn", "rounds"), [(1, 6), (3, 6), (4, 7), (9, 7)])
def test_a_turn_has_six_rounds_and_later_seven(turn, rounds):
    game, seen = table(turn=turn), []
    while game.state.turn == turn:
        seen.append(game.now[1:])
        game.idle()
    assert seen == [(n, side) for n in range(1, rounds + 1) for side in ("ussr", "us")]


def test_playing_out_of_turn_is_objected_to():
    assert table().against(Play, side="us", card="fidel", use="ops") == ["out_of_turn"]


def test_a_side_passes_only_with_an_empty_hand_even_holding_the_china_card():
    assert table().against(Skip) == ["cannot_skip"]
    game = table(hands={"ussr": 0})
    assert game.legal == {"china_card"}
    assert game.skip().now == (8, 1, "us")


def test_an_opponents_event_comes_before_or_after_the_ops():
    assert table("us").ops("fidel").place("cuba", "cuba")["cuba"] == (0, 3)
    assert table("us").play("fidel", "event_first").place("cuba")["cuba"] == (1, 3)
    assert table("us").against(Play, card="fidel", use="event") == ["hostile_event"]


def test_an_event_that_achieves_nothing_still_leaves_the_game():
    game = table().ops("alliance_for_progress").skip()
    assert (game.state.vp, game.state.piles["alliance_for_progress"]) == (0, "removed")


def test_an_opponents_war_counts_for_the_opponent():
    assert table("us").ops("arab_israeli_war").skip().roll(1).state.military == (0, 2)


def test_a_card_cannot_be_played_from_the_discards_or_before_its_era():
    game = table(turn=1).ops("fidel").skip()
    assert game.against(Play, card="fidel", use="ops") == ["card_elsewhere"]
    assert game.against(Play, card="junta", use="ops") == ["card_elsewhere"]


def test_two_military_operations_at_defcon_4_cost_two_points():
    game = last_round(defcon=4, military={"us": 2, "ussr": 4}).idle()
    assert (game.state.vp, game.state.defcon, game.state.military) == (-2, 5, (0, 0))


def test_shortfalls_on_both_sides_are_netted_before_anybody_wins():
    game = last_round(vp=19, military={"us": 1, "ussr": 1}).idle()
    assert (game.state.vp, game.ending) == (19, None)


@pytest.mark.parametrize(("turn", "joining"), [(3, "junta"), (7, "glasnost")])
def test_a_new_era_joins_the_draw_pile_and_the_discards_wait(turn, joining):
    game = last_round(turn, cards={"asia_scoring": "discard"})
    assert game.state.piles[joining] == "future"
    game.idle()
    assert (game.state.piles[joining], game.state.hands) == ("unseen", (9, 9))
    assert "asia" not in scoring_to_come(game.state)
    assert "africa" in scoring_to_come(game.state)


def test_effects_for_the_turn_end_with_it():
    assert last_round(effects=["containment", "nato"]).idle().effects == {"nato"}


def test_the_marker_passes_through_zero():
    assert event("nixon", vp=-1, china="us").state.vp == 1
    assert event("glasnost", vp=10).state.vp == 8


def test_a_lead_of_twenty_wins_at_once():
    game = event("evil_empire", vp=19)
    assert game.ending == ("us", "vp")
    with pytest.raises(Impossible, match="over"):
        game.correct(vp=0)


def test_control_of_europe_wins_when_it_is_scored():
    assert table(**EUROPE).ending is None
    assert event("europe_scoring", "us", vp=19, **EUROPE).ending == ("ussr", "europe")


def test_a_boycott_at_defcon_2_loses_the_game_for_the_host():
    game = event("olympic_games", "us", defcon=2).choose("boycott")
    assert game.ending == ("ussr", "defcon")


def test_a_suicidal_play_is_legal_but_warned_against():
    game = table(defcon=2, zaire=(1, 0))
    assert "you lose" in game.advice(Play, card="duck_and_cover", use="ops")[0]
    assert game.ops("fidel").advice(Coup, country="zaire", die=1) == ["This loses the game."]


@pytest.mark.parametrize(("held", "winner"), [("us", "ussr"), ("ussr", "us"), ("both", None)])
def test_a_held_scoring_card_loses_a_tournament_game(held, winner):
    game = last_round(setup={"tournament": True}).idle()
    assert game.choose(held).ending == (winner, "held_scoring")


def test_a_friendly_game_asks_only_about_a_scoring_card_known_to_be_held():
    assert last_round().idle().state.turn == 9
    game = last_round(cards={"asia_scoring": "held"}).idle()
    assert game.state.phase == "turn_end"
    assert game.choose("none").state.turn == 9


def test_a_held_scoring_card_or_a_concession_can_be_declared_at_any_time():
    assert table().do(moves.HeldScoring(side="us")).ending == ("ussr", "held_scoring")
    assert table().do(moves.Concede(side="ussr")).ending == ("us", "conceded")


def test_final_scoring_adds_every_region_and_the_china_card():
    game = last_round(10, vp=18, italy=(2, 0), thailand=(0, 2), iran=(0, 2))
    expected = final_scoring(game.state)
    game.idle()
    assert game.state.vp == expected.vp == 18 + 4 - 4 - 4 - 1
    assert game.ending == ("us", "final_scoring")
    assert GAME.result(game.state).arithmetic == expected.arithmetic


def test_control_of_europe_wins_the_final_scoring_whatever_the_points():
    result = GAME.result(last_round(10, vp=19, **EUROPE).idle().state)
    assert english(result.reason) == "The USSR controls Europe."


def test_zero_after_the_final_scoring_is_a_draw():
    result = GAME.result(last_round(10, vp=1).idle().state)
    assert [placing.place for placing in result.ranking] == [1, 1]


def test_an_event_resolved_on_the_board_only_puts_its_card_away():
    game = table().play("de_gaulle", by_hand=True)
    assert (game.board, game.effects, game.state.piles["de_gaulle"]) == (
        {},
        {"de_gaulle"},
        "removed",
    )
    game = table("us").play("comecon", "event_first").do(moves.Resolved())
    assert (game.board, game.left, game.state.piles["comecon"]) == ({}, 3, "removed")


def test_closing_an_event_puts_away_a_card_that_it_drew():
    game = event("grain_sales").ops("fidel").do(moves.Resolved())
    assert (game.state.piles["fidel"], game.board, game.now) == ("removed", {}, (8, 2, "ussr"))


def test_a_game_can_be_joined_in_the_middle():
    game = Bench().correct(
        turn=5,
        round=3,
        phasing="us",
        vp=-4,
        influence={"chile": (0, 3)},
        cards={"africa_scoring": "discard"},
        effects=[{"card": "nato"}, {"card": "red_scare", "side": "ussr"}],
    )
    assert (game.now, game.state.hands) == ((5, 3, "us"), (6, 5))
    assert [game.state.piles[c] for c in ("nato", "junta", "glasnost")] == [
        "removed",
        "unseen",
        "future",
    ]
    assert game.ops("junta").left == 1


def test_a_correction_leaves_an_open_event_open():
    game = event("comecon").correct(influence={"chile": (1, 1)})
    assert game.state.resolving == "comecon"


def test_a_correction_can_reshuffle_or_end_the_game():
    game = table(cards={"fidel": "discard"}).correct(reshuffle=True)
    assert game.state.piles["fidel"] == "unseen"
    assert game.correct(defcon=1).ending == ("us", "defcon")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"move": "roll", "side": "ussr", "dice": [1]}, "USSR: Play a card"),
        ({"move": "resolved"}, "No event"),
        ({"move": "defuse", "side": "us", "country": "turkey"}, "no missile crisis"),
        ({"move": "correct", "effects": [{"card": "fidel"}]}, "no lasting effect"),
        ({"move": "correct", "effects": [{"card": "salt"}]}, "which side"),
        ({"move": "correct", "cards": {"china_card": "discard"}}, "not part of"),
    ],
)
def test_an_impossible_move_says_why(move, cause):
    with pytest.raises(Impossible, match=cause):
        table().do(GAME.read_move(move))


def test_the_log_names_the_event_that_an_answer_belongs_to():
    pick = Pick(side="ussr", countries=["cuba", "cuba", "haiti"])
    line = GAME.describe(event("liberation_theology").state, pick)
    assert english(line) == "USSR: Liberation Theology · Cuba ×2, Haiti"


def test_an_unknown_country_is_named():
    with pytest.raises(Unreadable, match="atlantis"):
        GAME.read_move({"move": "coup", "side": "us", "country": "atlantis", "die": 1})
