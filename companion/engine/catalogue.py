"""A compiled catalogue, read in place: decoding all of its messages would hold up the launch."""

import gettext
import re
import struct
from bisect import bisect_left


class Catalogue(gettext.NullTranslations):
    """`compiled` is a .mo file as Babel writes it: in UTF-8, sorted by message and then context."""

    def __init__(self, compiled: bytes) -> None:
        super().__init__()
        self._compiled = compiled
        self._count, self._messages, self._translations = struct.unpack_from("3i", compiled, 8)
        self._found: dict[tuple[str, str], list[str]] = {}
        rule = re.search(r"\bplural=([^;\n]+)", self._forms("")[0])
        self._plural = gettext.c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return forms[0] if (forms := self._forms(message, context)) else message

    def ngettext(self, one: str, many: str, n: int) -> str:
        forms = self._forms(one)
        return forms[self._plural(n)] if len(forms) > 1 else one if n == 1 else many

    def _forms(self, message: str, context: str = "") -> list[str]:
        key = message, context
        if key not in self._found:
            place = bisect_left(range(self._count), key, key=self._key)
            known = place < self._count and self._key(place) == key
            self._found[key] = self._entry(self._translations, place).split("\0") if known else []
        return self._found[key]

    def _key(self, place: int) -> tuple[str, str]:
        context, _, messages = self._entry(self._messages, place).rpartition("\4")
        return messages.partition("\0")[0], context

    def _entry(self, table: int, place: int) -> str:
        length, start = struct.unpack_from("2i", self._compiled, table + 8 * place)
        return self._compiled[start : start + length].decode()
