"""Users' files: read within a limit and in any usual encoding, written whole or not at all."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from companion.engine.errors import NotSaved, Unreadable
from companion.engine.text import say
from companion.saves.errors import cause_of

RECORD_SUFFIX = ".dcgame"  # JSON, under a name that the desktop can tie to this app
MEGABYTES = 5
LARGEST = MEGABYTES * 1024 * 1024

_SQLITE = b"SQLite format 3\0"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\x9f\xa1-\xbf]|\xf0\x9f[\x80-\xbf]{2}")


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise Unreadable(cause_of(path, error)) from error


def read_stream(stream: BinaryIO) -> bytes:
    """Stops just past the limit, which `as_text` enforces: the stream may have no end."""
    return stream.read(LARGEST + 1)


def as_text(content: bytes | str) -> str:
    if len(content) > LARGEST:
        raise Unreadable(say("This is larger than the limit of {n} MB.", n=MEGABYTES))
    text = (content if isinstance(content, str) else _decoded(content)).lstrip("\ufeff")
    text = text.rstrip("\0\x1a")  # padding, and the end mark of old Windows programs
    if "\0" in text:
        raise Unreadable(say("This is not a text file."))
    if not text.strip():
        raise Unreadable(say("There is nothing to read: it is empty."))
    return text


def write_file(path: Path, content: bytes) -> None:
    """An older file of that name stays whole until the new one is."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is not ours to replace
            path.write_bytes(content)
            return
        if path.exists():
            with path.open("r+b") as file:  # for writing too: a read-only file is refused
                if file.read(len(_SQLITE)) == _SQLITE:
                    reason = say("“{file}” is a database. Choose another name.", file=str(path))
                    raise NotSaved(reason)
        _replace(path.resolve(), content)
    except OSError as error:
        raise NotSaved(cause_of(path, error)) from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{uuid4().hex}.partial")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _decoded(content: bytes) -> str:
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Unreadable(
            say("This is a workbook or an archive. Save a sheet as CSV, or paste its cells.")
        )
    if content.startswith(_SQLITE):
        raise Unreadable(
            say("This is a whole file of saved games. Open it with --saves, and export from it.")
        )
    encoding = _encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = say("Line {line} holds bytes that are not text. Save it as UTF-8.", line=line)
        raise Unreadable(cause) from error


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        content.decode()
    except UnicodeDecodeError:
        # UTF-8 with a bad byte must not pass for Windows text, which would garble its names.
        if not _UTF8_LETTER.search(content):
            return "cp1252"
    return "utf-8"
