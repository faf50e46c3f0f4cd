"""What is slow to make, kept in the user's cache folder. Losing it loses only time."""

import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def folder() -> Path:
    return user_cache_path("defcon-companion", appauthor=False)


def kept(name: str, sources: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """Calls `make` only if `sources`, which are all that it depends on, have changed."""
    file, origin = folder() / f"{name}.cache", 0
    for source in sources:
        origin = zlib.crc32(source, origin)
    with suppress(OSError), file.open("rb", buffering=0) as stored:
        seal, content = stored.read(4), stored.read()
        if seal == _seal(origin, content):
            return content
    content = make()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(_seal(origin, content) + content)
        draft.replace(file)
    return content


def _seal(origin: int, content: bytes) -> bytes:
    return zlib.crc32(content, origin).to_bytes(4, "big")
