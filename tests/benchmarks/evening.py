"""The real program playing the game on standard input. Prints its memory and its idle load."""

import asyncio
import json
import sys
import time

from companion import games
from tests.benchmarks.launches import resident_megabytes
from ui.__main__ import main
from ui.system import load_qt

IDLE_SECONDS = 10


async def evening(window, record):

    game, seen = games.load(record["game"]), {}
    window.pages.begin(game.id, game.read_setup(record["setup"]))
    saved = window.playing.saved.id
    for move in record["moves"]:
        assert window.playing.table.play(game.read_move(move))
        await asyncio.sleep(0.002)
    seen["played"] = resident_megabytes()

    window.playing.table.undo()
    await asyncio.sleep(1)
    assert window.playing.clock.running
    start = time.process_time()
    await asyncio.sleep(IDLE_SECONDS)
    seen["idle"] = (time.process_time() - start) / IDLE_SECONDS

    seen["reopened"] = []
    for count in (5, 20):  # the first few fill the caches
        for _ in range(count):
            window.pages.home()
            await asyncio.sleep(0.02)
            window.pages.resume(saved)
            while window.playing is None:
                await asyncio.sleep(0.01)
            await asyncio.sleep(0.02)
        seen["reopened"].append(resident_megabytes())
    print(json.dumps(seen), flush=True)


def spend_the_evening(saves):
    load_qt()
    from ui.shell.window import Window

    open_library = Window.open_library

    def start(window):
        open_library(window)
        window.task = asyncio.ensure_future(evening(window, json.load(sys.stdin)))
        window.task.add_done_callback(lambda done: (window.close(), done.result()))

    Window.open_library = start
    sys.argv[1:] = ["--saves", saves]
    main()


if __name__ == "__main__":
    spend_the_evening(sys.argv[1])
