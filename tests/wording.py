"""Finds words that were not meant for a reader: untranslated, unfilled, or a programmer's."""

import re
from dataclasses import fields, is_dataclass
from functools import cache

import pytest
from babel.messages.pofile import read_po

from companion.engine.text import Text
from companion.engine.translation import CATALOGUES, ENGLISH, GAMES, languages, translator

# For slow tests of what fits: French runs every time, and the others with the long tests.
TRANSLATIONS = [
    pytest.param(each, marks=() if each == "fr" else pytest.mark.long) for each in languages()[1:]
]
PLACE = re.compile(r"\{\w*(:\w+)?\}")
# Files' names and quotations are the user's own.
THEIRS = re.compile(r"\S*[/\\]\S*[/\\]\S*|\S+\.[a-z]{3,6}\b|“[^”]*”|«[^»]*»")
RAW = re.compile(
    r"\b[a-z0-9]+(_[a-z0-9]+)+\b|\b[A-Z][a-z]+(\.[A-Z_]{2,}\b|\(\w*[=']|\w*\(message=)|\|\w+="
)


def faults(text):
    """Of one Text, in every language."""
    found = []
    for language in languages():
        found += shown_faults(translator(language)(text), language)
        if language != ENGLISH:
            found += [f"untranslated: {each!r}" for each in _unknown(text, language)]
    return found


def assert_readable(texts):
    """Filled in and free of ids. That each message is translated is the catalogues' own check."""
    for text in texts:
        for language in languages():
            words = translator(language)(text)
            assert words.strip(), text
            assert list(shown_faults(words, ENGLISH)) == []


def shown_faults(words, language):
    """Of words as they stand on a screen."""
    if PLACE.search(words):
        yield f"unfilled: {words[:80]!r}"
    if raw := RAW.search(THEIRS.sub("", words)):
        yield f"raw id {raw[0]!r}: {words[:80]!r}"
    if language != ENGLISH:
        english = _only_english(language).intersection(re.split(r"\n| · ", words))
        yield from (f"untranslated: {each[:80]!r}" for each in sorted(english))


def words(text):
    """The Text and those inside it, but for any that only join others."""
    if re.search(r"[^\W\d]{2}", PLACE.sub("", text.message)):
        yield text
    for _, value in text.values:
        if isinstance(value, Text):
            yield from words(value)


def _unknown(text, language):
    known = _catalogue(language)
    return [each.message for each in words(text) if (each.context, each.message) not in known]


@cache
def _catalogue(language):
    found = {}
    for path in (CATALOGUES / f"{language}.po", *GAMES.glob(f"*/{language}.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                english = message.id[0] if message.pluralizable else message.id
                words = message.string[0] if message.pluralizable else message.string
                if english and words:
                    found[message.context or "", english] = words.partition("|")[0]
    return found


@cache
def _only_english(language):
    catalogue = _catalogue(language)
    return {english for _, english in catalogue} - set(catalogue.values())


def texts(found):
    if isinstance(found, Text):
        yield found
    elif is_dataclass(found):
        yield from texts([getattr(found, field.name) for field in fields(found)])
    elif isinstance(found, list | tuple):
        for each in found:
            yield from texts(each)


def faults_in(found):
    return sorted({fault for text in set(texts(found)) for fault in faults(text)})
