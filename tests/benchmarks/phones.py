"""From a tap until every phone shows it: three Chromium pages and the real window, on loopback."""

import asyncio
import json
import subprocess
import sys

from PySide6.QtWidgets import QApplication

from tests.benchmarks import bare_phones
from tests.benchmarks.figures import ceiling, ms, p95
from tests.benchmarks.window import window
from tests.phones.browser.test_taps import three_players
from ui.shell.event_loop import EventLoop
from ui.shell.phones.sharing import LOOPBACK


async def _times(program, links):
    command = sys.executable, "-m", "tests.benchmarks.timed_phones", program, json.dumps(links)
    return json.loads(await asyncio.to_thread(subprocess.check_output, command))


async def _ours(sharing, seats):
    await sharing.start(LOOPBACK, 0)
    try:
        return await _times("ours", {seat: sharing.link(seat) for seat in seats})
    finally:
        await sharing.stop()


async def _bare(path, seats):
    async with bare_phones.serving(path) as link:
        return await _times("bare", dict.fromkeys(seats, link))


def measure():
    game, setup, _ = three_players(light=True)
    with window() as app:
        bare = asyncio.run(_bare(app.folder / "bare.sqlite", setup.powers))
        with EventLoop(QApplication.instance()) as loop:
            asyncio.set_event_loop(loop)
            app.start(game, setup)
            try:
                times = loop.run_until_complete(_ours(app.window.playing.sharing, setup.powers))
            finally:
                app.close()
    what = f"A phone's tap, until shown on all three: p95 of {len(times)}"
    yield ceiling(what, p95(times), 0.05, f"{ms(p95(bare))}, a bare program")
