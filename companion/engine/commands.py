"""What a game adds to the command line, such as its `score` command."""

import json
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from companion.engine.sheets import Column, Row
from companion.engine.text import Text
from companion.engine.translation import Translator


@dataclass(frozen=True, slots=True)
class Report:
    """One answer, for a script and for a person. Decimals in `data` are printed as numbers."""

    data: Mapping[str, Any]
    lines: Sequence[Text]


def as_json(data: object, tr: Translator) -> str:
    """Plain ASCII, so that it reads the same whatever the terminal's encoding."""

    def plain(value: object) -> object:
        if isinstance(value, Text):
            return tr(value)
        if isinstance(value, Decimal):
            return int(value) if value == value.to_integral_value() else float(value)
        if isinstance(value, Mapping):
            return dict(value)
        raise TypeError(f"{type(value).__name__} has no JSON form")

    return json.dumps(data, indent=2, default=plain)


@dataclass(frozen=True, slots=True)
class Option:
    """Its value arrives as typed, so that the game can refuse it in the reader's language."""

    flag: str
    help: Text
    metavar: str | None = None  # None with no choices: a switch
    choices: tuple[str, ...] = ()
    required: bool = False
    default: str | None = None

    @property
    def is_switch(self) -> bool:
        return self.metavar is None and not self.choices


@dataclass(frozen=True, slots=True)
class Command:
    verb: str
    help: Text
    run: Callable[[Namespace, Sequence[Row]], Report]
    options: tuple[Option, ...] = ()
    columns: tuple[Column, ...] = ()  # with columns, the command takes a SHEET and gets its rows
