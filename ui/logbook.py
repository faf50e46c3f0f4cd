"""The log file: what went wrong, for a bug report. It never leaves the computer by itself."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_log_path

LARGEST = 500_000  # bytes, with one older file kept


def path() -> Path:
    return user_log_path("defcon-companion", appauthor=False) / "defcon-companion.log"


def versions() -> str:
    import platform
    from importlib.metadata import version

    from PySide6.QtCore import qVersion

    return (
        f"defcon-companion {version('defcon-companion')}, Python {platform.python_version()}, "
        f"Qt {qVersion()}, {platform.platform()}"
    )


@contextmanager
def kept() -> Iterator[None]:
    handler = _Handler()
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)


class _Handler(logging.Handler):
    """Most evenings log nothing, so nothing is loaded or opened before there is a need."""

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):  # the fault to be logged may well be a full disk
            path().parent.mkdir(parents=True, exist_ok=True)
            file = RotatingFileHandler(path(), "a", LARGEST, 1, "utf-8", errors="backslashreplace")
            file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
            with closing(file):
                file.emit(record)
