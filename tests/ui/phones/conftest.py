"""For tests that share the real window: its event loop, on loopback only."""

import asyncio
from concurrent.futures import Future

import pytest

from ui.shell import tasks
from ui.shell.event_loop import EventLoop
from ui.shell.phones import sharing


class DrivenLoop(EventLoop):
    """The driver handles Qt's events between runs, and newer Pythons step no task just then."""

    def _after_run_forever(self):
        asyncio._set_running_loop(self)


class Loop:
    def __init__(self, loop):
        self.loop = loop

    def until(self, condition):
        async def wait():
            async with asyncio.timeout(30):
                while not condition():
                    await asyncio.sleep(0.01)

        self.loop.run_until_complete(wait())

    def beside(self, script):
        """Runs blocking code in a thread while the window goes on. It gets `on_laptop`."""

        def on_laptop(action):
            outcome = Future()

            def run():
                try:
                    outcome.set_result(action())
                except BaseException as error:
                    outcome.set_exception(error)

            self.loop.call_soon_threadsafe(run)
            return outcome.result(30)

        return self.loop.run_until_complete(asyncio.to_thread(script, on_laptop))


@pytest.fixture
def loop(qapp, launch, monkeypatch):
    monkeypatch.setattr(sharing, "addresses", lambda: {sharing.LOOPBACK: "lo"})
    monkeypatch.setattr(sharing, "USUAL_PORT", 0)
    with DrivenLoop(qapp) as running:
        # A closed loop leaves Qt timers running. Were a backup's thread to collect their owner,
        # the next of them to fire would crash a later test.
        running._timer.setParent(qapp)
        asyncio.set_event_loop(running)
        asyncio._set_running_loop(running)
        yield Loop(running)
        for driver in launch.opened:
            driver.close()
        Loop(running).until(lambda: not tasks.pending)
    asyncio._set_running_loop(None)
    asyncio.set_event_loop(None)
