import asyncio
import re

import pytest

from companion.engine.referee import Referee
from companion.phones import limits, page
from companion.phones.visit import Visit
from tests.phones.house import asynchronous, serving
from tests.tiny_game.game import Setup, Step
from ui.widgets.theme import DARK, LIGHT


@pytest.fixture
def referee(race):
    return Referee(race, Setup(goal=100))


@asynchronous
async def test_a_move_on_the_laptop_reaches_every_phone_in_its_own_language(referee):
    async with serving(referee) as house:
        tortoise, spectator = await house.join("tortoise", "fr-CA"), await house.join(None)
        referee.play(Step(runner="hare", spaces=2))
        assert (await tortoise.hear("view"))["turn"] == {"words": "À vous de jouer", "yours": True}
        view = await spectator.hear("view")
        assert view["log"][0]["details"] == ["Hare: space 0 → 2"]
        assert view["offers"] == []


@asynchronous
async def test_a_seat_is_told_the_objections_and_cannot_overrule_them(referee):
    async with serving(referee) as house:
        hare = await house.join("hare")
        *_, far = (await hare.open("hare:step"))["buttons"]
        assert (far["ready"], far["why"]) == (False, ["A step is 1 to 3 spaces."])
        assert (await hare.press("hare:step", "4"))["words"] == "A step is 1 to 3 spaces."
        assert referee.entries == []


@asynchronous
async def test_a_press_repeated_over_a_new_connection_plays_once(referee):
    async with serving(referee) as house:
        seen = (await house.join("hare")).view["mark"]
        for _ in range(2):
            hare = await house.join("hare")
            answer = await hare.press("hare:step", "2", "the-same-press", seen)
            assert answer["type"] == "played"
        assert referee.state.spaces["hare"] == 2


@asynchronous
async def test_a_page_that_comes_back_takes_the_place_of_its_lost_connection(referee):
    async with serving(referee) as house:
        for _ in range(limits.CONNECTIONS_A_SEAT + 2):
            phone = await house.knock()
            await phone.send(type="hello", token=house.token("hare"), page="the-same-page")
            assert (await phone.hear("view", "bye"))["type"] == "view"
        assert house.server.connected("hare") == 1


@asynchronous
async def test_a_phone_that_takes_nothing_holds_nobody_up_and_is_let_go(referee, monkeypatch):
    async with serving(referee) as house:
        await house.join("hare")
        (slow,) = house.server._visits
        monkeypatch.setattr(slow._socket, "send_json", lambda _: asyncio.Future())
        monkeypatch.setattr(limits, "SECONDS_TO_TAKE_A_MESSAGE", 0.2)
        spectator = await house.join(None)
        for number in range(10):
            referee.play(Step(runner=referee.state.turn, spaces=1))
            assert (await spectator.hear("view"))["mark"].startswith(f"{number + 1}-")
        while house.server.connected("hare"):
            await asyncio.sleep(0.02)


@asynchronous
async def test_playing_sends_nothing_itself_and_a_phone_skips_to_the_latest(referee, monkeypatch):
    async with serving(referee) as house:
        spectator, sent, send = await house.join(None), [], Visit._send
        monkeypatch.setattr(Visit, "_send", lambda v, m: sent.append(m) or send(v, m))
        for _ in range(20):
            referee.play(Step(runner=referee.state.turn, spaces=1))
        assert sent == []
        assert (await spectator.hear("view"))["mark"].startswith("20-")
        assert len(sent) == 1


def test_the_page_fetches_nothing_from_elsewhere_and_builds_no_markup():
    for path in page.FOLDER.iterdir():
        assert not re.search(r"https?://|innerHTML|@import|eval\(", path.read_text("utf-8")), path


def test_the_page_has_the_colours_of_the_window():
    for theme in (DARK, LIGHT):
        colours = page.colours()[theme.name]
        assert colours == {name: getattr(theme, name) for name in colours} != {}


@asynchronous
async def test_a_press_brings_its_phone_the_next_form_unasked(referee):
    async with serving(referee) as house:
        hare = await house.join("hare")
        await hare.open("hare:step")
        answer = await hare.press("hare:step", "1")
        view = await hare.hear("view")
        assert view["showing"] == answer["showing"] == 2
        assert (view["mark"][:2], view["lapsed"], view["form"]) == ("1-", [], None)
