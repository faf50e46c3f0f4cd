"""The map prints most names in the local language. Those that it prints in English translate."""

import re
from collections.abc import Iterable
from functools import lru_cache

from companion.engine.text import Text, folded, joined, say_in, verbatim
from companion.engine.translation import bare_spellings

# Translators: The form `map` adds the printed name, for finding the area on the board.
_TRANSLATED = (
    say_in("area", "Argentina"),
    say_in("area", "Australia"),
    say_in("area", "Balkans"),
    say_in("area", "Belarus"),
    say_in("area", "Chukotka"),
    say_in("area", "Egypt"),
    say_in("area", "Hawaii"),
    say_in("area", "India"),
    say_in("area", "Indonesia"),
    say_in("area", "North Korea"),
    say_in("area", "South Africa"),
    say_in("area", "South Europa"),
    say_in("area", "South Korea"),
    say_in("area", "Türkiye"),
    say_in("area", "United Kingdom"),
)
_BY_PRINT = {folded(name.message): name for name in _TRANSLATED}
_NUMBER = re.compile(r"( I{1,3})?$", re.IGNORECASE)


def _split(name: str) -> tuple[str, str]:
    territory = _NUMBER.sub("", name)
    return folded(territory), name[len(territory) :]


@lru_cache(maxsize=512)
def area_name(name: str) -> Text:
    """Any other name is the owner's, and reads as it was typed."""
    territory, number = _split(name)
    if known := _BY_PRINT.get(territory):
        return joined((known, number.strip()), " ") if number else known
    return verbatim(name)


def area_names(names: Iterable[str]) -> Text:
    return joined(map(area_name, names), ", ")


def as_printed(typed: str) -> str:
    """A translated name is kept as the map's, which is the one that the rules know."""
    territory, number = _split(typed)
    if territory and territory not in _BY_PRINT:
        for known in _TRANSLATED:
            if territory in bare_spellings(known):
                return known.message + number.upper()
    return typed
