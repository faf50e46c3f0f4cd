"""The players and their Chromium pages, as a process of their own. It prints each tap's times.

It speaks to Chromium directly, and sleeps while a tap is timed. Playwright would copy each message
of each page through three more processes, on the cores that the laptop and the pages need.
"""

import asyncio
import json
import re
import sys
import tempfile
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path

import aiohttp

from tests.phones.browser import handling
from tests.phones.browser.test_taps import enter_moves, three_players

BARE_TAPS = 100
FINGER_DOWN = 0.08  # seconds, as in a real tap. The clock starts at the click, when it lifts
FLAGS = [
    *handling.QUIET,
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-extensions",
    "--disable-dev-shm-usage",
    "--disable-renderer-backgrounding",  # each is the page in front, on its own phone
    "--remote-debugging-port=0",
]

# The pages keep their own times, by the clock that they share.
STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
Object.assign(window, { taps: [], shown: [], latest: null });
addEventListener("click", () => taps.push(now()), true);
const Socket = WebSocket;
window.WebSocket = class extends Socket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (!/"type": ?"view"/.test(data)) return;
      latest = data;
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

    async def tap_on(self, id):
        enabled = f"document.getElementById({json.dumps(id)})"
        spot = await self._wait_for(f"{enabled}?.disabled === false && thumb.spot({enabled})")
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


async def _times(program, links):
    async with chromium(links) as (_, phones):
        if program == "bare":
            for phone in islice(cycle(phones.values()), BARE_TAPS):
                await phone.tap_on("play")
        else:
            game, setup, moves = three_players(light=True)
            await enter_moves(game, setup, phones, moves)
        kept = [await phone.evaluate("[taps, shown]") for phone in phones.values()]
    taps, shown = (sorted(time for each in kept for time in each[n]) for n in (0, 1))
    spans = zip(taps, [*taps[1:], float("inf")], strict=True)
    return [(max(t for t in shown if tap < t < then) - tap) / 1000 for tap, then in spans]


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_times(sys.argv[1], json.loads(sys.argv[2])))))
