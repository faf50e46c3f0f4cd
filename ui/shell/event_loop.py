"""asyncio on Qt's event loop."""

from collections.abc import Callable
from contextlib import suppress

from qasync import QSelectorEventLoop


class EventLoop(QSelectorEventLoop):  # type: ignore[misc]
    """Not qasync's usual loop, which on Windows accepts nobody after one reset connection."""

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
