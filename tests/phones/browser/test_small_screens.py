"""Each game's forms and tabs at 360 px, in the middle of a game and in every language."""

import re

import pytest

from companion import games
from companion.engine.translation import languages
from companion.games.one_more_barrel.game import GAME as BARREL
from companion.games.one_more_barrel.moves import CorrectPlayer, Join
from tests.conformance.suites import suite_of
from tests.phones.browser.handling import Phone, chromium, needs_chromium
from tests.phones.browser.test_whole_games import TABS
from tests.phones.evening import laptop_with
from tests.phones.house import Handset, asynchronous

pytestmark = needs_chromium


async def look_at(phones, name, *ids):
    for language, phone in phones.items():
        for id in ids:
            await phone.calm()
            if await phone.page.evaluate("id => thumb.closed(id)", id):
                await phone.tap_on(id)
        await phone.look(f"{name}-{language}")


@pytest.mark.long
@pytest.mark.parametrize("game_id", games.listings())
@asynchronous
async def test_nothing_is_clipped_and_every_target_fits_a_thumb(tmp_path, game_id):
    played, seen = suite_of(game_id).played(0), set()
    async with laptop_with(tmp_path, played.game, played.setup) as laptop, chromium() as browser:
        seat = laptop.seats[0]
        phones = {
            language: await Phone.scan(browser, laptop.link(seat), language, seat)
            for language in languages()
        }
        handset, entries = Handset(laptop.server.room, seat), played.entries[:160]
        for number, entry in enumerate(entries):
            view = handset.look()
            new = {re.split(r"[.@]", o["id"].split(":")[-1])[0]: o["id"] for o in view["offers"]}
            new = {kind: id for kind, id in new.items() if kind not in seen}
            halfway = number == len(entries) // 2
            for phone in phones.values() if new or halfway else ():
                await phone.catch_up(view["mark"])
            for kind, id in new.items():
                await look_at(phones, f"{game_id}-form-{kind}", "unfold", f"offer-{id}")
            seen.update(new)
            for tab in TABS if halfway else ():
                await look_at(phones, f"{game_id}-tab-{tab}", f"tab-{tab}")
                if tab == "board":
                    for phone in phones.values():
                        await phone.page.evaluate("thumb.unfold()")
                    await look_at(phones, f"{game_id}-tab-unfolded")
            if halfway:
                await look_at(phones, f"{game_id}-tab-more", "more")
            laptop.referee.play(entry.move, overrule=True)
    assert len(seen) > 3


@pytest.mark.parametrize(("language", "players"), [("fr", 5), ("it", 4), ("it", 5)])
@asynchronous
async def test_no_colour_and_no_topic_is_broken_in_mid_word(tmp_path, language, players):
    setup = BARREL.course().setup_for(players).model_copy(update={"tracking": "full"})
    broken = "thumb.all('.scores th, .scores th span, .topic b').filter(thumb.breaksAWord)"
    async with laptop_with(tmp_path, BARREL, setup) as laptop, chromium() as browser:
        laptop.referee.play(Join())
        laptop.referee.play(CorrectPlayer(player="blue", border_troops=12, pacifism=13))
        phone = await Phone.scan(browser, laptop.link("orange"), language, "orange")
        for tab in ("table", "rules"):
            await look_at({language: phone}, f"words-{players}-{tab}", f"tab-{tab}")
            assert await phone.page.evaluate(f"{broken}.map((node) => node.textContent)") == []
