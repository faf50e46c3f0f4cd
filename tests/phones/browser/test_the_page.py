"""The page on a tiny game that has every kind of question."""

import json
import random

import pytest
from playwright.async_api import expect

from companion import games
from tests.phones.browser.handling import Phone, chromium, needs_chromium
from tests.phones.browser.test_whole_games import play_to_the_end
from tests.phones.evening import Wifi, laptop_with
from tests.phones.house import asynchronous
from tests.tiny_game.game import Setup, Step
from tests.ui.forms.fair import Fair

pytestmark = needs_chromium
COUNT_TONES = """() => {
  const start = OscillatorNode.prototype.start;
  window.tones = 0;
  OscillatorNode.prototype.start = function (when) {
    window.tones += 1;
    start.call(this, when);
  };
}"""


@pytest.fixture
def fair(race, monkeypatch):
    game = Fair()
    monkeypatch.setattr(games, "load", lambda _: game)
    return game


@asynchronous
async def test_a_short_game_is_played_to_its_end_by_phones_alone(fair, tmp_path):
    referee = await play_to_the_end(
        tmp_path, "fair", fair, Setup(goal=6, players={"hare": "<img>"})
    )
    assert max(referee.state.spaces.values()) >= 6


@asynchronous
async def test_an_evening_of_questions_slips_and_lost_connections(fair, tmp_path):
    async with (
        laptop_with(tmp_path, fair, Setup(goal=40)) as laptop,
        Wifi(laptop) as wifi,
        chromium() as browser,
    ):
        hare = await Phone.scan(browser, laptop.link("hare", wifi.port))
        tortoise = await Phone.scan(browser, laptop.link("tortoise"), "fr")
        for story in (
            every_question,
            a_move_that_asks_nothing,
            a_lost_press,
            taking_back,
            a_restart,
        ):
            await story(laptop, wifi, hare, tortoise)
        assert hare.errors == tortoise.errors == []


@asynchronous
async def test_a_press_is_one_message_and_brings_one_view(fair, tmp_path):
    async with laptop_with(tmp_path, fair, Setup(goal=40)) as laptop, chromium() as browser:
        hare, frames = await Phone.scan(browser, laptop.link("hare")), []

        def note(frame):
            frames.append(json.loads(frame)["type"])

        hare.page.on("websocket", lambda s: (s.on("framesent", note), s.on("framereceived", note)))
        await hare.page.reload()
        await hare.tap("Walk", "2 spaces")
        await hare.calm()
        await hare.tap("Go")
        await hare.sees("To act: Tortoise")
        await hare.calm()
    since_the_press = [
        each for each in frames[frames.index("play") :] if each not in ("ping", "pong")
    ]
    assert since_the_press == ["play", "played", "view"]


def steps(laptop):
    return [entry.move.spaces for entry in laptop.referee.entries]


async def every_question(laptop, wifi, hare, tortoise):
    assert await hare.page.title() == "● Your turn"
    await tortoise.page.evaluate(COUNT_TONES)
    await tortoise.tap_on("sound")
    assert await tortoise.page.evaluate("tones") == 2, "it lets the player hear the chime"
    await hare.tap("Shop", "More: Carrots")
    await hare.page.get_by_role("textbox", name="Stake").fill("50")
    await hare.sees("50 is outside 1 to 20")
    await hare.look("fair-sheet")
    await hare.tap("Ride")
    await hare.page.get_by_role("searchbox").fill("mal 37")
    await expect(hare.page.locator(".option")).to_have_count(1)
    await hare.tap("Animal 37")
    await hare.sees("Our guess: 2")
    await hare.tap("3")
    await hare.page.reload()
    await hare.sees("Hare: space 0 → 3")
    await hare.look("fair-fact")
    await hare.tap("Go")
    await expect(tortoise.page).to_have_title("● À vous de jouer")
    assert await tortoise.page.evaluate("tones") == 4
    await tortoise.tap("Wander", "Marsh", "Meadow")
    await expect(tortoise.page.get_by_role("button", name="Quarry")).to_have_count(0)
    await tortoise.look("fair-sequence")
    await tortoise.tap("Marsh")  # the last pick plays it
    await hare.tap("Dash", "Roll")
    await tortoise.sees("À vous de jouer")
    assert steps(laptop)[:2] == [3, 3]
    assert len(steps(laptop)) == 3


async def a_move_that_asks_nothing(laptop, wifi, hare, tortoise):
    await tortoise.tap("Hop")
    await tortoise.calm()
    assert len(steps(laptop)) == 3, "choosing a decision plays nothing on a phone"
    await tortoise.tap_on("button-hop")
    await hare.sees("Tortoise steps 1")
    laptop.referee.play(Step(runner="hare", spaces=1), Step(runner="tortoise", spaces=1))


async def a_lost_press(laptop, wifi, hare, tortoise):
    await hare.tap("Walk", "2 spaces")
    await hare.calm()
    wifi.mute, wifi.up = True, False
    await hare.tap("Go")
    wifi.cut()
    await hare.sees("Your move will be sent")
    laptop.referee.play(Step(runner="hare", spaces=2))
    laptop.referee.play(Step(runner="tortoise", spaces=1))
    wifi.up = True
    await hare.page.reload()
    await hare.sees("The game has moved on")
    await expect(hare.page.locator(".option[aria-pressed=true]")).to_have_count(0)
    assert len(steps(laptop)) == 8


async def taking_back(laptop, wifi, hare, tortoise):
    await hare.tap_on("take-back")
    await hare.tap_on("confirm")
    await tortoise.sees("demande à annuler")
    await tortoise.look("fair-request")
    await tortoise.tap("Accepter")
    await hare.sees("Taken back: Hare steps 2")
    assert len(steps(laptop)) == 6


async def a_restart(laptop, wifi, hare, tortoise):
    await hare.tap("Walk", "1 spaces")
    await hare.calm()
    wifi.deaf = True
    await hare.tap("Go")
    await tortoise.sees("À vous de jouer")
    await laptop.restart()
    wifi.cut()
    await hare.sees("To act: Tortoise")
    await tortoise.calm()
    await tortoise.take_a_turn(random.Random(1))
    assert steps(laptop)[6] == 1
    assert [entry.move.runner for entry in laptop.referee.entries[6:]] == ["hare", "tortoise"]
