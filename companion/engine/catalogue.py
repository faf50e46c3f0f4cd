"""One language's messages, read straight from its .po files.

A library takes a third of a second over them, and a search by name needs every language.
"""

import ast
import gettext
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_ENTRY = re.compile(
    r'\n(#, .*fuzzy.*\n(?:#.*\n)*)?(?:msgctxt "(.*)"\n)?msgid "(.*)"\n'
    r'(?:msgstr "(.*)"|msgid_plural .*((?:\nmsgstr\[.*)+))'
)
_FORM = re.compile(r'"(.*)"')
_PLURAL_RULE = re.compile(r"plural=([^;\n]+)")


class Catalogue(gettext.NullTranslations):
    """A message that is untranslated, or marked fuzzy, stays in English."""

    def __init__(self, files: Iterable[Path]) -> None:
        super().__init__()
        self._words: dict[str, str] = {}
        self._counted: dict[str, list[str]] = {}
        for fuzzy, context, message, words, forms in _entries(files):
            key = _unescaped(f"{context}\x04{message}" if context else message)
            if words and not (fuzzy and message):
                self._words[key] = _unescaped(words)
            elif forms and not fuzzy:
                self._counted[key] = [_unescaped(form) for form in _FORM.findall(forms)]
        rule = _PLURAL_RULE.search(self._words.pop("", ""))
        self._form_for = gettext.c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        return self._words.get(message, message)

    def pgettext(self, context: str, message: str) -> str:
        return self._words.get(f"{context}\x04{message}", message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, place = self._counted.get(msgid1, []), self._form_for(n)
        return "".join(forms[place : place + 1]) or super().ngettext(msgid1, msgid2, n)


def _entries(files: Iterable[Path]) -> Iterator[tuple[str, str, str, str, str]]:
    for file in files:
        yield from _ENTRY.findall("\n" + file.read_text("utf-8-sig").replace('"\n"', ""))


def _unescaped(quoted: str) -> str:
    return str(ast.literal_eval(f'"{quoted}"')) if "\\" in quoted else quoted
