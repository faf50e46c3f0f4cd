"""Points and commas that could be read in two ways: settled by the sheet itself, or refused."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from companion.engine.errors import Unreadable
from companion.engine.sheets import Column, Row, bare, doubtful_mark, parse_number, two_readings
from companion.engine.text import folded, say
from companion.exchange.sheets.grids import Line, exact
from companion.exchange.sheets.headers import Header

_NOTES = re.compile(
    r"(note|comment|commentaire|remark|remarque|observation)s?"
    r"|nota|comment[oi]|(osserv|annot)azion[ei]"
)
_DECIMAL_MARK = re.compile(r"([.,])(?:[0-9]{1,2}|[0-9]{4,})$|^-?(?:0|[0-9]{4,})([.,])[0-9]{3}$")


def refuse_spills(lines: Sequence[Line], header: Header, columns: Sequence[Column]) -> None:
    """Among commas, an unquoted 10,5 is two cells, and pushes the rest of its row along."""
    for number, cells in lines:
        if any(cells[len(header.cells) :]):
            raise Unreadable(
                say(
                    "Row {row} has more cells than the header. "
                    "Put quotes around a value that holds a comma.",
                    row=number,
                )
            )
        others = [line for other, line in lines if other != number]
        for place in _cut_at(cells, header, columns):
            unknown = (p for p in range(place + 1, len(cells)) if p not in header.columns)
            if (end := next(unknown, None)) and _is_stray(end, cells, others, header):
                raise Unreadable(
                    say(
                        "Row {row} seems pushed along by one cell. If “{found}” is one number, "
                        "put quotes around it; if not, empty the cell in column {column}.",
                        row=number,
                        found=f"{cells[place]},{cells[place + 1]}",
                        column=end + 1,
                    )
                )


def _cut_at(cells: Sequence[str], header: Header, columns: Sequence[Column]) -> list[int]:
    """Where two cells could be the halves of one figure."""
    endings = {c.id: r"[0-9]{1,3}( ?\$)?" if c.fractions else "00?" for c in columns}
    return [
        place
        for place, id in header.columns.items()
        if place + 1 < len(cells)
        and re.fullmatch(r"-?[0-9]+", bare(cells[place]))
        and re.fullmatch(endings[id], cells[place + 1])
    ]


def _is_stray(place: int, cells: list[str], others: Sequence[list[str]], header: Header) -> bool:
    """Whether a number stands in a column that is not for numbers."""
    if place >= len(header.cells) or parse_number(cells[place]) is None:
        return False
    beside = [line[place] if place < len(line) else "" for line in others]
    words = sum(bool(cell) and not any(map(str.isdigit, cell)) for cell in beside)
    longer = any(len(line) < len(cells) for line in others) and not all(map(parse_number, beside))
    return bool(_NOTES.fullmatch(folded(header.cells[place]))) or longer or 2 * words > len(beside)


def settled(rows: Sequence[Row], columns: Sequence[Column]) -> list[Row]:
    """With each figure such as 10.500 written so that it has one reading."""
    figures = [bare(row.cells.get(column.id, "")) for row in rows for column in columns[1:]]
    marks = {
        found[1] or found[2]
        for cell in figures
        if parse_number(cell) is not None and (found := _DECIMAL_MARK.search(cell))
    }
    ids = [column.id for column in columns if column.fractions]
    return [
        replace(row, cells={**row.cells, **{id: _settle(row, id, rows, marks) for id in ids}})
        for row in rows
    ]


def _settle(row: Row, column: str, rows: Sequence[Row], marks: set[str]) -> str:
    typed = row.cells.get(column, "")
    if not (mark := doubtful_mark(typed)):
        return typed
    small = Decimal(bare(typed).replace(",", "."))
    cells = [other.cells.get(column, "") for other in rows]
    doubtful = [bare(cell) for cell in cells if doubtful_mark(cell)]
    plain = [abs(parse_number(cell) or Decimal(0)) for cell in cells if not doubtful_mark(cell)]
    if len(marks) == 1:
        return exact(small if mark in marks else 1000 * small)
    if max(plain, default=0) >= 100:
        return exact(1000 * small)
    if all(cell.endswith("000") for cell in doubtful):
        return exact(small)
    raise row.refuse(column, two_readings(typed))
