"""Real headless Chromium, at the size of a small phone, with real taps."""

import json
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
SIZE = {"width": 360, "height": 640}

needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
expect.set_options(timeout=30_000)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


class Phone:
    def __init__(self, page):
        self.page, self.errors, self.taps = page, [], 0
        self.sent, self.answers, self.view = {}, {}, None
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda m: "Policy" in m.text and self.errors.append(m.text))

    @classmethod
    async def scan(cls, browser, link, language="en", seat=None):
        scheme = "dark" if language == "en" else "light"
        page = await browser.new_page(
            viewport=SIZE, is_mobile=True, has_touch=True, locale=language, color_scheme=scheme
        )
        await page.add_init_script(path=Path(__file__).with_name("thumb.js"))
        phone = cls(page)
        if seat:
            phone._listen_in(seat)
        await page.goto(link)
        await phone.calm()
        return phone

    def _listen_in(self, seat):
        """Notes the last view, and each press and its answer."""

        def sent(frame):
            if (message := json.loads(frame))["type"] == "play":
                id = f"{seat}:{message['submission']}"
                self.sent.setdefault(id, (message, self.view["moment"]))

        def heard(frame):
            message = json.loads(frame)
            self.view = message if message["type"] == "view" else self.view
            if "submission" in message:
                self.answers[f"{seat}:{message['submission']}"] = message

        self.page.on("websocket", lambda s: (s.on("framesent", sent), s.on("framereceived", heard)))

    async def calm(self):
        await self.page.evaluate("thumb.calm()")

    async def catch_up(self, mark):
        while self.view["mark"] != mark:
            await self.calm()

    async def tap(self, *names):
        for name in names:
            await self.page.get_by_role("button", name=name, exact=True).last.tap()
            self.taps += 1

    async def tap_on(self, id):
        await self.page.locator(f"[id={json.dumps(id, ensure_ascii=False)}]").tap()
        self.taps += 1

    async def sees(self, words):
        await expect(self.page.locator("body")).to_contain_text(words)

    async def look(self, name=None):
        await self.calm()
        faults = await self.page.evaluate("thumb.faults()")
        if (folder := os.environ.get("SCREENSHOTS")) and (name or faults):
            await self.page.screenshot(path=Path(folder) / f"{name or 'fault'}.png")
        assert faults == self.errors == []

    async def take_a_turn(self, rng, before_playing=None, shunned=()):
        """Taps about until a button is pressed."""
        # Otherwise the buttons would wait a moment after each move, against a double tap.
        await self.page.touchscreen.tap(20, SIZE["height"] - 20)
        for tries in range(60):
            luck = [rng.random() for _ in range(6)]
            spot = await self.page.evaluate("given => thumb.next(given)", [luck, tries, shunned])
            if spot is None:
                return
            if spot["plays"] and before_playing:
                await before_playing()
            await self.page.touchscreen.tap(spot["x"], spot["y"])
            if spot["typed"]:
                least, most = spot["range"] or (None, None)
                figure = spot["range"] and rng.randint(least, min(most, max(least, 0) + 6))
                field = self.page.locator(f"[id={json.dumps(spot['id'], ensure_ascii=False)}]")
                await field.fill(str(figure if spot["range"] else "Zoé <b>"))
                await self.page.keyboard.press("Enter")
            if spot["plays"]:
                await self.calm()
                return
