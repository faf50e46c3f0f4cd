"""What a game adds to the command line, such as `score defcon`."""

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from companion.engine.sheets import Column, Row
from companion.engine.text import Text


@dataclass(frozen=True, slots=True)
class Report:
    """One answer, for a script and for a person. Decimals in `data` are printed as numbers."""

    data: Mapping[str, Any]
    lines: Sequence[Text]


@dataclass(frozen=True, slots=True)
class Option:
    """Its value arrives as typed, so that the game can refuse it in the reader's language."""

    flag: str
    help: Text
    metavar: str | None = None  # None with no choices: a switch
    choices: tuple[str, ...] = ()
    required: bool = False
    default: str | None = None


@dataclass(frozen=True, slots=True)
class Command:
    verb: str
    help: Text
    run: Callable[[Namespace, Sequence[Row]], Report]
    options: tuple[Option, ...] = ()
    columns: tuple[Column, ...] = ()  # with columns, the command takes a SHEET and gets its rows
