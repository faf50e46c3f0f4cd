"""From a tap until every phone shows it: three Chromium pages and the real window, on loopback."""

import asyncio

from PySide6.QtWidgets import QApplication

from tests.benchmarks.figures import ceiling, p95
from tests.benchmarks.window import window
from tests.phones.browser.handling import Phone, chromium
from tests.phones.browser.test_taps import enter_moves, three_players
from ui.shell.event_loop import EventLoop
from ui.shell.phones.sharing import LOOPBACK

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


class TimedPhone(Phone):
    async def tap_on(self, id):
        await super().tap_on(id)
        await asyncio.sleep(0.25)  # so that each view belongs to one tap


async def _taps(playing, seats, moves):
    sharing, phones = playing.sharing, {}
    async with chromium() as browser:
        for seat in seats:
            phone = phones[seat] = await TimedPhone.scan(browser, sharing.link(seat), seat=seat)
            await phone.page.add_init_script(STOPWATCH)
            await phone.page.reload()
            await phone.calm()
        await enter_moves(playing.referee, sharing.server.room, phones, moves)
        kept = [await phone.page.evaluate("[taps, shown]") for phone in phones.values()]
    taps, shown = (sorted(time for each in kept for time in each[n]) for n in (0, 1))
    spans = zip(taps, [*taps[1:], float("inf")], strict=True)
    return [(max(t for t in shown if tap < t < then) - tap) / 1000 for tap, then in spans]


def measure():
    game, setup, moves = three_players(light=True)

    async def evening(playing):
        await playing.sharing.start(LOOPBACK, 0)
        try:
            return await asyncio.to_thread(asyncio.run, _taps(playing, setup.powers, moves))
        finally:
            await playing.sharing.stop()

    with window() as app, EventLoop(QApplication.instance()) as loop:
        asyncio.set_event_loop(loop)
        app.start(game, setup)
        times = loop.run_until_complete(evening(app.window.playing))
        app.close()
    yield ceiling(f"A phone's tap, until shown on all three: p95 of {len(times)}", p95(times), 0.05)
