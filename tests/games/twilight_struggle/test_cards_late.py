"""The Late War's cards. Each test is named after the card that it covers."""

import pytest

from companion.games.twilight_struggle.moves import Coup, NameCards, Place, Play
from tests.games.twilight_struggle.table import event, table

MET = {"us": 5, "ussr": 5}


def bars(game, card):
    return game.against(Play, card=card, use="event") == ["event_barred"]


def test_hostage_crisis_turns_iran():
    assert event("hostage_crisis", iran=(3, 1))["iran"] == (0, 3)


def test_iron_lady_bars_socialist_governments():
    game = event("iron_lady", united_kingdom=(5, 2))
    assert (game.state.vp, game.board) == (1, {"united_kingdom": (5, 0), "argentina": (0, 1)})
    assert bars(game, "socialist_governments")


def test_reagan_bombs_libya_counts_pairs_of_soviet_influence():
    assert event("reagan_bombs_libya", libya=(4, 5)).state.vp == 2


def test_star_wars_replays_a_discard_for_the_leader_in_space():
    cards = {"panama_canal": "discard", "asia_scoring": "discard"}
    game = event("star_wars", space={"us": 1}, cards=cards)
    assert game.legal == {"panama_canal"}
    assert game.name("panama_canal")["panama"] == (1, 0)
    assert game.state.cards_in("removed") == ("panama_canal", "star_wars")
    assert bars(table("us"), "star_wars")


def test_north_sea_oil_gives_one_eighth_round_and_bars_opec_for_good():
    game = event("north_sea_oil", round=7, military=MET)
    assert game.now == (8, 8, "us")
    assert bars(game.idle().correct(round=7, military=MET), "opec")
    assert game.idle().idle().state.turn == 10


@pytest.mark.parametrize(("vp", "points"), [(0, 4), (-1, 6)])
def test_reformer_adds_more_for_a_leader_and_ends_soviet_coups_in_europe(vp, points):
    game = event("reformer", vp=vp, italy=(1, 0))
    game.pick(*["poland", "poland", "france", "france", "greece", "greece"][:points])
    assert game.idle().ops("fidel").against(Coup, country="italy", die=1) == ["protected"]
    assert game.targets("realign") == {"italy"}


def test_marine_barracks_clears_lebanon_and_two_more():
    game = event("marine_barracks", lebanon=(3, 0), iran=(2, 0), egypt=(2, 0)).pick("iran", "egypt")
    assert game.board == {"iran": (1, 0), "egypt": (1, 0)}


def test_kal_007_gives_ops_but_no_coup_with_south_korea():
    game = event("kal_007", south_korea=(3, 0), zaire=(0, 1))
    assert (game.state.defcon, game.state.vp, game.left) == (4, 2, 4)
    assert game.against(Coup, country="zaire", die=1) == ["way_not_given"]
    assert event("kal_007").state.resolving is None


def test_glasnost_gives_ops_after_the_reformer():
    state = event("glasnost", defcon=2).state
    assert (state.vp, state.defcon, state.resolving) == (-2, 3, None)
    game = event("glasnost", effects=["reformer"], zaire=(1, 0))
    assert (game.left, game.legal) == (4, {"influence", "realign"})


def test_ortega_gives_a_free_coup_next_to_nicaragua():
    game = event("ortega", nicaragua=(2, 0), honduras=(2, 0), panama=(2, 0))
    assert game.targets("coup") == {"honduras"}
    assert (game.coup("honduras", 4).board, game.state.military.ussr) == ({"panama": (2, 0)}, 0)
    assert event("ortega").state.resolving is None


def test_terrorism_costs_the_us_two_cards_after_the_hostage_crisis():
    assert event("terrorism", "us", effects=["hostage_crisis"]).name("nato").state.hands == (7, 6)
    game = event("terrorism", effects=["hostage_crisis"])
    assert game.against(NameCards, cards=["fidel"]) == ["card_count"]
    assert (game.name("fidel", "allende").state.hands.us, game.board) == (6, {})


