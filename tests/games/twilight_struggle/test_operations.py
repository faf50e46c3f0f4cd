"""Influence, coups, realignments and the space race, with the rulebook's small examples."""

from fractions import Fraction

import pytest

from companion.games.twilight_struggle.moves import Coup, Headline, Place, Play, Realign, Skip
from companion.games.twilight_struggle.rules.questions import tried
from tests.games.twilight_struggle.table import english, table

SCARE = {"card": "red_scare", "side": "us"}


def with_options(side="ussr", options=None, **fields):
    return table(side, setup={"options": dict.fromkeys(options, True)}, **fields)


@pytest.mark.parametrize(
    ("held", "holder"), [((4, 0), "us"), ((3, 0), None), ((4, 1), None), ((1, 5), "ussr")]
)
def test_control_of_israel_takes_a_lead_of_four(held, holder):
    assert table(israel=held).state.controller("israel") == holder


def test_the_price_drops_once_control_of_turkey_is_broken():
    game = table(turkey=(2, 0), syria=(0, 1)).ops("abm_treaty")
    assert game.against(Place, countries=["turkey"] * 4) == ["too_few_ops"]
    assert game.asked.picking(game.state, ["turkey"]).left == 2
    assert game.place("turkey", "turkey", "turkey")["turkey"] == (2, 3)


def test_one_op_cannot_enter_a_country_that_the_enemy_controls():
    game = table(turkey=(2, 0), syria=(0, 1)).ops("summit")
    assert "turkey" not in game.targets("influence")
    assert "lebanon" in game.targets("influence")


def test_influence_does_not_chain_from_costa_rica_to_nicaragua():
    game = table("us", panama=(1, 0), south_korea=(1, 0)).ops("duck_and_cover")
    assert game.against(Place, countries=["costa_rica", "nicaragua"]) == ["out_of_reach"]
    assert not game.against(Place, countries=["costa_rica", "colombia", "south_korea"])


def test_a_superpower_always_reaches_its_neighbours():
    assert table("us").ops("summit").targets("influence") == {"canada", "cuba", "japan", "mexico"}


def test_reach_is_fixed_when_the_round_begins():
    game = table("us", egypt=(1, 0)).play("nasser", "event_first")
    assert game["egypt"] == (0, 2)
    assert "libya" in game.targets("influence")
    game = table().play("iron_lady", "event_first")
    assert game["argentina"] == (0, 1)
    assert "chile" not in game.targets("influence")


def test_trying_a_placement_does_not_set_off_the_event_that_follows():
    game = table("us").ops("fidel")
    after = tried(game.state, Place(side="us", countries=["cuba"]))
    assert after.influence["cuba"] == (1, 0)


def test_unspent_ops_draw_a_warning():
    game = table().ops("comecon")
    assert game.advice(Place, countries=["poland"]) == ["2 ops are still unspent."]


def test_a_lucky_realignment_takes_one_point_from_north_korea():
    game = table("us", north_korea=(0, 3)).ops("summit").realign("north_korea", 5, 2)
    assert game["north_korea"] == (0, 2)
    assert (game.state.military, game.state.defcon) == ((0, 0), 5)


def test_a_lost_realignment_costs_the_side_that_tried_it():
    assert table(chile=(1, 1)).ops("summit").realign("chile", 6, 1)["chile"] == (1, 0)


def test_each_op_buys_one_realignment_and_nothing_else():
    game = table(chile=(3, 0)).ops("fidel").realign("chile", 1, 1)
    assert game.against(Place, countries=["poland"]) == ["mixed_operations"]
    assert game.against(Coup, country="chile", die=1) == ["mixed_operations"]
    assert game.realign("chile", 1, 3)["chile"] == (2, 0)
    assert game.now == (8, 1, "us")


def test_realignment_odds_count_all_36_rolls():
    game = table("us", north_korea=(0, 3)).ops("summit")
    odds = game.asked.realignment_odds(game.state, "north_korea")
    assert [(english(o.words), o.chance * 36) for o in odds.outcomes] == [
        ("No change", 30),
        ("USSR −1", 3),
        ("USSR −2", 2),
        ("USSR −3", 1),
    ]


def test_a_coup_in_mexico_removes_two_and_adds_one():
    game = table("us", mexico=(0, 2)).ops("duck_and_cover")
    odds = game.asked.coup_odds(game.state, "mexico")
    assert (odds.success, english(odds.of(4).words)) == (Fraction(5, 6), "USSR −2, US +1")
    game.coup("mexico", 4)
    assert (game["mexico"], game.state.military.us, game.state.defcon) == ((1, 0), 3, 4)


def test_a_coup_needs_enemy_influence():
    assert table().ops("fidel").against(Coup, country="mexico", die=6) == ["no_enemy_influence"]


@pytest.mark.parametrize(
    ("defcon", "open_"),
    [(5, "italy india iran zaire"), (4, "india iran zaire"), (3, "iran zaire"), (2, "zaire")],
)
def test_defcon_closes_europe_then_asia_then_the_middle_east(defcon, open_):
    held = dict.fromkeys(["italy", "india", "iran", "zaire"], (1, 0))
    game = table(defcon=defcon, **held).ops("fidel")
    assert game.targets("coup") == game.targets("realign") == set(open_.split())


