"""asyncio on Qt's event loop."""

from collections.abc import Callable

from qasync import QSelectorEventLoop


class EventLoop(QSelectorEventLoop):  # type: ignore[misc]
    """Not qasync's usual loop, which on Windows accepts nobody after one reset connection.

    Python 3.15 gives these two methods a `context`, which qasync 0.28 does not take.
    """

    def _add_reader(
        self, fd: int, callback: Callable[..., object], *args: object, context: object = None
    ) -> None:
        super()._add_reader(fd, callback, *args)

    def _add_writer(
        self, fd: int, callback: Callable[..., object], *args: object, context: object = None
    ) -> None:
        super()._add_writer(fd, callback, *args)
