"""From a tap until every phone shows it: three Chromium pages and the real window, on loopback."""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmarks import bare_phones
from tests.benchmarks.figures import ceiling, ms, p95
from tests.benchmarks.window import window
from tests.phones.browser.test_taps import three_players
from ui.shell.event_loop import EventLoop
from ui.shell.phones.sharing import LOOPBACK


async def _tap_away(links, film=None):
    """The time of each tap, and their film."""
    command = sys.executable, "-m", "tests.benchmarks.timed_phones"
    given = json.dumps([links, film]).encode()
    return json.loads(await asyncio.to_thread(subprocess.check_output, command, input=given))


async def _ours(sharing, seats):
    await sharing.start(LOOPBACK, 0)
    try:
        return await _tap_away({seat: sharing.link(seat) for seat in seats})
    finally:
        await sharing.stop()


async def _bare(seats, film):
    with tempfile.TemporaryDirectory() as folder:
        async with bare_phones.serving(Path(folder, "bare.sqlite"), seats) as links:
            times, _ = await _tap_away(links, list(film))
    return times


def measure():
    game, setup, _ = three_players(light=True)
    seats = setup.powers
    bare = asyncio.run(_bare(seats, bare_phones.one_line(seats)))
    with window() as app, EventLoop(QApplication.instance()) as loop:
        asyncio.set_event_loop(loop)
        app.start(game, setup)
        try:
            times, film = loop.run_until_complete(_ours(app.window.playing.sharing, seats))
        finally:
            app.close()
    asyncio._set_running_loop(None)  # qasync leaves its own, though closed
    floor = asyncio.run(_bare(seats, film))
    what = f"A phone's tap, until shown on all three: p95 of {len(times)}"
    yield ceiling(what, p95(times), 0.05, f"{ms(p95(bare))}, one line; floor {ms(p95(floor))}")
