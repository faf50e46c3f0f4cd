"""Work for asyncio, which only phones need. It is loaded and started with the first task."""

from __future__ import annotations

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from asyncio import Task

    from ui.shell.event_loop import EventLoop

T = TypeVar("T")

LAST_WORDS = 3  # seconds

pending: set[Task[Any]] = set()  # asyncio keeps no hold on a task
_loop: EventLoop | None = None


def soon(work: Coroutine[Any, Any, T]) -> Task[T]:
    import asyncio

    from ui.shell.event_loop import EventLoop

    global _loop
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        loop = _loop = EventLoop.joining_qt()
    task = loop.create_task(work)
    pending.add(task)
    task.add_done_callback(pending.discard)
    return task


def finish() -> None:
    """Once Qt's loop has ended: lets the phones' server say goodbye."""
    if _loop is not None:
        with _loop:
            _loop.stop()
            _loop.run_until_complete(_wind_down())


async def _wind_down() -> None:
    import asyncio

    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(others, timeout=LAST_WORDS)
