"""Every card of a first game, at 360 px and in every language."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from companion import games
from companion.engine.learning import Learning, Place
from companion.engine.lesson_cards import lesson_card
from companion.engine.translation import languages
from tests.phones.browser.handling import Phone, chromium, needs_chromium
from tests.phones.evening import laptop_with
from tests.phones.house import asynchronous
from tests.teaching.learner import TAUGHT

pytestmark = needs_chromium


@asynchronous
async def test_the_next_card_starts_at_its_title(tmp_path):
    game = games.load("defcon")
    course = game.course()
    async with laptop_with(tmp_path, game, course.practice.setup) as laptop, chromium() as browser:
        laptop.server.room.teach(Learning(laptop.referee, course.lessons, Place(on=True)))
        phone = await Phone.scan(browser, laptop.link("america"))
        await phone.sees("How to win")
        await expect(phone.page.locator("#card-read")).to_be_in_viewport(ratio=1)
        await phone.page.evaluate("document.querySelector('main').scrollTo(0, 200)")
        await phone.tap_on("card-read")
        title = phone.page.get_by_role("heading", name="Five rounds of five phases")
        await expect(title).to_be_in_viewport(ratio=1)


@pytest.mark.long
@pytest.mark.parametrize("game_id", TAUGHT)
@asynchronous
async def test_no_card_is_clipped_on_a_phone(tmp_path, game_id):
    game = games.load(game_id)
    course = game.course()
    lessons = [replace(lesson, due=lambda _: True) for lesson in course.lessons]
    async with laptop_with(tmp_path, game, course.practice.setup) as laptop, chromium() as browser:
        laptop.server.room.teach(Learning(laptop.referee, lessons, Place(on=True)))
        link = laptop.link(laptop.seats[0])
        phones = {language: await Phone.scan(browser, link, language) for language in languages()}
        for lesson in lessons:
            for language, phone in phones.items():
                await phone.sees(lesson_card(game, lesson.id, language).title)
                await expect(phone.page.locator("#card-read")).to_be_in_viewport(ratio=1)
                await phone.look(f"{game_id}-card-{lesson.id}-{language}")
            await phones["en"].tap_on("card-read")
