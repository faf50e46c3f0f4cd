"""The Mid War's cards. Each test is named after the card that it covers."""

from fractions import Fraction

import pytest

from companion.games.twilight_struggle.moves import Coup, Defuse, Headline, NameCards, Pick, Play
from companion.games.twilight_struggle.rules.missile_crisis import defusals
from companion.games.twilight_struggle.rules.scoring import final_scoring
from tests.games.twilight_struggle.table import event, table


def test_brush_war_hits_weak_countries_outside_nato():
    game = event("brush_war", effects=["nato"], italy=(2, 0), mexico=(2, 0))
    assert not {"italy", "india"} & game.legal
    assert game.pick("mexico").asked.odds(game.state).success == Fraction(1, 2)
    game.roll(4)
    assert (game["mexico"], game.state.vp, game.state.military.ussr) == ((0, 2), -1, 3)


def test_central_america_scoring_pays_five_for_control():
    assert event("central_america_scoring", mexico=(2, 0), cuba=(3, 0), panama=(2, 0)).state.vp == 8


def test_southeast_asia_scoring_counts_thailand_twice_and_leaves_the_game():
    state = event("southeast_asia_scoring", thailand=(2, 0), burma=(2, 0), vietnam=(0, 1)).state
    assert (state.vp, state.piles["southeast_asia_scoring"]) == (2, "removed")


@pytest.mark.parametrize(("done", "points"), [(2, 0), (3, 1), (4, 3)])
def test_arms_race_pays_more_once_the_requirement_is_met(done, points):
    assert event("arms_race", "us", defcon=4, military={"us": done, "ussr": 2}).state.vp == points


def test_cuban_missile_crisis_makes_a_coup_fatal_until_it_is_defused():
    def crisis():
        return event("cuban_missile_crisis", sudan=(0, 1), turkey=(2, 0), cuba=(0, 3)).ops("junta")

    assert crisis().state.defcon == 2
    assert crisis().coup("sudan", 1).ending == ("ussr", "missile_crisis")
    game = crisis()
    assert defusals(game.state) == [Defuse(side="us", country="turkey")]
    assert game.against(Defuse, country="west_germany") == ["crisis_exit"]
    game.do(Defuse(side="us", country="turkey")).coup("sudan", 1)
    assert (game.ending, game["turkey"]) == (None, (0, 0))


def test_nuclear_subs_spare_defcon_for_us_coups_only():
    game = event("nuclear_subs", zaire=(3, 3)).ops("nasser").coup("zaire", 1)
    assert game.ops("junta").coup("zaire", 1).state.defcon == 4


def test_quagmire_eats_us_rounds_until_a_low_roll_and_ends_norad():
    game = event("quagmire", effects=["norad"])
    assert game.against(Play, card="nato", use="ops") == ["trapped"]
    assert not game.against(Play, card="asia_scoring", use="event")
    assert game.play("comecon", "discard").roll(5).effects == {"quagmire"}
    assert game.idle().play("fidel", "discard").roll(4).effects == set()
    assert game.board == {}


def test_salt_returns_a_discard_and_hinders_every_coup():
    game = event(
        "salt", defcon=2, sudan=(0, 3), cards={"opec": "discard", "asia_scoring": "discard"}
    )
    assert (game.state.defcon, game.legal) == (4, {"opec"})
    assert game.name("opec").state.hands.ussr == 8
    assert game.ops("junta").coup("sudan", 2)["sudan"] == (0, 2)


def test_bear_trap_lets_the_ussr_pass_without_a_card_to_discard():
    game = event("bear_trap")
    assert not {"china_card", "nasser"} & game.legal
    assert game.skip().effects == {"bear_trap"}


def test_summit_favours_who_dominates_and_lets_the_winner_move_defcon():
    game = event("summit", defcon=3, iran=(2, 0), lebanon=(1, 0)).roll(3, 3)
    assert (game.asked.side, game.state.vp) == ("us", 2)
    assert game.choose("degrade").state.defcon == 2
    game = event("summit").roll(3, 3)
    assert (game.state.vp, game.state.resolving) == (0, None)


