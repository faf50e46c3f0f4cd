"""Standard input and output, in the reader's language."""

import io
import locale
import os
import re
import sys
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from unicodedata import combining, east_asian_width

from companion.engine.commands import as_json
from companion.engine.errors import Unreadable
from companion.engine.text import Text, say
from companion.engine.translation import best_language, translator
from companion.exchange import documents

# A name from somebody else's record must not steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Console:
    def __init__(self, language: str | None) -> None:
        self.tr = translator(language or system_language())
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Windows would write a pipe or a file in a code page that lacks most letters.
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")

    def read(self, name: str) -> bytes:
        if name != "-":
            return documents.read_file(Path(name))
        if sys.stdin is None:
            raise Unreadable(say("There is nothing to read: it is empty."))
        return documents.read_stream(sys.stdin.buffer)

    def tell(self, *lines: Text) -> None:
        for line in lines:
            print(self._safe(line))

    def warn(self, text: Text) -> None:
        print(self._safe(text), file=sys.stderr)

    def table(self, rows: Iterable[Sequence[Text | str]]) -> None:
        cells = [
            [self._safe(cell).replace("\n", " ").replace("\t", " ") for cell in row] for row in rows
        ]
        widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            padded = (c + " " * (width - _width(c)) for c, width in zip(row, widths, strict=True))
            print("  ".join(padded).rstrip())

    def json(self, data: object) -> None:
        print(as_json(data, self.tr))

    def _safe(self, text: Text | str) -> str:
        return _CONTROLS.sub("\ufffd", text if isinstance(text, str) else self.tr(text))


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wanted := os.environ.get(variable):
            return best_language(*wanted.split(":"))
    code = 0
    if sys.platform == "win32":
        import ctypes

        code = ctypes.windll.kernel32.GetUserDefaultUILanguage()
    return best_language(locale.windows_locale.get(code, ""))


@lru_cache(maxsize=4096)
def _width(cell: str) -> int:
    if cell.isascii():
        return len(cell)
    return sum(2 if east_asian_width(c) in "WF" else 0 if combining(c) else 1 for c in cell)
