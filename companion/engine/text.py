"""Words that stay a message and its values until somebody reads them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Text:
    """An English message with `{named}` places. Users' words go in the values, never in it."""

    message: str
    values: tuple[tuple[str, Text | int | str], ...] = ()
    plural: str = ""
    context: str = ""


Value = Text | int | str
TRANSLATED = "already translated"


def say(message: str, /, **values: Value) -> Text:
    return Text(message, tuple(values.items())) if values else _bare(message)


# One Text for each message without values: it is then quick to make and to compare.
_bare = lru_cache(maxsize=1024)(Text)


def say_n(singular: str, plural: str, n: int, /, **values: Value) -> Text:
    """A message that agrees with a count, which it may show as `{n}`."""
    return Text(singular, (("n", n), *values.items()), plural=plural)


def say_in(context: str, message: str, /, **values: Value) -> Text:
    """For English that reads the same in two places but translates differently."""
    return Text(message, tuple(values.items()), context=context)


def verbatim(words: str | int) -> Text:
    """A player's name or a figure: the same in every language."""
    return Text("{words}", (("words", words),))


def in_each_language(words: Mapping[str, str]) -> Text:
    """Words that no catalogue holds, by language code. English must be among them."""
    return Text("{en}", tuple(words.items()), context=TRANSLATED)


def joined(parts: Iterable[Value], separator: str = " · ") -> Text:
    given = tuple(parts)
    names, message = _places(len(given), separator)
    return Text(message, tuple(zip(names, given, strict=True)))


@lru_cache(maxsize=128)
def _places(count: int, separator: str) -> tuple[tuple[str, ...], str]:
    names = tuple(f"p{index}" for index in range(count))
    return names, separator.join(f"{{{name}}}" for name in names)


def listed(parts: Iterable[Value]) -> Text:
    """A, B and C."""
    items = list(parts)
    if len(items) < 2:
        return joined(items)
    return say("{others} and {last}", others=joined(items[:-1], ", "), last=items[-1])


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def number(amount: Decimal | float, places: int | None = None) -> Text:
    """A figure with the reader's decimal mark; exact unless `places` rounds it."""
    digits = f"{Decimal(str(amount)).normalize():f}" if places is None else f"{amount:.{places}f}"
    whole, _, fraction = digits.replace("-", "−").partition(".")
    if not fraction:
        return verbatim(whole)
    return say_in("decimal number", "{whole}.{fraction}", whole=whole, fraction=fraction)


def percent(share: float, places: int = 0) -> Text:
    """Never rounds a chance into a certainty."""
    step = 10.0**-places
    figure = number(share * 100, places)
    if 0 < share * 100 < step:
        figure = joined(["<", number(step, places)], "")
    elif 100 - step < share * 100 < 100 - 1e-9:
        figure = joined([">", number(100 - step, places)], "")
    return say_in("percentage", "{figure}%", figure=figure)


@lru_cache(maxsize=1024)  # the same names are sorted after every move
def folded(words: str) -> str:
    """For matching what people type: no case, accents, punctuation or spare spaces."""
    letters = unicodedata.normalize("NFKD", words.casefold().replace("œ", "oe"))
    kept = (c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return " ".join("".join(kept).split())


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split())
