"""The Early War's cards. Each test is named after the card that it covers."""

import re
from fractions import Fraction
from pathlib import Path

from companion.games.twilight_struggle.components.cards import CARDS
from companion.games.twilight_struggle.moves import Coup, NameCards, Pick, Play
from companion.games.twilight_struggle.rules.scoring import final_scoring, score_now
from tests.games.twilight_struggle.table import event, table


def test_every_card_has_a_test():
    files = Path(__file__).parent.glob("test_cards_*.py")
    names = re.findall(r"def test_(\w+)", "".join(f.read_text(encoding="utf-8") for f in files))
    assert len(CARDS) == 110
    assert [card for card in CARDS if not any(n.startswith(f"{card}_") for n in names)] == []


def test_asia_scoring_pays_for_japan_next_to_the_us():
    assert event("asia_scoring", japan=(0, 4), burma=(0, 2)).state.vp == -9


def test_europe_scoring_pays_for_finland_next_to_the_ussr():
    assert event("europe_scoring", finland=(4, 0), italy=(2, 0), poland=(0, 3)).state.vp == 1


def test_middle_east_scoring_cannot_be_used_for_anything_else():
    game = table(iran=(2, 0), lebanon=(1, 0))
    assert game.asked.uses(game.state, "middle_east_scoring") == ("event",)
    assert game.play("middle_east_scoring").state.vp == 6


def test_duck_and_cover_pays_by_the_new_defcon():
    state = event("duck_and_cover", defcon=3).state
    assert (state.defcon, state.vp, state.piles["duck_and_cover"]) == (2, 3, "discard")


def test_five_year_plan_sets_off_only_a_us_event():
    assert event("five_year_plan").name("panama_canal")["panama"] == (1, 0)
    game = event("five_year_plan", cuba=(0, 3)).name("central_america_scoring")
    assert (game.state.vp, game.state.hands) == (0, (7, 6))
    assert event("five_year_plan", hands={"ussr": 0}).state.resolving is None


def test_china_card_passes_face_down_until_the_next_turn():
    game = table(round=7, military={"us": 5, "ussr": 5})
    assert game.ops("china_card").place(*["north_korea"] * 5).state.hands == (2, 2)
    assert game.against(Play, card="china_card", use="ops") == ["china_face_down"]
    state = game.idle().state
    assert (state.china, state.china_face_up) == ("us", True)
    assert table("us").against(Play, card="china_card", use="ops") == ["china_elsewhere"]


def test_socialist_governments_takes_at_most_two_a_country():
    game = event("socialist_governments", italy=(4, 0), france=(2, 0), poland=(1, 0))
    assert game.legal == {"italy", "france"}
    assert game.against(Pick, countries=["italy"] * 3) == ["country_not_allowed"]
    assert game.pick("italy", "italy", "france")["italy"] == (2, 0)


def test_fidel_takes_cuba():
    game = event("fidel", cuba=(2, 1))
    assert (game["cuba"], game.state.piles["fidel"]) == ((0, 3), "removed")


def test_vietnam_revolts_adds_an_op_in_southeast_asia():
    game = event("vietnam_revolts").idle().ops("nasser")
    assert game.asked.picking(game.state, ["poland"]).legal == ()
    assert game.place("thailand", "thailand").board == {"vietnam": (0, 2), "thailand": (0, 2)}


def test_blockade_costs_a_card_or_west_germany():
    game = event("blockade", west_germany=(4, 0))
    assert game.against(NameCards, cards=["china_card"]) == ["card_not_allowed"]
    assert game.name("nato")["west_germany"] == (4, 0)
    assert event("blockade", west_germany=(4, 0)).skip().board == {}
    assert event("blockade", west_germany=(4, 0), hands={"us": 0}).board == {}


def test_korean_war_is_harder_next_to_us_allies():
    game = event("korean_war", south_korea=(3, 1), japan=(4, 0))
    assert game.asked.odds(game.state).success == Fraction(1, 3)
    game.roll(5)
    assert (game["south_korea"], game.state.vp, game.state.military.ussr) == ((0, 4), -2, 2)


def test_romanian_abdication_takes_romania():
    assert event("romanian_abdication", romania=(2, 0)).board == {"romania": (0, 3)}


