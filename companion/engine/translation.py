"""Turns Text into one reader's language, from the catalogues in resources/translations."""

import gettext
import io
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import resources
from companion.engine.text import Text, folded

CATALOGUES = resources.ROOT / "translations"
ENGLISH = "en"


class Translator:
    def __init__(self, language: str, catalogue: gettext.NullTranslations) -> None:
        self.language = language
        self._catalogue = catalogue

    def __call__(self, text: Text) -> str:
        values = {name: self(v) if isinstance(v, Text) else v for name, v in text.values}
        if text.plural:
            message = self._catalogue.ngettext(text.message, text.plural, abs(int(values["n"])))
        elif text.context:
            message = self._catalogue.pgettext(text.context, text.message)
        else:
            # gettext keeps the catalogue's header under the empty message.
            message = text.message and self._catalogue.gettext(text.message)
        return message.format_map(values)


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


def best_language(*wanted: str) -> str:
    """The first of some locale names (`fr_CA.UTF-8`, `fr-BE`) that we speak, else English."""
    for name in wanted:
        locale = name.replace("-", "_").partition(".")[0]
        for code in (locale, locale.partition("_")[0].lower()):
            if code in languages():
                return code
    return ENGLISH


@cache
def translator(language: str) -> Translator:
    if language == ENGLISH:
        return Translator(language, gettext.NullTranslations())
    compiled = _compiled(CATALOGUES / f"{language}.po")
    return Translator(language, gettext.GNUTranslations(io.BytesIO(compiled)))


@cache
def spellings(text: Text) -> frozenset[str]:
    """A name in every language, folded, to match against what somebody typed."""
    return frozenset(folded(translator(language)(text)) for language in languages())


def _compiled(catalogue: Path) -> bytes:
    """Parsing a catalogue takes longer than opening the window, so the result is cached."""
    from platformdirs import user_cache_path

    source = catalogue.read_bytes()
    cached = user_cache_path("defcon-companion", appauthor=False) / f"{catalogue.stem}.cache"
    with suppress(OSError):
        stored = cached.read_bytes()
        if stored[:4] == _seal(source, stored[4:]):
            return stored[4:]

    from babel.messages import mofile, pofile

    output = io.BytesIO()
    mofile.write_mo(output, pofile.read_po(io.BytesIO(source)))
    compiled = output.getvalue()
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{os.getpid()}")
        draft.write_bytes(_seal(source, compiled) + compiled)
        draft.replace(cached)
    return compiled


def _seal(source: bytes, compiled: bytes) -> bytes:
    return zlib.crc32(compiled, zlib.crc32(source)).to_bytes(4, "big")
