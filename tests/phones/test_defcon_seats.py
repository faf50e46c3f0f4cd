import random

import pytest

from companion.engine.referee import Referee
from companion.engine.translation import translator
from companion.games.defcon.components import Card, Power
from companion.games.defcon.game import GAME
from companion.games.defcon.moves import NextPhase
from companion.phones.messages import Draft, Play
from companion.phones.playing import play
from companion.phones.tray import Tray
from companion.phones.views import Viewer
from tests.phones.house import asynchronous, serving


def table(powers=("eurasia", "america"), moves=0, **options):
    setup = {"powers": powers, "options": options, "hit_faces": 3}
    referee = Referee(GAME, GAME.read_setup(setup))
    referee.play(*[NextPhase()] * moves)
    return referee


def any_answer(question, rng):
    if question["kind"] == "pick":
        return rng.choice(question["options"])[0]
    if question["kind"] != "amount":
        return rng.random() < 0.4
    return min(question["most"], question["least"] + rng.choice([0, 0, 0, 1, 1, 2]))


def tap_at_random(referee, rng, tray):
    """One seat fills one of its forms and presses a button, if the preview lets it."""
    seat = rng.choice([*referee.state.order, *referee.state.acting * 3])
    offered = GAME.seat_actions(referee.state, seat)
    if not offered:
        return
    action, answers = rng.choice(offered), {}
    viewer = Viewer(referee, seat, translator("fr"), tray)
    while True:
        form = viewer._open_form(
            [action], Draft(type="draft", number=1, action=action.id, answers=answers)
        )
        unanswered = [q for q in form["questions"] if q["id"] not in answers]
        if not unanswered:
            break
        for question in unanswered:
            answers[question["id"]] = any_answer(question, rng)
    if allowed := [deed["id"] for deed in form["deeds"] if not deed["objections"]]:
        press = {"action": action.id, "answers": answers, "deed": rng.choice(allowed)}
        submission = f"{rng.getrandbits(64):020}"
        play(
            referee,
            seat,
            Play(type="play", submission=submission, seen=referee.revision, **press),
            tray,
        )


def played_from_phones(seed, powers=("eurasia", "america", "eastasia")):
    rng, referee = random.Random(seed), table(powers, track_forces=bool(seed % 2))
    tray = Tray(referee, lambda: powers)
    for _ in range(5000):
        tap_at_random(referee, rng, tray)
        if referee.state.over:
            return [entry.move for entry in referee.entries]
    raise AssertionError("the game does not finish")


def test_a_whole_game_is_played_without_the_laptop():
    moves = played_from_phones(1, ("eurasia", "america"))
    assert [move.move for move in moves if GAME.actor(move) is None] == ["next_phase"] * 5


@pytest.mark.long
def test_phones_reach_every_kind_of_move_and_every_question_of_a_card():
    moves = [move for seed in range(4) for move in played_from_phones(seed)]
    assert {move.move for move in moves} >= {
        *("buy", "done", "land_attack", "land_battle", "exchange", "missile", "sabotage"),
        *("naval_attack", "losses", "redeploy", "card", "pass"),
    }
    asked = {need for move in moves if move.move == "card" for need in move.card.needs}
    assert asked == {need for card in Card for need in card.needs}


@asynchronous
async def test_a_basket_is_filled_while_waiting_and_confirmed_in_turn():
    referee = table(moves=2)
    async with serving(referee) as house:
        eurasia, america = await house.join("eurasia"), await house.join("america")
        waiting = await america.open("basket", troop=3)
        assert waiting["bar"] == [["18 of 24 GDP left", 0.75]]
        assert waiting["deeds"][0]["early"]
        (dear,) = (await america.open("basket", troop=13))["deeds"]
        assert not dear["early"]
        assert dear["objections"][0].startswith("That costs 26 GDP")
        assert waiting["deeds"][0]["objections"] == ["America is out of turn: Eurasia is to play."]
        await america.open("basket", troop=3)
        await eurasia.press("basket", "confirm", aid=1)
        assert (await america.hear("view"))["form"]["deeds"][0]["objections"] == []
        assert (await america.press("basket", "confirm", troop=3))["type"] == "played"
        assert referee.state.phase == "conflict"


@pytest.mark.parametrize("first", ["eurasia", "america"])
@asynchronous
async def test_two_players_shopping_at_once_both_succeed(first):
    referee = table(moves=2, shop_at_once=True)
    async with serving(referee) as house:
        phones = {seat: await house.join(seat) for seat in ("eurasia", "america")}
        seen = referee.revision
        for seat in sorted(phones, key=lambda seat: seat != first):
            answer = await phones[seat].press("basket", "confirm", seen=seen, troop=2, aid=1)
            assert answer["type"] == "played", answer
        assert referee.state.phase == "conflict"


@asynchronous
async def test_the_basket_dims_what_no_longer_fits():
    async with serving(table(moves=2)) as house:
        form = await (await house.join("eurasia")).open("basket", troop=10)
        assert [q["id"] for q in form["questions"] if q["spent"]] == ["nuclear_missile"]


@asynchronous
async def test_the_victim_of_a_missile_is_offered_its_answer_and_everybody_sees_the_arsenal():
    referee = table(moves=2)
    async with serving(referee) as house:
        eurasia, america = await house.join("eurasia"), await house.join("america")
        await eurasia.press("basket", "confirm", nuclear_missile=2)
        referee.play(NextPhase())
        await eurasia.open("missile")
        await eurasia.press("missile", "launch", kind="nuclear")
        await america.open(None)
        (answer,) = (action for action in america.view["actions"] if action["urgent"])
        assert (await america.press(answer["id"], "play"))["type"] == "played"
        assert referee.state.territories(Power.AMERICA) == 8
        figures = (await house.join(None)).view["standings"][0]["figures"]
        assert {"label": "Nuclear missiles", "value": "1", "sum": []} in figures