def test_arab_israeli_war_counts_israel_itself():
    game = event("arab_israeli_war", israel=(4, 0), lebanon=(1, 0)).roll(5)
    assert (game["israel"], game.state.vp, game.state.military.ussr) == ((4, 0), 0, 2)


def test_comecon_avoids_us_control():
    game = event("comecon", poland=(3, 0))
    assert "poland" not in game.legal
    assert game.pick("austria", "finland", "hungary", "romania")["austria"] == (0, 1)


def test_nasser_rounds_the_us_loss_up():
    assert event("nasser", egypt=(3, 0))["egypt"] == (1, 2)


def test_warsaw_pact_clears_or_adds():
    assert event("warsaw_pact", poland=(3, 0), hungary=(1, 1)).choose("remove").board == {
        "hungary": (0, 1)
    }
    game = event("warsaw_pact").choose("add").pick(*["poland", "hungary"] * 2, "austria")
    assert game["poland"] == (0, 2)
    assert game.play("nato").effects == {"warsaw_pact", "nato"}


def test_de_gaulle_takes_france_out_of_nato():
    game = event("de_gaulle", effects=["nato"], france=(7, 0), italy=(2, 0)).idle().ops("fidel")
    assert (game["france"], game.targets("coup")) == ((5, 1), {"france"})


def test_nazi_scientist_advances_without_using_an_attempt():
    state = event("nazi_scientist", "us").state
    assert (state.space, state.space_attempts, state.vp) == ((1, 0), (0, 0), 2)


def test_truman_doctrine_clears_one_uncontrolled_country():
    game = event("truman_doctrine", poland=(0, 3), france=(1, 3), finland=(0, 1), iraq=(0, 1))
    assert game.legal == {"france", "finland"}
    assert game.pick("france")["france"] == (1, 0)


def test_olympic_games_roll_again_on_a_tie_and_a_boycott_gives_four_ops():
    assert event("olympic_games").choose("participate").roll(3, 1).roll(3, 2).state.vp == -2
    game = event("olympic_games").choose("boycott")
    assert (game.state.defcon, game.asked.side, game.left) == (4, "ussr", 4)


def test_nato_needs_a_prerequisite_and_then_shields_us_europe():
    assert table("us").against(Play, card="nato", use="event") == ["event_barred"]
    game = table().ops("nato").skip()
    assert (game.state.piles["nato"], game.effects) == ("discard", set())
    game = event("nato", effects=["marshall_plan"], italy=(2, 0), greece=(1, 0)).ops("fidel")
    assert game.targets("coup") == game.targets("realign") == {"greece"}


def test_independent_reds_draws_level():
    game = event("independent_reds", romania=(1, 3), hungary=(0, 1), poland=(0, 3))
    assert game.legal == {"romania", "hungary"}
    assert game.pick("romania")["romania"] == (3, 3)


def test_marshall_plan_reaches_seven_countries_outside_soviet_control():
    game = event("marshall_plan", italy=(0, 2))
    assert "italy" not in game.legal
    assert list(game.pick(*sorted(game.legal)[:7]).board.values()).count((1, 0)) == 7


def test_indo_pakistani_war_belongs_to_whoever_plays_it():
    game = event("indo_pakistani_war", "us", pakistan=(0, 2), iran=(0, 2)).pick("pakistan").roll(5)
    assert (game["pakistan"], game.state.vp, game.state.military.us) == ((2, 0), 2, 2)


def test_containment_stops_at_four():
    assert event("containment").idle().ops("fidel").left == 3
    assert event("containment").idle().ops("nato").left == 4


def test_cia_created_gives_the_us_an_op_in_the_soviet_round():
    game = table().play("cia_created", "event_first").place("mexico").place("poland")
    assert game.board == {"mexico": (1, 0), "poland": (0, 1)}


def test_us_japan_pact_takes_and_shields_japan():
    game = event("us_japan_pact", japan=(1, 2)).ops("fidel")
    assert (game["japan"], game.against(Coup, country="japan", die=6)) == ((6, 2), ["protected"])


def test_suez_crisis_asks_nothing_when_there_is_no_choice():
    game = event("suez_crisis", united_kingdom=(5, 0), israel=(1, 0))
    assert (game.board, game.state.resolving) == ({"united_kingdom": (3, 0)}, None)


