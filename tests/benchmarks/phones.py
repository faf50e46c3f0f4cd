"""From a tap until every phone shows it: three Chromium pages and the real window, on loopback."""

import asyncio
from functools import partial
from itertools import cycle, islice

from PySide6.QtWidgets import QApplication

from tests.benchmarks import bare_phones
from tests.benchmarks.figures import ceiling, ms, p95
from tests.benchmarks.window import window
from tests.phones.browser.handling import Phone, chromium
from tests.phones.browser.test_taps import enter_moves, three_players
from ui.shell.event_loop import EventLoop
from ui.shell.phones.sharing import LOOPBACK

BARE_TAPS = 100

# The pages keep their own times, by the clock that they share.
STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
Object.assign(window, { taps: [], shown: [] });
addEventListener("click", () => taps.push(now()), true);
const Socket = WebSocket;
window.WebSocket = class extends Socket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      const painted = () => setTimeout(() => shown.push(now()));
      if (/"type": ?"view"/.test(data)) requestAnimationFrame(painted);
    });
  }
};
"""

SPOT = """(id) => {
  const node = document.getElementById(id);
  return node && !node.disabled && thumb.spot(node);
}"""


class TimedPhone(Phone):
    async def tap_on(self, id):
        """By its place: after a tap by name, Playwright is busy while the pages are timed."""
        found = await self.page.wait_for_function(SPOT, arg=id, polling=20)
        spot = await found.json_value()
        await self.page.touchscreen.tap(spot["x"], spot["y"])
        self.taps += 1
        await asyncio.sleep(0.25)  # so that each view belongs to one tap


async def _at_rest(browser):
    """Chromium loads its own toolbars for seconds, which would slow the first taps."""
    session, spent = await browser.new_browser_cdp_session(), 0
    async with asyncio.timeout(120):
        while True:
            processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
            before, spent = spent, sum(each["cpuTime"] for each in processes)
            if spent - before < 0.05:
                return
            await asyncio.sleep(2)


async def _times(links, tap_away):
    phones = {}
    async with chromium() as browser:
        for seat, link in links.items():
            phone = phones[seat] = await TimedPhone.scan(browser, link, seat=seat)
            await phone.page.add_init_script(STOPWATCH)
            await phone.page.reload()
            await phone.calm()
        await _at_rest(browser)
        await tap_away(phones)
        kept = [await phone.page.evaluate("[taps, shown]") for phone in phones.values()]
    taps, shown = (sorted(time for each in kept for time in each[n]) for n in (0, 1))
    spans = zip(taps, [*taps[1:], float("inf")], strict=True)
    return [(max(t for t in shown if tap < t < then) - tap) / 1000 for tap, then in spans]


async def _ours(playing, seats, moves):
    sharing = playing.sharing
    await sharing.start(LOOPBACK, 0)
    try:
        links = {seat: sharing.link(seat) for seat in seats}
        enter = partial(enter_moves, playing.referee, sharing.server.room, moves=moves)
        return await asyncio.to_thread(asyncio.run, _times(links, enter))
    finally:
        await sharing.stop()


async def _bare(path, seats):
    async def in_turn(phones):
        for phone in islice(cycle(phones.values()), BARE_TAPS):
            await phone.tap_on("play")

    async with bare_phones.serving(path) as link:
        return await asyncio.to_thread(asyncio.run, _times(dict.fromkeys(seats, link), in_turn))


def measure():
    game, setup, moves = three_players(light=True)
    with window() as app:
        bare = asyncio.run(_bare(app.folder / "bare.sqlite", setup.powers))
        with EventLoop(QApplication.instance()) as loop:
            asyncio.set_event_loop(loop)
            app.start(game, setup)
            try:
                times = loop.run_until_complete(_ours(app.window.playing, setup.powers, moves))
            finally:
                app.close()
    what = f"A phone's tap, until shown on all three: p95 of {len(times)}"
    yield ceiling(what, p95(times), 0.05, f"{ms(p95(bare))}, a bare program")