def test_the_china_card_vietnam_and_a_purge_come_to_five():
    game = table(effects=[SCARE, "vietnam_revolts"], vietnam=(0, 2)).ops("china_card")
    values = [game.asked.value(game.state, [c]) for c in ("thailand", "india", "poland")]
    assert values == [5, 4, 3]
    assert game.asked.picking(game.state, ["thailand"] * 4).legal == (
        "laos_cambodia",
        "thailand",
        "vietnam",
    )


def test_the_china_cards_fifth_realignment_must_be_in_asia():
    game = table(india=(9, 0), chile=(1, 0)).ops("china_card")
    for _ in range(4):
        game.realign("india", 1, 1)
    assert game.against(Realign, country="chile", dice=(1, 1)) == ["bonus_elsewhere"]
    assert game.targets("realign") == {"india"}


def test_a_purged_coup_counts_one_op_for_the_roll_and_the_track():
    game = table(effects=[SCARE], sudan=(2, 0)).ops("fidel").coup("sudan", 2)
    assert (game["sudan"], game.state.military.ussr) == ((1, 0), 1)


def test_containment_gives_cia_created_two_ops():
    assert table("us", effects=["containment"]).play("cia_created").left == 2


def test_brezhnev_lets_a_one_op_card_feed_the_bear_trap():
    assert table(effects=["bear_trap"]).against(Play, card="nasser", use="discard") == ["trap_ops"]
    game = table(effects=["bear_trap", "brezhnev_doctrine"])
    assert not game.against(Play, card="nasser", use="discard")


def test_a_modifier_does_not_travel_with_a_stolen_card():
    assert table("us", effects=["brezhnev_doctrine"]).play("grain_sales").ops("fidel").left == 2


def test_the_space_race_discards_a_card_without_its_event():
    game = table("us").play("fidel", "space")
    assert game.asked.odds(game.state).success == Fraction(1, 2)
    game.roll(3)
    assert (game.state.space, game.state.vp, game.board) == ((1, 0), 2, {})
    assert game.state.piles["fidel"] == "discard"


@pytest.mark.parametrize(
    ("edition", "rival", "points"),
    [("deluxe", 0, 3), ("deluxe", 5, 1), ("second", 0, 4), ("second", 6, 2)],
)
def test_lunar_orbit_pays_by_edition_and_by_order_of_arrival(edition, rival, points):
    game = table("us", setup={"edition": edition}, space={"us": 4, "ussr": rival})
    assert game.against(Play, card="fidel", use="space") == ["space_ops"]
    assert game.play("comecon", "space").roll(1).state.vp == points


@pytest.mark.parametrize(("rival", "objections"), [(1, []), (2, ["space_attempts"])])
def test_a_second_attempt_lasts_until_the_opponent_catches_up(rival, objections):
    game = table(space={"ussr": 2, "us": rival}).play("fidel", "space").roll(6).idle()
    assert game.against(Play, card="comecon", use="space") == objections


def test_the_last_box_ends_the_race():
    assert table(space={"ussr": 8}).against(Play, card="nato", use="space") == ["space_finished"]


def test_the_fourth_box_makes_the_opponent_headline_first():
    game = table(space={"ussr": 4}, round=0)
    assert game.asked.side == "us"
    assert game.against(Headline, side="ussr", card="fidel") == ["headline_order"]


def test_the_sixth_box_lets_a_held_card_go():
    game = table("us", space={"us": 6}, round=7).idle().name("fidel")
    assert (game.state.piles["fidel"], game.state.turn) == ("discard", 9)


def test_the_eighth_box_gives_an_eighth_round_that_may_be_declined():
    game = table("us", space={"ussr": 8, "us": 6}, round=7).idle()
    assert game.now == (8, 8, "ussr")
    assert game.skip().state.turn == 9


def test_realignments_may_ignore_defcon():
    game = with_options(options=["realign_at_any_defcon"], defcon=2, italy=(1, 0)).ops("fidel")
    assert (game.targets("realign"), game.targets("coup")) == ({"italy"}, set())


def test_the_side_that_realigns_may_be_safe_from_loss():
    game = with_options(options=["realign_without_loss"], chile=(1, 1))
    assert game.ops("summit").realign("chile", 6, 1)["chile"] == (1, 1)


def test_ops_may_be_shared_but_not_in_one_country():
    game = with_options(options=["mixed_operations"], chile=(2, 1), peru=(1, 0))
    game.ops("comecon").place("chile")
    assert game.targets("realign") == {"peru"}
    game.realign("peru", 1, 1)
    assert game.against(Place, countries=["peru"]) == ["mixed_in_one_country"]
    assert game.place("argentina").now == (8, 1, "us")


def test_the_space_roll_may_be_declined_only_by_option():
    assert table().play("nato", "space").against(Skip) == ["cannot_skip"]
    game = with_options(options=["optional_space_roll"]).play("nato", "space").skip()
    assert (game.state.space, game.state.space_attempts) == ((0, 0), (0, 1))