def test_iran_contra_hinders_us_realignments():
    game = event("iran_contra", chile=(2, 2)).ops("summit").realign("chile", 3, 3)
    assert game["chile"] == (1, 2)


def test_chernobyl_stops_soviet_ops_but_not_events_in_a_region():
    game = event("chernobyl").choose("europe").play("romanian_abdication").idle().ops("fidel")
    assert game.against(Place, countries=["poland"]) == ["chernobyl"]
    assert (game["romania"], game.targets("influence")) == ((0, 3), {"afghanistan", "north_korea"})


def test_debt_crisis_doubles_two_countries_unless_the_us_pays():
    held = {"chile": (0, 3), "peru": (1, 1), "brazil": (0, 2)}
    game = event("debt_crisis", **held).skip().pick("chile", "peru")
    assert game.board == {"chile": (0, 6), "peru": (1, 2), "brazil": (0, 2)}
    assert event("debt_crisis", **held).name("comecon").board == held


def test_tear_down_this_wall_ignores_defcon_in_europe_and_ends_willy_brandt():
    game = event("tear_down_this_wall", defcon=2, effects=["willy_brandt"], greece=(0, 2))
    game.coup("greece", 4)
    assert game.board == {"east_germany": (3, 0), "greece": (1, 0)}
    assert (game.effects, game.state.military.us) == ({"tear_down_this_wall"}, 0)
    assert bars(event("tear_down_this_wall"), "willy_brandt")


def test_evil_empire_ends_and_bars_flower_power():
    game = event("evil_empire", effects=["flower_power"])
    assert (game.state.vp, game.effects) == (1, {"evil_empire"})
    assert bars(event("evil_empire"), "flower_power")


def test_aldrich_ames_discards_a_us_card_in_deluxe():
    game = event("aldrich_ames", china="us").name("nato")
    assert (game.state.piles["nato"], game.state.hands.us) == ("discard", 7)
    assert "china_card" in game.legal


def test_aldrich_ames_orders_the_us_hand_in_the_second_edition():
    game = event("aldrich_ames", setup={"edition": "second"}, china="us").name("junta", "nato")
    assert game.state.card("aldrich_ames").ops == 4
    assert game.against(Play, card="nato", use="ops") == ["out_of_order"]
    game.ops("junta").skip().idle().ops("nato").skip().idle()
    assert game.against(Play, card="china_card", use="ops") == ["china_barred"]


def test_pershing_ii_takes_from_up_to_three_countries():
    game = event("pershing_ii", italy=(2, 0), france=(3, 0)).pick("italy")
    assert (game.state.vp, game.board) == (-1, {"italy": (1, 0), "france": (3, 0)})


@pytest.mark.parametrize(("vp", "winner"), [(-7, "ussr"), (-6, None), (-5, "us")])
def test_wargames_ends_the_game_for_six_points(vp, winner):
    assert event("wargames", defcon=2, vp=vp).choose("end").ending == (winner, "wargames")


def test_wargames_needs_defcon_2_and_may_be_declined():
    assert bars(table(defcon=3), "wargames")
    assert event("wargames", defcon=2).choose("play_on").ending is None


def test_solidarity_needs_john_paul_ii():
    assert bars(table("us"), "solidarity")
    assert event("solidarity", effects=["john_paul_ii"]).board == {"poland": (3, 0)}


def test_iran_iraq_war_invades_either():
    game = event("iran_iraq_war", iraq=(3, 0))
    assert game.legal == {"iran", "iraq"}
    assert (game.pick("iraq").roll(4)["iraq"], game.state.vp) == ((0, 3), -2)


def test_yuri_and_samantha_tax_each_us_coup():
    game = event("yuri_and_samantha", sudan=(3, 3)).ops("junta").coup("sudan", 1)
    assert game.ops("fidel").coup("sudan", 1).state.vp == -1


def test_awacs_bars_muslim_revolution():
    game = event("awacs")
    assert game.board == {"saudi_arabia": (2, 0)}
    assert bars(game, "muslim_revolution")
