"""A score sheet's columns and rows, as a game sees them. `exchange` reads the files."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from companion.engine.errors import Unreadable
from companion.engine.text import Text, folded, joined, say
from companion.engine.translation import spellings

T = TypeVar("T", bound=str)

_PLAIN = re.compile(r"[+-]?[0-9]{1,12}([.,][0-9]{0,12})?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(\1[0-9]{3})*(?!\1)([.,][0-9]+)?")


@dataclass(frozen=True, slots=True)
class Column:
    id: str
    label: Text  # accepted as a header in every language
    required: bool = True
    aliases: tuple[str, ...] = ()

    @property
    def headers(self) -> frozenset[str]:
        return spellings(self.label) | {folded(name) for name in (self.id, *self.aliases)}


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: Mapping[str, str]  # by column id, stripped
    headers: Mapping[str, str]  # by column id, as the sheet spells them

    def has(self, column: str) -> bool:
        return bool(self.cells.get(column))

    def refuse(self, column: str, cause: Text) -> Unreadable:
        return Unreadable(
            say(
                "Row {row}, column “{column}”: {cause}",
                row=self.number,
                column=self.headers.get(column, column),
                cause=cause,
            )
        )

    def words(self, column: str) -> str:
        if not self.has(column):
            raise self.refuse(column, say("the value is missing"))
        return self.cells[column]

    def decimal(self, column: str, least: int, most: int) -> Decimal:
        typed = self.words(column)
        amount = parse_number(typed)
        if amount is None:
            raise self.refuse(column, say("“{found}” is not a number", found=typed[:40]))
        if not least <= amount <= most:
            cause = say("{found} is outside {least} to {most}", found=typed, least=least, most=most)
            raise self.refuse(column, cause)
        return amount

    def integer(self, column: str, least: int, most: int) -> int:
        amount = self.decimal(column, least, most)
        if amount != int(amount):
            cause = say("{found} is not a whole number", found=self.cells[column])
            raise self.refuse(column, cause)
        return int(amount)

    def choice(
        self, column: str, names: Mapping[T, Text], aliases: Mapping[str, T] | None = None
    ) -> T:
        """The id whose own spelling, name in any language or alias the cell holds."""
        typed = self.words(column)
        wanted = folded(typed)
        for key, name in names.items():
            if wanted == folded(key) or wanted in spellings(name):
                return key
        for alias, key in (aliases or {}).items():
            if wanted == folded(alias):
                return key
        if len(names) > 8:
            raise self.refuse(column, say("“{name}” is unknown", name=typed[:40]))
        choices = joined(names.values(), ", ")
        found = say("“{words}”", words=typed[:40])
        cause = say("{found} is not one of {choices}", found=found, choices=choices)
        raise self.refuse(column, cause)


def parse_number(typed: str) -> Decimal | None:
    """Reads 7, 7,0, $2.50 and 1 200. No game counts thousandths, so 1,200 is twelve hundred."""
    digits = " ".join(typed.replace("−", "-").replace("$", "").split())
    if (grouped := _GROUPED.fullmatch(digits)) and not re.fullmatch(r"\d\d?[.,]000", digits):
        digits = digits.replace(grouped[1], "")
    return Decimal(digits.replace(",", ".")) if _PLAIN.fullmatch(digits) else None


def refuse_repeats(rows: Sequence[Row], column: str, keys: Iterable[object]) -> None:
    """`keys` says whom each row is about."""
    first: dict[object, Row] = {}
    for row, key in zip(rows, keys, strict=True):
        if (earlier := first.setdefault(key, row)) is not row:
            name = row.cells[column]
            cause = say("“{name}” is already on row {row}", name=name, row=earlier.number)
            raise row.refuse(column, cause)
