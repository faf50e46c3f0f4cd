"""The log file: what went wrong, for a bug report. It never leaves the computer by itself."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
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
    handler = _Handler(path(), maxBytes=LARGEST, backupCount=1, encoding="utf-8", delay=True)
    handler.errors = "backslashreplace"
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        with suppress(OSError):
            handler.close()


class _Handler(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # the fault to be logged may well be a full disk
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)
