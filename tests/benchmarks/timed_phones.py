"""The players and their Chromium pages, as a process of their own. It times each tap.

It speaks to Chromium directly, and sleeps while a tap is timed. Playwright would copy each message
of each page through three more processes, on the cores that the laptop and the pages need.
"""

import asyncio
import json
import os
import re
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

from tests.phones.browser import handling
from tests.phones.browser.test_taps import enter_moves, three_players

FINGER_DOWN = 0.08  # seconds, as in a real tap. The clock starts at the click, when it lifts
FLAGS = [
    *handling.QUIET,
    "--headless",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),  # or it will not start as root
    "--no-first-run",
    "--disable-extensions",
    "--disable-dev-shm-usage",
    "--disable-renderer-backgrounding",  # each is the page in front, on its own phone
    "--remote-debugging-port=0",
]

# The pages keep their own times, by the clock that they share.
STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
Object.assign(window, { taps: [], shown: [], heard: 0, latest: null });
addEventListener("click", () => taps.push(now()), true);
const Socket = WebSocket;
window.WebSocket = class extends Socket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (!/"type": ?"view"/.test(data)) return;
      [heard, latest] = [heard + 1, data];
      requestAnimationFrame(() => setTimeout(() => shown.push(now())));
    });
  }
};
"""


class Inspector:
    """One connection to the browser, or to a page."""

    def __init__(self, socket):
        self._socket = socket

    async def ask(self, method, **params):
        await self._socket.send_json({"id": 1, "method": method, "params": params})
        while "id" not in (answer := await self._socket.receive_json(timeout=60)):
            pass
        assert "result" in answer, answer
        return answer["result"]


class TimedPhone(Inspector):
    view = None

    async def scan(self, link):
        await self.ask("Page.enable")
        size = {**handling.SIZE, "deviceScaleFactor": 1, "mobile": True}
        await self.ask("Emulation.setDeviceMetricsOverride", **size)
        await self.ask("Emulation.setTouchEmulationEnabled", enabled=True)
        await self.ask("Emulation.setFocusEmulationEnabled", enabled=True)
        for source in (Path(handling.__file__).with_name("thumb.js").read_text(), STOPWATCH):
            await self.ask("Page.addScriptToEvaluateOnNewDocument", source=source)
        await self.ask("Page.navigate", url=link)
        await self._wait_for("!!document.getElementById('main')")
        await self.calm()

    async def evaluate(self, expression):
        how = {"awaitPromise": True, "returnByValue": True}
        answer = await self.ask("Runtime.evaluate", expression=expression, **how)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    async def calm(self):
        self.view = json.loads(await self.evaluate("thumb.calm().then(() => `${latest}`)"))

    async def catch_up(self, mark):
        while self.view["mark"] != mark:
            await self.calm()

    async def reach(self, id):
        node = f"document.getElementById({json.dumps(id)})"
        return await self._wait_for(f"{node}?.disabled === false && thumb.spot({node})")

    async def tap_on(self, id):
        spot = await self.reach(id)
        finger = [{"x": spot["x"], "y": spot["y"]}]
        await self.ask("Input.dispatchTouchEvent", type="touchStart", touchPoints=finger)
        await asyncio.sleep(FINGER_DOWN)
        await self.ask("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        await asyncio.sleep(0.25)  # so that each view belongs to one tap

    async def _wait_for(self, expression):
        async with asyncio.timeout(30):
            while not (found := await self.evaluate(expression)):
                await asyncio.sleep(0.02)
        return found


class FilmedPhone:
    """Adds each tap to a film, with every page as it was before and after."""

    def __init__(self, seat, phones, film):
        self._seat, self._phones, self._film = seat, phones, film

    def __getattr__(self, name):
        return getattr(self._phones[self._seat], name)

    async def tap_on(self, id):
        await self.reach(id)
        before, views, mark = await self._frame()
        await self._phones[self._seat].tap_on(id)
        await self.calm()
        after, views_now, mark_now = await self._frame()
        told = [seat for seat in views if views[seat] != views_now[seat]]
        shot = {"seat": self._seat, "id": id, "moves": mark != mark_now, "told": told}
        self._film.append(shot | {"before": before, "after": after})

    async def _frame(self):
        screens, views = {}, {}
        for seat, phone in self._phones.items():
            screens[seat], views[seat] = await phone.evaluate("[document.body.innerHTML, heard]")
        return screens, views, await self.evaluate("JSON.parse(latest).mark")


@asynccontextmanager
async def chromium(links):
    """Gives the browser, and a phone for each link."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = handling.CHROMIUM, *FLAGS, f"--user-data-dir={profile}", "about:blank"
        process = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
        try:
            while not (said := re.search(rb"ws://\S+", await process.stderr.readuntil())):
                pass
            address, phones = said[0].decode(), {}
            async with aiohttp.ClientSession() as session:
                browser = Inspector(await session.ws_connect(address))
                for seat, link in links.items():
                    apart = await browser.ask("Target.createBrowserContext")
                    page = await browser.ask("Target.createTarget", url="about:blank", **apart)
                    own = f"{address.partition('/browser/')[0]}/page/{page['targetId']}"
                    phones[seat] = TimedPhone(await session.ws_connect(own))
                    await phones[seat].scan(link)
                await _at_rest(browser)
                yield browser, phones
        finally:
            process.terminate()
            await process.wait()


async def _at_rest(browser):
    """Chromium loads its own toolbars for seconds, which would slow the first taps."""
    spent = 0
    async with asyncio.timeout(120):
        while True:
            processes = (await browser.ask("SystemInfo.getProcessInfo"))["processInfo"]
            before, spent = spent, sum(each["cpuTime"] for each in processes)
            if spent - before < 0.05:
                return
            await asyncio.sleep(2)


async def play_a_game(phones):
    film = []
    game, setup, moves = three_players(light=True)
    filmed = {seat: FilmedPhone(seat, phones, film) for seat in phones}
    await enter_moves(game, setup, filmed, moves)
    return film


async def replay(phones, film):
    """On the bare program's pages."""
    for shot in film:
        asked = json.dumps({"moves": shot["moves"], "told": shot["told"]})
        for seat, phone in phones.items():
            before, after = (json.dumps(shot[when][seat]) for when in ("before", "after"))
            await phone.evaluate(
                f"steps = []; prepare({before}); show(); prepare({after}, {asked})"
            )
        await phones[shot["seat"]].tap_on(shot["id"])
    return film


async def main(links, film):
    """Without a film, it plays a game and makes one."""
    async with chromium(links) as (_, phones):
        film = await (replay(phones, film) if film else play_a_game(phones))
        kept = [await phone.evaluate("[taps, shown]") for phone in phones.values()]
    taps, shown = (sorted(time for each in kept for time in each[n]) for n in (0, 1))
    assert len(taps) == len(film)
    spans = zip(taps, [*taps[1:], float("inf")], strict=True)
    return [(max(t for t in shown if tap < t < then) - tap) / 1000 for tap, then in spans], film


if __name__ == "__main__":
    print(json.dumps(asyncio.run(main(*json.load(sys.stdin)))))
