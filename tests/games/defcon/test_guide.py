"""What the guide tells the table at each moment."""

import pytest

from companion.engine.referee import Referee
from companion.games.defcon.game import GAME
from tests.games.defcon.table import (
    AMERICA,
    EURASIA,
    Table,
    attack,
    card,
    english,
    hits,
    land,
    move,
)

NEXT = {"move": "next_phase"}
AT_SEA = move("naval_battle", AMERICA, victim=EURASIA, attackers=1, defenders=1)


def played(*moves, **options):
    referee = Referee(GAME, GAME.read_setup({"powers": ["eurasia", "america"], "options": options}))
    for each in moves:
        referee.play(GAME.read_move(each))
    return referee


def guided(*moves, **options):
    step = GAME.guide(played(*moves, **options).state)
    return "\n".join(map(english, (step.title, *step.steps, *step.reminders)))


def table(phase, round=1, **figures):
    return {"move": "correction", "round": round, "phase": phase, "powers": figures}


def test_the_guide_opens_on_setting_up_the_board():
    words = guided().lower()
    for piece in ("troop", "capital", "fleet", "aggression", "defcon 5"):
        assert piece in words


@pytest.mark.parametrize(
    ("box", "words"), [(7, "4 cards: draw up to 2"), (2, "1 card: draw up to 1")]
)
def test_the_draw_is_given_in_the_powers_own_numbers(box, words):
    assert f"Eurasia may hold {words}" in guided(table("preparation", eurasia={"reputation": box}))


def test_the_victim_of_a_coup_is_told_not_to_draw():
    coup = {"move": "card", "power": "america", "card": "coup", "victim": "eurasia"}
    assert "Eurasia: it draws nothing" in guided(NEXT, coup)


def test_purchases_are_explained_in_the_first_round_and_only_the_budget_later():
    assert "adds 3 dice" in guided(NEXT, NEXT)
    later = guided(table("preparation", 3, eurasia={"reputation": 9}), NEXT)
    assert "Eurasia has 32 GDP" in later
    assert "adds 3 dice" not in later


def test_a_weapon_is_explained_while_its_owner_holds_one():
    assert "radiation token" not in guided(table("conflict", 3))
    assert "radiation token" in guided(table("conflict", 3, eurasia={"nuclear_missiles": 1}))


def test_the_guide_points_out_who_can_be_invaded_for_free():
    assert "Invading America costs no" not in guided(table("conflict", 3))
    assert "Invading America costs no" in guided(table("conflict", 3, america={"reputation": 4}))


def test_a_battle_says_how_many_dice_each_side_rolls_and_why():
    target = {"holder": "america", "capitals": ["america"]}
    battle = {"move": "land_battle", "power": "eurasia", "target": target, "fort": True}
    words = guided(table("conflict"), {**battle, "attackers": 6, "defenders": 2})
    assert "Eurasia rolls 6 dice (6 troops)" in words
    assert "America rolls 7 dice (2 troops + 3 for the fortification + 2 for the capital)" in words


def test_reorganization_says_what_aggression_will_cost_and_armageddon_waives_it():
    position = table("reorganization", 5, america={"aggression": 3})
    assert "America from box 6 to 3" in guided(position)
    assert "Nobody loses" in guided(position, armageddon="no_loss")


def test_the_quick_shops_guide_gives_a_common_reminder_once():
    assert guided(table("investment", round=5), quick_shop=True).count("Last round: aid") == 1


def test_the_last_round_asks_nobody_to_regroup():
    table = Table("reorganization")
    assert "transit" in english(GAME.guide(table.state).steps[0])
    for _ in range(4):
        table.end_round()
    steps = GAME.guide(table.go_to("reorganization").state).steps
    assert list(map(english, steps)) == ["Nobody loses any reputation this round."]


@pytest.mark.parametrize(
    ("moves", "right", "wrong"),
    [
        ([attack(AMERICA, EURASIA, "held"), card(AMERICA, "dunkirk")], "fallen too", "reserves"),
        (
            [
                attack(AMERICA, EURASIA),
                card(EURASIA, "peacekeeping", target=land(AMERICA, EURASIA)),
            ],
            "takes one action",
            "leaves at least one troop",
        ),
        ([AT_SEA, hits(AMERICA, 1, 1)], "the sea zone is empty", "winners stay"),
        ([AT_SEA, hits(AMERICA, 0, 0), move("retreat", AMERICA)], "withdraw", "winners stay"),
    ],
    ids=["dunkirk", "peacekeeping", "both sunk", "naval retreat"],
)
def test_the_guide_puts_an_attacks_pieces_where_its_outcome_left_them(moves, right, wrong):
    table = Table("conflict")
    table.play(*moves)
    words = " ".join(map(english, GAME.guide(table.state).steps))
    assert right in words
    assert wrong not in words


def test_the_opening_guide_first_says_what_follows_the_setting_up():
    assert "draws up to 2 cards" in english(GAME.guide(played().state).steps[0])


def test_the_guide_addresses_everybody_where_one_sheet_ends_the_round():
    assert guided(table("reorganization"), quick_shop=True).startswith("Everyone reorganizes")
    assert guided(table("reorganization")).startswith("Eurasia reorganizes")