def test_how_i_learned_sets_defcon_and_fills_the_military_track():
    state = event("how_i_learned").choose("2").state
    assert (state.defcon, state.military.ussr) == (2, 5)


def test_junta_gives_a_free_coup_or_two_realignments():
    game = event("junta", panama=(2, 0), zaire=(1, 0)).pick("chile")
    assert (game["chile"], game.legal) == ((0, 2), {"coup", "realign"})
    assert game.targets("coup") == {"panama"}
    game.coup("panama", 4)
    assert (game["panama"], game.state.military.ussr, game.state.defcon) == ((0, 0), 0, 4)
    assert event("junta", panama=(2, 0)).pick("chile").realign("panama", 1, 1).left == 1


def test_kitchen_debates_needs_more_battlegrounds():
    assert event("kitchen_debates", zaire=(1, 0)).state.vp == 2
    assert table(zaire=(1, 0), angola=(0, 1)).ops("kitchen_debates").skip().state.vp == 0


def test_missile_envy_plays_the_card_taken_and_binds_the_next_round():
    game = event("missile_envy").name("nuclear_test_ban")
    assert (game.state.vp, game.state.hands) == (-3, (8, 7))
    assert game.against(Play, card="nato", use="ops") == ["envy_due"]
    assert game.against(Play, card="missile_envy", use="event") == ["envy_due"]
    assert game.ops("missile_envy").effects == set()


def test_missile_envy_gives_only_the_ops_of_an_opponents_event():
    game = event("missile_envy").name("us_japan_pact")
    assert (game.asked.side, game.left) == ("ussr", 4)
    assert (game.skip().board, game.state.piles["us_japan_pact"]) == ({}, "discard")


def test_missile_envy_is_still_owed_in_the_next_turn():
    game = event("missile_envy", "us", round=7).name("fidel").skip()
    assert game.against(Headline, card="missile_envy") == ["not_a_headline"]


def test_we_will_bury_you_pays_first_unless_the_un_intervenes():
    game = event("we_will_bury_you", vp=-17)
    assert game.state.defcon == 4
    assert game.play("evil_empire").ending == ("ussr", "vp")
    game = event("we_will_bury_you").play("fidel", "un").skip().idle().idle()
    assert game.state.vp == 0
    assert event("we_will_bury_you").ops("un_intervention").state.vp == -3


def test_brezhnev_doctrine_adds_an_op_for_the_ussr():
    assert event("brezhnev_doctrine").idle().ops("fidel").left == 3


def test_portuguese_empire_falls_in_two_countries():
    assert event("portuguese_empire").board == {"angola": (0, 2), "se_african_states": (0, 2)}


def test_south_african_unrest_may_split_among_the_neighbours():
    assert event("south_african_unrest").choose("south_africa").board == {"south_africa": (0, 2)}
    game = event("south_african_unrest").choose("neighbours").pick("angola", "botswana")
    assert game.board == dict.fromkeys(["south_africa", "angola", "botswana"], (0, 1))


def test_allende_adds_two_in_chile():
    assert event("allende").board == {"chile": (0, 2)}


def test_willy_brandt_takes_west_germany_out_of_nato():
    game = event("willy_brandt", effects=["nato"], west_germany=(5, 0)).idle().ops("fidel")
    assert (game.state.vp, game["west_germany"]) == (-1, (5, 1))
    assert game.targets("realign") == {"west_germany"}


def test_muslim_revolution_clears_two_listed_countries():
    game = event("muslim_revolution", iran=(3, 0), sudan=(1, 0), egypt=(2, 1), israel=(4, 0))
    assert game.legal == {"iran", "sudan", "egypt"}
    assert set(game.pick("iran", "sudan").board) == {"egypt", "israel"}


