"""Moves that take several seats: the dice of a battle, and the end of Initiative."""

import pytest

from companion.games.defcon.moves import NavalBattle
from tests.phones.house import asynchronous, serving
from tests.phones.test_defcon_seats import table

FORMS = {"eurasia": "exchange", "america": "defence"}


@pytest.fixture
def battle():
    referee = table(moves=3)
    referee.play(NavalBattle(power="eurasia", victim="america", attackers=4, defenders=3))
    return referee


async def both(house):
    return {seat: await house.join(seat) for seat in FORMS}


async def buttons(phone, action, **answers):
    return [deed["id"] for deed in (await phone.open(action, **answers))["deeds"]]


@pytest.mark.parametrize("order", [list(FORMS), list(FORMS)[::-1]])
@asynchronous
async def test_each_side_enters_its_own_hits_in_either_order(battle, order):
    async with serving(battle) as house:
        phones, hits = await both(house), {"eurasia": 2, "america": 1}
        for seat in order:
            assert battle.entries[-1].move.move == "naval_battle"
            await phones[seat].press(FORMS[seat], "enter_own", hits=hits[seat])
        move = battle.entries[-1].move
        assert (move.attacker_hits, move.defender_hits) == (2, 1)


@asynchronous
async def test_the_defender_rolls_its_own_dice_unseen_until_the_attacker_commits(battle):
    async with serving(battle) as house:
        eurasia, america = (await both(house)).values()
        await america.press("defence", "roll_own")
        form = await eurasia.open("exchange", hits=1)
        assert [(side["ready"], side["dice"]) for side in form["sides"]] == [
            (False, []),
            (True, []),
        ]
        assert [deed["consequences"] for deed in form["deeds"]] == [[], []]
        await eurasia.press("exchange", "enter_own", hits=1)
        move = battle.entries[-1].move
        assert (move.attacker_hits, move.attacker_faces, len(move.defender_faces)) == (1, (), 3)
        assert len((await america.open("defence"))["sides"][1]["dice"]) == 3


@asynchronous
async def test_the_attacker_speaks_for_a_defender_without_a_phone_or_by_choice(battle):
    async with serving(battle) as house:
        eurasia = await house.join("eurasia")
        assert await buttons(eurasia, "exchange") == ["roll", "enter"]
        await house.join("america")
        assert await buttons(eurasia, "exchange") == ["roll_own", "enter_own"]
        assert await buttons(eurasia, "exchange", both=True) == ["roll", "enter"]


@asynchronous
async def test_a_part_counts_for_one_exchange_even_if_it_is_sent_again(battle):
    async with serving(battle) as house:
        eurasia, america = (await both(house)).values()
        seen = battle.revision
        await america.press("defence", "enter_own", "sent-twice", seen, hits=1)
        await eurasia.press("exchange", "enter_own", hits=1)
        again = await america.press("defence", "enter_own", "sent-twice", seen, hits=1)
        late = await america.press("defence", "enter_own", seen=seen, hits=1)
        assert (again["type"], late["type"]) == ("played", "refused")
        battle.undo()
        assert not any(side["ready"] for side in (await eurasia.open("exchange"))["sides"])


@asynchronous
async def test_initiative_ends_when_every_seat_is_ready():
    referee = table()
    async with serving(referee) as house:
        eurasia = await house.join("eurasia")
        assert "go on from the laptop" in eurasia.view["form"]["notes"][0]
        await eurasia.press("ready", "ready")
        await eurasia.press("ready", "ready")
        assert referee.entries == []
        await (await house.join("america")).press("ready", "ready")
        assert referee.state.phase == "preparation"


@asynchronous
async def test_a_retreat_has_its_own_form_and_the_dice_buttons_stay_put(battle):
    async with serving(battle) as house:
        eurasia = await house.join("eurasia")
        await eurasia.press("exchange", "enter")
        assert await buttons(eurasia, "exchange") == ["roll", "enter"]
        await eurasia.press("retreat", "retreat")
        assert battle.state.battle is None
