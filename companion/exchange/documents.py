"""Users' files: read within a limit and in any usual encoding, written whole or not at all."""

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
_ARCHIVES = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # zip, and the container of .xls
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1250", "cp1251", "cp1252")
_BROKEN_UTF8 = re.compile(b"\xc3[\xa1-\xbf]")


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise Unreadable(cause_of(path, error)) from error


def read_stream(stream: BinaryIO) -> bytes:
    """Stops just past the limit, which `as_text` enforces: the stream may have no end."""
    return stream.read(LARGEST + 1)


def is_archive(content: bytes) -> bool:
    return content.startswith(_ARCHIVES)


def refuse_too_large(content: bytes | str) -> None:
    if len(content) > LARGEST:
        raise Unreadable(say("This is larger than the limit of {n} MB.", n=MEGABYTES))


def as_text(content: bytes | str) -> str:
    refuse_too_large(content)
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
    from chardet import detect

    if is_archive(content):
        raise Unreadable(say("This is a workbook or an archive, not a text file."))
    if content.startswith(_SQLITE):
        raise Unreadable(
            say("This is a whole file of saved games. Open it with --saves, and export from it.")
        )
    found = detect(content, include_encodings=_ENCODINGS, max_bytes=LARGEST)
    try:
        text = content.decode(found["encoding"] or "utf-8")
    except UnicodeError as error:
        raise Unreadable(say("This is not a text file.")) from error
    if (found["encoding"] or "").startswith("Windows") and _BROKEN_UTF8.search(content):
        line = content.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        cause = say("Line {line} holds bytes that are not text. Save it as UTF-8.", line=line)
        raise Unreadable(cause)
    return text
