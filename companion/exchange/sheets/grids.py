"""A sheet's cells, from text or from a workbook, before anything is known of their meaning."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from companion.engine.errors import Unreadable
from companion.engine.text import say

SEPARATORS = ",;\t|"
MOST_ROWS = 1000  # that hold something
MOST_COLUMNS = 200  # looked at for a header

_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,12})?E[+-][0-9]{2}", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．－", "0123456789.-")

Line = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells


@dataclass(frozen=True, slots=True)
class Grid:
    lines: list[Line]  # those that hold something
    separator: str = ""
    turned: bool = False  # its lines are the sheet's columns
    fault: Unreadable | None = None  # why there is no more, which matters if this is the table

    def turn(self) -> "Grid":
        width = min(MOST_COLUMNS, max((len(cells) for _, cells in self.lines), default=0))
        columns = (
            [cells[place] if place < len(cells) else "" for _, cells in self.lines]
            for place in range(width)
        )
        lines = [(number, cells) for number, cells in enumerate(columns, 1) if any(cells)]
        return Grid(lines, turned=True, fault=self.fault)


def grid_of(rows: Iterable[Line], separator: str = "") -> Grid:
    lines: list[Line] = []
    filled = (
        (number, cells)
        for number, raw in rows
        if any(raw) and any(cells := [cell and _plain(cell) for cell in raw])
    )
    try:
        for line in islice(filled, MOST_ROWS + 2):
            lines.append(line)
        if len(lines) > MOST_ROWS + 1:
            raise Unreadable(say("A sheet may have up to {n} rows.", n=MOST_ROWS))
    except Unreadable as fault:
        return Grid(lines, separator, fault=fault)
    return Grid(lines, separator)


def text_grids(text: str) -> Iterator[Grid]:
    """The text, cut at each separator in turn."""
    text = re.sub(r"\r*\n|\r", "\n", text)
    return (grid_of(_cut(text, separator), separator) for separator in SEPARATORS)


def _cut(text: str, separator: str) -> Iterator[Line]:
    number = 0
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for number, raw in enumerate(reader, 1):
            # A stray quote would silently swallow the rows below it.
            if raw and "\n" in raw[-1] and _never_closed(text, raw[-1]):
                raise Unreadable(say("Row {row} opens a quote that is never closed.", row=number))
            yield number, raw
    except csv.Error as error:
        raise Unreadable(say("Row {row} has a cell that is too long.", row=number + 1)) from error


def _never_closed(text: str, cell: str) -> bool:
    return text.endswith('"' + cell.replace('"', '""')) and bool(cell.partition("\n")[2].strip())


def _plain(cell: str) -> str:
    """Without spare spaces or a spreadsheet's disguises: ="7", '7, 7.0E+00."""
    cell = unicodedata.normalize("NFC", cell).translate(_INVISIBLE).translate(_FULL_WIDTH)
    cell = " ".join(cell.split())
    if _SCIENTIFIC.fullmatch(cell):
        return exact(Decimal(cell.replace(",", ".")))
    if wrapped := re.fullmatch(r'="(.*)"|\'([-+=@0-9].*)', cell):
        return (wrapped[1] or wrapped[2] or "").strip()
    return cell


def exact(amount: Decimal) -> str:
    """Never with three decimals, which could be taken for thousands."""
    return re.sub(r"\.[0-9]{3}$", r"\g<0>0", f"{amount.normalize():f}")
