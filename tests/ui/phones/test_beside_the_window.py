"""The window and the phones share one thread, and neither keeps the other waiting."""

import aiohttp

from companion.games.defcon.moves import LandBattle, Target
from companion.games.defcon.rules import odds
from tests.phones.house import House
from tests.ui.defcon.positions import AMERICA, CONFLICT, EURASIA, INVESTMENT, open_at
from ui.shell.phones.sharing import LOOPBACK


def with_a_phone(app, loop, seat, script):
    async def visit():
        await app.window.playing.sharing.start(LOOPBACK, 0)
        async with aiohttp.ClientSession() as session:
            return await script(await House(app.window.playing.sharing.server, session).join(seat))

    visiting = loop.loop.create_task(visit())
    loop.until(visiting.done)
    return visiting.result()


def test_the_window_follows_a_phones_move_only_after_the_other_listeners(app, loop):
    open_at(app, INVESTMENT)
    order = []
    app.table.changed.connect(lambda: order.append("window"))
    app.table.referee.subscribe(lambda: order.append("played"))

    async def buy(phone):
        form = phone.view["form"]
        return await phone.press(form["offer"], form["leading"], troop=1)

    assert with_a_phone(app, loop, AMERICA, buy)["type"] == "played"
    loop.until(lambda: "window" in order)
    assert order == ["played", "window"]
    assert app.sees("America buys")


def test_a_phone_is_sent_the_odds_of_a_large_battle_once_they_are_known(app, loop):
    odds._columns.cache_clear()
    open_at(app, CONFLICT, hit_faces=3)

    async def watch(phone):
        await phone.show(tab="board")
        target = Target(holder=EURASIA)
        battle = LandBattle(power=AMERICA, target=target, attackers=100, defenders=100)
        app.table.referee.play(battle, overrule=True)
        first = await phone.hear("view")
        while not (await phone.hear("view"))["board"][0]["bar"]:
            pass
        return first["board"][0], phone.view["board"][0]

    first, last = with_a_phone(app, loop, None, watch)
    assert (first["bar"], first["notes"]) == ([], ["Working out the odds…"])
    assert (last["bar"][0]["label"][:6], last["notes"]) == ("Taken:", [])
