"""A score sheet's columns and rows, as a game sees them. `exchange` reads the files."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from companion.engine.errors import Unreadable
from companion.engine.text import Text, folded, joined, number, say
from companion.engine.translation import spellings

T = TypeVar("T", bound=str)

_PLAIN = re.compile(r"[+-]?[0-9]{1,12}([.,][0-9]{0,12})?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(\1[0-9]{3})*(?!\1)([.,][0-9]+)?")
_EITHER_WAY = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_DASH = re.compile(r"[-–—−]{1,2}")
_TWO_NAMES = re.compile(r"(.+?) ?[(\[](.+)[)\]]|(.+?)(?: [-–—/] | ?: )(.+)")


@dataclass(frozen=True, slots=True)
class Column:
    """A game's first column says whom each row is about; its other required ones hold figures."""

    id: str
    label: Text  # accepted as a header in every language
    required: bool = True
    aliases: tuple[str, ...] = ()
    fractions: bool = False  # its figures need not be whole
    knows: Callable[[str], object] | None = None  # where only the game's own names will do
    headings: tuple[Text, ...] = ()  # under which a sheet may group those names

    @property
    def headers(self) -> frozenset[str]:
        return frozenset(map(squashed, (*spellings(self.label), self.id, *self.aliases)))


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: Mapping[str, str]  # by column id, stripped
    headers: Mapping[str, str]  # by column id, as the sheet spells them
    # Where the sheet gives each side a column, `number` is that column's, and these are the rows.
    turned: Mapping[str, int] = field(default_factory=dict)

    def has(self, column: str) -> bool:
        return bool(self.cells.get(column))

    def refuse(self, column: str, cause: Text) -> Unreadable:
        if self.turned:
            row = self.turned.get(column, min(self.turned.values()))
            words = say(
                "Row {row} (“{figure}”), column {column}: {cause}",
                row=row,
                figure=self.headers.get(column, column),
                column=self.number,
                cause=cause,
            )
        else:
            words = say(
                "Row {row}, column “{column}”: {cause}",
                row=self.number,
                column=self.headers.get(column, column),
                cause=cause,
            )
        return Unreadable(words)

    def words(self, column: str) -> str:
        if not self.has(column):
            raise self.refuse(column, say("the value is missing"))
        return self.cells[column]

    def decimal(self, column: str, least: int, most: int) -> Decimal:
        typed = self.words(column)
        amount = Decimal(0) if is_dash(typed) else parse_number(typed)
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
        if found_name := find_name(typed, names, aliases):
            return found_name[0]
        if len(names) > 8:
            raise self.refuse(column, say("“{name}” is unknown", name=typed[:40]))
        choices = joined(names.values(), ", ")
        found = say("“{words}”", words=typed[:40])
        cause = say("{found} is not one of {choices}", found=found, choices=choices)
        raise self.refuse(column, cause)

    def player(
        self, column: str, names: Mapping[T, Text], aliases: Mapping[str, T] | None = None
    ) -> str:
        """From the player column, or from beside the side's name."""
        found = find_name(self.words(column), names, aliases)
        return self.cells.get("player") or (found[1] if found else "")


def squashed(words: str) -> str:
    """For matching names: East Asia is Eastasia."""
    return folded(words).replace(" ", "")


def find_name(
    typed: str, names: Mapping[T, Text], aliases: Mapping[str, T] | None = None
) -> tuple[T, str] | None:
    """The id, and whatever stands beside its name: the player of “America (Ada)”."""
    if len(typed) > 200:
        return None
    known = {squashed(alias): key for alias, key in (aliases or {}).items()}
    for key, name in names.items():
        known |= {spelt.replace(" ", ""): key for spelt in (folded(key), *spellings(name))}
    if whole := known.get(squashed(typed)):
        return whole, ""
    if not (both := _TWO_NAMES.fullmatch(typed)):
        return None
    first, second = filter(None, both.groups())
    one, other = known.get(squashed(first)), known.get(squashed(second))
    if one and other:
        return (one, "") if one == other else None
    return (one, second) if one else (other, first) if other else None


def bare(typed: str) -> str:
    """Without a currency, and with an accountant's (5) as -5."""
    digits = " ".join(re.sub(r"US\$|USD|[$€£]", "", typed).replace("−", "-").split())
    return re.sub(r"^\( ?([0-9].*?) ?\)$|^- (?=[0-9])", lambda minus: f"-{minus[1] or ''}", digits)


def is_dash(typed: str) -> bool:
    """How accountants write zero."""
    return bool(_DASH.fullmatch(bare(typed)))


def doubtful_mark(typed: str) -> str | None:
    """The point or comma of a figure such as 10.500, which may be a decimal mark or not."""
    return found[1] if (found := _EITHER_WAY.fullmatch(bare(typed))) else None


def two_readings(typed: str) -> Text:
    small = Decimal(bare(typed).replace(",", "."))
    return say(
        "{found} could be {small} or {large}; write the one that is meant",
        found=typed,
        small=number(small),
        large=number(1000 * small),
    )


def parse_number(typed: str) -> Decimal | None:
    """Reads 7, 7,0, $2.50 and 1 200. No game counts thousandths, so 1,200 is twelve hundred."""
    digits = bare(typed)
    if (grouped := _GROUPED.fullmatch(digits)) and not re.fullmatch(r"\d\d?[.,]000", digits):
        digits = digits.replace(grouped[1], "")
    return Decimal(digits.replace(",", ".")) if _PLAIN.fullmatch(digits) else None


def refuse_repeats(rows: Sequence[Row], column: str, keys: Iterable[object]) -> None:
    """`keys` says whom each row is about."""
    first: dict[object, Row] = {}
    for row, key in zip(rows, keys, strict=True):
        if (earlier := first.setdefault(key, row)) is not row:
            name = row.cells[column]
            cause = (
                say("“{name}” is already in column {column}", name=name, column=earlier.number)
                if row.turned
                else say("“{name}” is already on row {row}", name=name, row=earlier.number)
            )
            raise row.refuse(column, cause)
