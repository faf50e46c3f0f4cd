"""asyncio on Qt's event loop."""

import asyncio
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from qasync import QSelectorEventLoop

log = logging.getLogger(__name__)


class EventLoop(QSelectorEventLoop):  # type: ignore[misc]
    """Not qasync's usual loop, which on Windows accepts nobody after one reset connection."""

    @classmethod
    def joining_qt(cls) -> Self:
        """Runs from now on, within Qt's own loop."""
        loop = cls(already_running=True)
        loop.set_exception_handler(_report)
        asyncio.set_event_loop(loop)
        return loop

    def _accept_connection(self, *args: object) -> None:
        with suppress(OSError):  # a phone that left before it was let in; the next one still is
            super()._accept_connection(*args)

    # Python 3.15 gives these two a `context`, which qasync 0.28 does not take.

    def _add_reader(
        self, fd: int, callback: Callable[..., object], *args: object, context: object = None
    ) -> None:
        super()._add_reader(fd, callback, *args)

    def _add_writer(
        self, fd: int, callback: Callable[..., object], *args: object, context: object = None
    ) -> None:
        super()._add_writer(fd, callback, *args)


def _report(_loop: object, context: dict[str, Any]) -> None:
    error = context.get("exception")
    if error is None or isinstance(error, ConnectionError):  # a phone that walked away
        log.warning("%s", context["message"], exc_info=error)
    else:
        sys.excepthook(type(error), error, error.__traceback__)