def test_abm_treaty_raises_defcon_before_its_ops():
    game = event("abm_treaty", defcon=2, iran=(1, 0))
    assert (game.left, game.targets("coup")) == (4, {"iran"})


def test_cultural_revolution_takes_china_face_up_or_a_point():
    state = event("cultural_revolution", china="us", china_face_up=False).state
    assert (state.china, state.china_face_up, state.vp) == ("ussr", True, 0)
    assert event("cultural_revolution").state.vp == -1


def test_flower_power_taxes_us_wars_outside_the_space_race():
    assert event("flower_power").ops("brush_war").skip().state.vp == -2
    assert event("flower_power").play("brush_war").pick("sudan").roll(6).state.vp == -1
    assert event("flower_power").play("korean_war", "space").roll(6).state.vp == 0
    game = event("flower_power", effects=["camp_david"])
    assert game.ops("arab_israeli_war").skip().state.vp == 0


def test_u2_incident_pays_again_for_the_un():
    assert event("u2_incident").state.vp == -1
    assert event("u2_incident").play("fidel", "un").state.vp == -2
    assert event("u2_incident").play("un_intervention").state.vp == -2


def test_opec_pays_for_seven_countries():
    members = ["egypt", "iran", "libya", "saudi_arabia", "iraq", "gulf_states", "venezuela"]
    assert event("opec", **dict.fromkeys([*members, "nigeria"], (0, 3))).state.vp == -7


def test_lone_gunman_lets_the_ussr_start_a_war_that_the_us_loses():
    game = table("us", defcon=2, zaire=(1, 0)).play("lone_gunman", "event_first")
    assert game.coup("zaire", 1).ending == ("ussr", "defcon")


def test_colonial_rear_guards_reach_four_countries():
    picks = ["angola", "zaire", "burma", "vietnam"]
    assert event("colonial_rear_guards").pick(*picks).board == dict.fromkeys(picks, (1, 0))


def test_panama_canal_adds_to_three_countries():
    assert event("panama_canal").board == dict.fromkeys(
        ["panama", "costa_rica", "venezuela"], (1, 0)
    )


def test_camp_david_bars_the_arab_israeli_war():
    game = event("camp_david")
    assert (game.state.vp, game.board) == (1, dict.fromkeys(["israel", "egypt", "jordan"], (1, 0)))
    game.idle().ops("arab_israeli_war").skip()
    assert (game.now, game.state.piles["arab_israeli_war"]) == ((8, 3, "ussr"), "discard")


def test_puppet_governments_enter_only_empty_countries():
    game = event("puppet_governments", chile=(0, 1), peru=(1, 0))
    assert len(game.legal) == 82
    assert game.pick("brazil", "india")["india"] == (1, 0)


def test_grain_sales_plays_the_card_drawn_or_its_own_ops():
    game = event("grain_sales").play("panama_canal")
    assert (game["panama"], game.state.hands, game.now) == ((1, 0), (7, 6), (8, 2, "ussr"))
    assert event("grain_sales").ops("fidel").skip()["cuba"] == (0, 3)
    assert event("grain_sales").skip().left == event("grain_sales", hands={"ussr": 0}).left == 2


def test_john_paul_ii_turns_poland():
    assert event("john_paul_ii", poland=(0, 3))["poland"] == (1, 1)


def test_death_squads_tilt_coups_in_latin_america_only():
    game = event("death_squads", haiti=(4, 4), sudan=(4, 4)).ops("junta")
    assert game.coup("haiti", 2)["haiti"] == (4, 3)
    assert game.ops("fidel").coup("haiti", 2)["haiti"] == (1, 3)
    assert game.ops("summit").coup("sudan", 2)["sudan"] == (4, 3)


def test_oas_founded_may_be_split():
    assert event("oas_founded").pick("chile", "cuba").board == {"chile": (1, 0), "cuba": (1, 0)}


def test_nixon_takes_china_face_down_or_two_points():
    state = event("nixon").state
    assert (state.china, state.china_face_up, state.vp) == ("us", False, 0)
    assert event("nixon", china="us").state.vp == 2


