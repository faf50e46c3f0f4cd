"""The page itself, under hasty thumbs and on bad Wi-Fi."""

import asyncio
import random
from contextlib import AsyncExitStack, suppress

import pytest
from playwright.async_api import Error

from companion.games.defcon.moves import NextPhase
from tests.phones.browser.handling import Phone, chromium, needs_chromium
from tests.phones.evening import Wifi, check_the_log, enter_on_the_laptop, laptop_with
from tests.phones.house import asynchronous
from tests.phones.levels import table

pytestmark = needs_chromium
GAME, SETUP = table("defcon")
# In the page, so that a busy machine cannot stretch the time between the two.
DOUBLE_TAP = """async () => {
  const button = () => document.querySelector("#dock .main");
  button().click();
  await new Promise((done) => setTimeout(done, 450));
  await thumb.calm();
  button().click();
  return button().textContent;
}"""


@asynchronous
async def test_a_second_tap_on_a_card_does_not_confirm_the_basket(tmp_path):
    async with laptop_with(tmp_path, GAME, SETUP) as laptop, chromium() as browser:
        laptop.referee.play(NextPhase(), NextPhase())
        ada = await Phone.scan(browser, laptop.link("eurasia"))
        await ada.tap_on("troop=1")
        await ada.tap("Card")
        await ada.tap_on("card=trade_agreement")
        await ada.calm()
        assert await ada.page.evaluate(DOUBLE_TAP) == "Confirm the purchases"
        await ada.calm()
        assert laptop.referee.entries[-1].move.move == "card"
        await ada.tap("Confirm the purchases")
        await ada.sees("To act: Léo")
        assert laptop.referee.entries[-2].move.items == {"troop": 1}


@pytest.mark.long
@asynchronous
async def test_three_pages_on_bad_wifi_lose_and_double_nothing_through_restarts(tmp_path):
    rng, phones, wifis = random.Random(17), {}, []
    async with AsyncExitStack() as stack:
        laptop = await stack.enter_async_context(laptop_with(tmp_path, GAME, SETUP))
        browser = await stack.enter_async_context(chromium())
        for seat in laptop.seats:
            wifis.append(await stack.enter_async_context(Wifi(laptop)))
            phones[seat] = await Phone.scan(browser, laptop.link(seat, wifis[-1].port), seat=seat)
            wifis[-1].rng = random.Random(seat)

        def playing():
            return not laptop.over and len(laptop.referee.entries) < 70

        async def play(seat, own):
            while playing():
                with suppress(Error):  # a button may go between the look and the tap
                    await phones[seat].take_a_turn(own)
                await asyncio.sleep(0.2)

        async def meddle():
            restart_at = 15
            while playing():
                await asyncio.sleep(0.1)
                if len(laptop.referee.entries) >= restart_at:
                    await laptop.restart()
                    restart_at += 30
                for seat, phone in phones.items():
                    if phone.sent.keys() - phone.answers.keys() and rng.random() < 0.2:
                        enter_on_the_laptop(laptop, seat, rng)

        await asyncio.gather(meddle(), *(play(seat, random.Random(seat)) for seat in phones))
        for phone in phones.values():
            await phone.calm()
            assert phone.errors == []
            assert phone.answers.keys() == phone.sent.keys() != set()
            check_the_log(laptop.referee, phone.sent, phone.answers)
        assert sum(wifi.cuts for wifi in wifis) > 5
