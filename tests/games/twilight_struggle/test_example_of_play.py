"""The rulebook's three-turn example, by the 2nd edition's rules. Three of its moves are illegal."""

import pytest

from companion.engine.errors import Objected
from companion.engine.history import Played
from companion.exchange import records
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.moves import NameCards, Realign
from companion.saves.record import Record
from tests.games.twilight_struggle.table import Bench


def first_turn():
    game = Bench(edition="second")
    game.pick("poland", "poland", "poland", "east_germany", "austria", "yugoslavia")
    game.pick("italy", "italy", *["west_germany"] * 4, "france")
    assert [sum(side) for side in zip(*game.board.values(), strict=True)] == [23, 15]
    game.headlines("korean_war", "us_japan_pact").roll(4)
    assert (game["japan"], game["south_korea"], game.state.defcon) == ((4, 0), (1, 0), 5)
    game.ops("nato").place("yugoslavia", "yugoslavia", "south_korea", "south_korea")
    assert game.state.piles["nato"] == "discard"
    game.play("independent_reds")
    assert game["yugoslavia"] == (3, 3)
    game.ops("china_card").place("south_korea", "south_korea", "taiwan", "taiwan", "taiwan")
    game.play("truman_doctrine").pick("yugoslavia")
    game.play("asia_scoring")
    assert game.state.vp == -5
    game.ops("duck_and_cover").place("france", "france", "israel")
    game.play("de_gaulle")
    game.ops("olympic_games").coup("iraq", 3)
    assert (game["iraq"], game.state.defcon) == ((0, 1), 4)
    game.ops("five_year_plan").coup("iran", 6).name("romanian_abdication")
    assert (game["iran"], game["romania"], game.state.defcon) == ((0, 4), (0, 0), 3)
    game.play("europe_scoring")
    game.play("nazi_scientist")
    assert (game.state.vp, game.state.military) == (-7, (2, 5))
    return game.play("fidel", "space").roll(2)


def second_turn():
    game = first_turn().headlines("arab_israeli_war", "cia_created").roll(2).place("lebanon")
    game.ops("socialist_governments").coup("lebanon", 4)
    assert game["lebanon"] == (0, 4)
    game.play("marshall_plan")
    game.pick("france", "denmark", "italy", "turkey", "greece", "spain_portugal", "austria")
    game.play("middle_east_scoring")
    assert game.state.vp == -13
    game.play("east_european_unrest").pick("poland", "east_germany", "austria")
    game.ops("warsaw_pact").place("poland", "east_germany", "austria")
    game.ops("red_scare").coup("iraq", 1)
    assert (game["iraq"], game.state.military.us, game.state.defcon) == ((0, 1), 4, 3)
    game.ops("suez_crisis").place("hungary", "hungary", "hungary")
    game.play("comecon", "space").roll(1)
    game.ops("vietnam_revolts").place("france", "france")
    game.play("indo_pakistani_war").pick("pakistan").roll(3)
    assert game.state.military == (5, 5)
    game.play("blockade")
    assert game.against(NameCards, cards=["formosan_resolution"]) == ["card_not_allowed"]
    game.name("formosan_resolution", overruled=True)
    game.ops("nasser")
    assert game.against(Realign, country="france", dice=(3, 5)) == ["defcon_restriction"]
    assert game.state.draw_pile == 5
    return game.realign("france", 3, 5, overruled=True)


def third_turn():
    game = second_turn().headlines("socialist_governments", "nuclear_test_ban")
    assert (game.state.vp, game.state.defcon) == (-11, 5)
    game.pick("france", "france", "west_germany")
    game.play("asia_scoring")
    assert game.state.vp == -16
    game.play("five_year_plan").name("containment")
    game.ops("destalinization").coup("italy", 4)
    assert (game["italy"], game.state.defcon) == ((0, 0), 4)
    game.ops("vietnam_revolts").place("egypt", "egypt")
    game.ops("indo_pakistani_war")
    assert game.against(Realign, country="west_germany", dice=(2, 6)) == ["defcon_restriction"]
    game.realign("west_germany", 2, 6, overruled=True).realign("israel", 2, 4)
    assert (game["west_germany"], game["israel"]) == ((0, 0), (0, 0))
    game.ops("nato").place("italy", "italy", "libya", "libya")
    game.play("olympic_games").choose("participate").roll(5, 1)
    assert game.state.vp == -14
    game.ops("china_card").place(*["west_germany"] * 4)
    game.ops("formosan_resolution").place("czechoslovakia", "czechoslovakia")
    game.play("arab_israeli_war", "un").coup("egypt", 3)
    assert (game["egypt"], game.state.military.us) == ((2, 0), 3)
    game.play("defectors", "event_first").coup("egypt", 3)
    assert (game["egypt"], game.state.vp, game.state.defcon) == ((1, 0), -13, 2)
    return game.play("middle_east_scoring")


def test_the_first_turn_costs_the_us_a_point_for_military_operations():
    game = first_turn()
    assert (game.state.turn, game.state.vp, game.state.defcon) == (2, -7, 4)
    assert (game.state.china, game.state.china_face_up) == ("us", True)
    assert "Deal: USSR 7, US 7" in game.facts


def test_the_third_deal_runs_through_the_last_five_cards():
    game = second_turn()
    assert (game.state.turn, game.state.vp, game.state.defcon) == (3, -13, 4)
    assert (game["france"], game["egypt"]) == ((2, 3), (0, 2))
    assert set(game.state.cards_in("held")) == {
        "defectors",
        "containment",
        "destalinization",
        "un_intervention",
        "decolonization",
        "nuclear_test_ban",
    }


def test_the_example_ends_with_the_ussr_thirteen_ahead():
    game = third_turn()
    assert (game.state.turn, game.state.vp, game.state.china) == (4, -13, "ussr")
    assert game.state.controller("czechoslovakia") is None
    assert (game.state.piles["fidel"], game.state.piles["asia_scoring"]) == ("unseen", "discard")
    assert "Deal: USSR 9, US 8" in game.facts


def test_the_example_replays_only_with_its_three_illegal_moves_overruled():
    game = third_turn()
    played = [Played(move) for move in game.moves]
    assert records.replay(Record(GAME, game.setup, played)) == game.state
    illegal = [number for number, move in enumerate(game.moves) if move.overruled]
    assert len(illegal) == 3
    for number in illegal:
        strict = Played(game.moves[number].model_copy(update={"overruled": False}))
        with pytest.raises(Objected, match=f"Move {number + 1} "):
            records.replay(Record(GAME, game.setup, [*played[:number], strict]))
