"""After the invitation, nothing is entered on the laptop."""

import random

import pytest

from companion.engine.translation import languages
from tests.phones.browser.handling import Phone, chromium, needs_chromium
from tests.phones.evening import laptop_with
from tests.phones.house import asynchronous
from tests.phones.levels import TABLES, table

pytestmark = needs_chromium
TABS = ("table", "board", "log", "rules", "play")
# DEFCON 1 ends whenever a player says so, which a random thumb would do in the first turn.
CLAIMS, SHORTEST = (":victory", ":concede"), 100


async def play_to_the_end(folder, name, game, setup):
    rng, seen = random.Random(name), set()
    async with laptop_with(folder, game, setup) as laptop, chromium() as browser:
        entries, phones = laptop.referee.entries, []
        for place, seat in enumerate(laptop.seats):
            language = languages()[place % len(languages())]
            phones.append(await Phone.scan(browser, laptop.link(seat), language))

        async def look_at_a_new_form():
            form = await phone.page.locator(".offer[aria-pressed=true], #dock button").evaluate_all(
                "nodes => document.documentElement.lang + nodes.map(n => n.id.split(/[:@]/)[1])"
            )
            await phone.look(None if form in seen else f"{name}-{len(seen):02}")
            seen.add(form)

        idle = 0
        while not laptop.over:
            before = len(entries)
            called = [p for p in phones if (await p.page.title()).startswith("●")]
            phone = rng.choice(called if called and rng.random() < 0.9 else phones)
            await phone.take_a_turn(rng, look_at_a_new_form, CLAIMS if before < SHORTEST else ())
            idle = 0 if len(entries) > before else idle + 1
            assert idle < 40, f"stuck after {entries[-1:]}"
        for place, phone in enumerate(phones):
            for tab in TABS:
                await phone.tap_on(f"tab-{tab}")
                await phone.look(f"{name}-{tab}-{place}" if place < 2 else None)
                assert await phone.page.locator("#result .winner").first.is_visible()
        assert all(":" in splice.id for splice in laptop.referee.past.done)
    return laptop.referee


@pytest.mark.long
@pytest.mark.parametrize("name", TABLES)
@asynchronous
async def test_a_whole_game_is_played_by_phones_alone(tmp_path, name):
    referee = await play_to_the_end(tmp_path, name, *table(name))
    print(f"{name}: {len(referee.entries)} moves")
    assert not referee.summary.result.cut_short