def test_sadat_expels_the_ussr_from_egypt():
    assert event("sadat", egypt=(0, 4))["egypt"] == (1, 0)


def test_shuttle_diplomacy_hides_one_battleground_once():
    game = event("shuttle_diplomacy", iran=(0, 2), lebanon=(0, 1))
    assert final_scoring(game.state).vp == -7
    assert game.play("africa_scoring").state.piles["shuttle_diplomacy"] == "table"
    assert game.play("middle_east_scoring").state.vp == -3
    assert (game.state.piles["shuttle_diplomacy"], game.effects) == ("discard", set())


def test_voice_of_america_is_not_heard_in_europe():
    game = event("voice_of_america", poland=(0, 3), cuba=(0, 3), iraq=(0, 3), zaire=(0, 1))
    assert game.legal == {"cuba", "iraq", "zaire"}
    assert game.pick("cuba", "cuba", "iraq", "zaire")["cuba"] == (0, 1)


def test_liberation_theology_stays_in_central_america():
    game = event("liberation_theology")
    assert game.against(Pick, countries=["cuba", "cuba", "chile"]) == ["country_not_allowed"]
    assert game.pick("cuba", "cuba", "mexico").board == {"cuba": (0, 2), "mexico": (0, 1)}


def test_ussuri_river_takes_china_or_adds_four_in_asia():
    state = event("ussuri_river").state
    assert (state.china, state.china_face_up) == ("us", True)
    game = event("ussuri_river", china="us").pick(*["india", "burma"] * 2)
    assert game.board == {"india": (2, 0), "burma": (2, 0)}


def test_ask_not_swaps_any_cards_even_scoring_ones():
    game = event("ask_not")
    pile = game.state.draw_pile
    game.name("asia_scoring", "fidel")
    assert (game.state.hands.us, game.state.draw_pile) == (7, pile - 2)
    assert game.state.cards_in("discard") == ("asia_scoring", "fidel")


def test_alliance_for_progress_counts_latin_battlegrounds():
    game = event("alliance_for_progress", panama=(2, 0), brazil=(2, 0), peru=(2, 0), zaire=(1, 0))
    assert game.state.vp == 2


def test_africa_scoring_pays_four_for_domination():
    assert event("africa_scoring", zaire=(1, 0), sudan=(1, 0), kenya=(0, 2)).state.vp == 4


def test_one_small_step_pays_only_for_the_second_box():
    state = event("one_small_step", space={"us": 1}).state
    assert (state.space, state.vp) == ((1, 2), 0)
    assert event("one_small_step", space={"us": 2, "ussr": 1}).state.vp == -2
    assert table().against(Play, card="one_small_step", use="event") == ["event_barred"]


def test_south_america_scoring_pays_two_for_presence():
    assert event("south_america_scoring", chile=(0, 3)).state.vp == -3


def test_che_earns_a_second_coup_elsewhere():
    held = {"sudan": (5, 0), "peru": (2, 0), "zaire": (1, 0), "lebanon": (1, 0)}
    game = event("che", **held)
    assert game.against(Coup, country="zaire", die=1) == ["outside_event"]
    assert game.coup("sudan", 1).targets("coup") == {"peru"}
    assert (game.coup("peru", 6).now, game.state.military.ussr) == ((8, 1, "us"), 5)
    assert event("che", **held).coup("peru", 1).state.resolving is None


def test_our_man_in_tehran_discards_from_the_draw_pile():
    game = event("our_man_in_tehran", lebanon=(1, 0))
    six = ["fidel", "opec", "che", "nasser", "allende", "comecon"]
    assert game.against(NameCards, cards=six) == ["card_count"]
    assert game.name("fidel", "opec").state.cards_in("discard") == ("fidel", "opec")
    assert game.state.hands == (7, 7)
    assert table("us").against(Play, card="our_man_in_tehran", use="event") == ["event_barred"]
