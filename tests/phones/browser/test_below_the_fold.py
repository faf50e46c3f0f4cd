"""What a form needs is not left out of sight, under its buttons."""

from playwright.async_api import expect

from companion.games.defcon.moves import NextPhase
from tests.phones.browser.handling import Phone, chromium, needs_chromium
from tests.phones.evening import laptop_with
from tests.phones.house import asynchronous
from tests.phones.levels import table

pytestmark = needs_chromium


@asynchronous
async def test_the_main_button_names_a_missing_answer_and_leads_to_it(tmp_path):
    async with (
        laptop_with(tmp_path, *table("one-more-barrel-light")) as laptop,
        chromium() as browser,
    ):
        phone = await Phone.scan(browser, laptop.link("blue"))
        price = phone.page.get_by_role("group", name="Price change when 0 of 3 sell")
        await expect(price).not_to_be_in_viewport()
        await phone.sees("Still to answer: Price change when 0 of 3 sell")
        await phone.look("needed")
        await phone.tap_on("needed")
        await expect(price).to_be_in_viewport(ratio=0.9)


@asynchronous
async def test_a_switch_brings_the_questions_that_it_adds_into_sight(tmp_path):
    async with laptop_with(tmp_path, *table("defcon-light")) as laptop, chromium() as browser:
        laptop.referee.play(NextPhase(), NextPhase(), NextPhase())
        phone = await Phone.scan(browser, laptop.link("eurasia"))
        await phone.page.locator(".waiting .option").first.tap()
        await phone.calm()
        await phone.tap("Fight it here")
        await phone.look("armies")
        for name in ("Attackers", "Defenders"):
            await expect(phone.page.get_by_role("group", name=name)).to_be_in_viewport(ratio=0.9)
