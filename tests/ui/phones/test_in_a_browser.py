"""Real headless Chromium, at a phone's size, against the running window."""

import asyncio
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from companion.games.defcon.game import GAME
from ui.shell.phones.sharing import LOOPBACK

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
expect.set_options(timeout=20_000)


class Wifi:
    """Stands between a phone and the laptop, so that the connection can really be cut."""

    def __init__(self, port):
        self.laptop, self.up, self.deaf, self.wires = port, True, False, []

    async def open(self):
        self.server = await asyncio.start_server(self._relay, LOOPBACK, 0)
        self.port = self.server.sockets[0].getsockname()[1]

    def cut(self):
        self.up = self.deaf = False
        while self.wires:
            self.wires.pop().close()

    async def _relay(self, phone_in, phone_out):
        if not self.up:
            return phone_out.close()
        laptop_in, laptop_out = await asyncio.open_connection(LOOPBACK, self.laptop)
        self.wires += [phone_out, laptop_out]

        async def carry(source, sink, lost):
            while data := await source.read(65536):
                if not lost():
                    sink.write(data)
            sink.close()

        return await asyncio.gather(
            carry(phone_in, laptop_out, lambda: False),
            carry(laptop_in, phone_out, lambda: self.deaf),
            return_exceptions=True,
        )


class Phone:
    def __init__(self, browser, link, **options):
        size = {"width": 375, "height": 667}
        self.page = browser.new_page(viewport=size, is_mobile=True, has_touch=True, **options)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", lambda m: "Policy" in m.text and self.errors.append(m.text))
        self.page.goto(link)

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).last.tap()

    def play(self, name):
        self.page.wait_for_timeout(360)  # any sooner would be a double tap
        button = self.page.locator("#dock").get_by_role("button", name=name, exact=True)
        expect(button).to_be_in_viewport(ratio=1)
        button.tap()

    def sees(self, words):
        expect(self.page.locator("body")).to_contain_text(words)

    def look(self, name):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"phone-{name}.png")


def test_two_seats_play_a_round_through_a_dropped_connection(app, loop):
    players = {"eurasia": "<img src=x>Ada", "america": "Léo"}
    setup = {"powers": ["eurasia", "america"], "players": players, "hit_faces": 6}
    app.start(GAME, GAME.read_setup(setup))
    app.menu("Invite phones")
    sharing, entries = app.window.playing.sharing, app.table.referee.entries
    loop.until(lambda: sharing.address)
    app.click("Back")
    wifi = Wifi(sharing.server.port)
    loop.loop.run_until_complete(wifi.open())

    def round_one(browser, on_laptop):
        through_wifi = re.sub(r":\d+/", f":{wifi.port}/", sharing.link("eurasia"))
        ada = Phone(browser, through_wifi, locale="en-GB", color_scheme="dark")
        leo = Phone(browser, sharing.link("america"), locale="fr-FR", color_scheme="light")
        ada.sees("Eurasia (<img src=x>Ada)")
        ada.play("Ready")
        leo.play("Prêt")
        ada.play("Done")
        leo.play("Terminé")

        leo.tap("Plus\xa0: Troupe", "Plus\xa0: Troupe")
        leo.page.reload()
        leo.sees("Reste 20 PIB sur 24")
        expect(leo.page.locator("#deed-confirm")).to_be_disabled()
        ada.tap("More: Troop", "More: Troop", "More: Conventional missile")
        ada.sees("16 of 24 GDP left")
        ada.look("basket")

        # The laptop gets the basket, but the answer is lost and then the Wi-Fi goes.
        expect(ada.page.locator("#deed-confirm")).to_be_enabled()
        wifi.deaf = True
        ada.play("Confirm the basket")
        leo.sees("À vous de jouer")
        on_laptop(wifi.cut)
        ada.sees("Reconnecting")
        ada.look("behind")
        leo.play("Valider le panier")
        leo.sees("Conflit")
        wifi.up = True
        ada.sees("Conflict")
        expect(ada.page.locator("#status")).to_be_empty()

        ada.tap("Fight it here")
        ada.sees("Taken:")
        ada.look("attack")
        ada.play("Begin the battle")
        leo.sees("Bataille")
        leo.play("Lancer")
        ada.sees("1 die · Ready")
        ada.look("battle")
        ada.play("Roll")
        leo.sees("À vous de jouer")
        leo.tap("Carte", "Propagande")
        leo.sees("Jouer la carte")
        leo.look("card")
        leo.play("Jouer la carte")
        leo.tap("Passer")
        leo.play("Passer")
        ada.tap("Missile")
        ada.play("Launch")
        ada.tap("Pass")
        ada.play("Pass")
        ada.play("Done")
        leo.play("Terminé")
        ada.sees("Initiative")
        for tab in ("Table", "Guide", "Log"):
            ada.tap(tab)
            ada.look(tab.lower())
        assert ada.errors == leo.errors == []

    def script(on_laptop):
        with sync_playwright() as playwright:
            round_one(playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET), on_laptop)

    try:
        loop.beside(script)
    finally:
        wifi.cut()
        wifi.server.close()
    assert [entry.move.move for entry in entries] == [
        *("next_phase", "done", "done", "buy", "done", "buy", "done", "land_battle", "exchange"),
        *("card", "pass", "missile", "pass", "done", "done"),
    ]
    assert app.state.round == 2
    assert app.sees("On to Preparation")