def test_east_european_unrest_doubles_in_the_late_war():
    assert event("east_european_unrest", turn=7, poland=(0, 3))["poland"] == (0, 2)
    assert event("east_european_unrest", turn=8, poland=(0, 3))["poland"] == (0, 1)


def test_decolonization_puts_one_in_each_of_four_countries():
    game = event("decolonization")
    assert "india" not in game.legal
    assert game.against(Pick, countries=["angola"] * 4) == ["country_not_allowed"]
    assert len(game.pick("angola", "algeria", "thailand", "malaysia").board) == 4


def test_red_scare_weakens_only_the_opponent_and_never_below_one():
    assert event("red_scare").ops("nato").left == 3
    assert event("red_scare").ops("summit").left == 1
    assert event("red_scare").idle().ops("comecon").left == 3


def test_un_intervention_takes_the_ops_and_spares_the_event():
    direct, named = table("us").play("fidel", "un"), event("un_intervention", "us").name("fidel")
    assert direct.place("cuba", "cuba").state == named.place("cuba", "cuba").state
    assert (direct["cuba"], direct.state.hands.us) == ((2, 0), 6)
    assert direct.state.cards_in("discard") == ("fidel", "un_intervention")
    assert table("us").against(Play, card="junta", use="un") == ["not_hostile"]


def test_destalinization_moves_up_to_four_outside_us_control():
    game = event("destalinization", poland=(0, 6), panama=(2, 0)).pick(*["poland"] * 3)
    assert "panama" not in game.legal
    assert game.against(Pick, countries=["chile"] * 3) == ["country_not_allowed"]
    game.pick("chile", "chile", "brazil")
    assert [game[c] for c in ("poland", "chile", "brazil")] == [(0, 3), (0, 2), (0, 1)]


def test_nuclear_test_ban_pays_before_defcon_rises():
    state = event("nuclear_test_ban", defcon=4).state
    assert (state.vp, state.defcon) == (-2, 5)


def test_formosan_resolution_lasts_until_the_us_plays_china():
    game = event("formosan_resolution", taiwan=(3, 0), china="us").idle()
    assert score_now(game.state, "asia").us_net == 4
    assert final_scoring(game.state).vp == 5
    assert score_now(game.ops("china_card").state, "asia").us_net == 3


def test_defectors_cancels_the_soviet_headline_or_pays_in_a_soviet_round():
    game = table(round=0).headlines("de_gaulle", "defectors")
    assert (game.board, game.state.piles["de_gaulle"]) == ({}, "discard")
    assert table(round=0).headlines("defectors", "panama_canal").state.vp == 0
    assert table(round=0).headlines("fidel", "five_year_plan").name("defectors").board == {}
    assert table().ops("defectors").skip().state.vp == 1
    assert table().play("defectors", "space").roll(6).state.vp == 0


def test_cambridge_five_opens_a_region_shown_but_not_in_the_late_war():
    game = event("cambridge_five", turn=4).name("southeast_asia_scoring")
    assert len(game.legal) == 7
    assert game.pick("thailand").state.piles["southeast_asia_scoring"] == "held"
    assert table().against(Play, card="cambridge_five", use="event") == ["event_barred"]


def test_special_relationship_grows_with_nato():
    game = event("special_relationship", united_kingdom=(5, 0))
    assert game.legal == {"canada", "norway", "benelux", "france"}
    game = event("special_relationship", united_kingdom=(5, 0), effects=["nato"]).pick("italy")
    assert (game["italy"], game.state.vp) == ((2, 0), 2)
    assert table("us").against(Play, card="special_relationship", use="event") == ["event_barred"]


def test_norad_answers_a_round_that_reaches_defcon_2():
    game = event("norad", defcon=3, canada=(4, 0), zaire=(3, 0)).ops("nasser").coup("zaire", 1)
    assert (game.asked.side, game.legal) == ("us", {"canada", "zaire"})
    assert game.pick("zaire").idle().now == (8, 3, "ussr")
    game = event("norad", defcon=3, zaire=(3, 0)).ops("nasser").coup("zaire", 1)
    assert (game.asked.kind, game["zaire"]) == ("play", (3, 0))
