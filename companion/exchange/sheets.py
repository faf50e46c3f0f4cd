"""One reader for every game's score sheet, as people really save or paste it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from companion.engine.errors import Unreadable
from companion.engine.sheets import Column, Row, parse_number
from companion.engine.text import folded, joined, say
from companion.exchange.documents import as_text

SEPARATORS = ",;\t|"
MOST_ROWS = 1000  # that hold something
HEADER_WITHIN = 50  # rows that hold something
MOST_COLUMNS = 200  # looked at for a header

_TOTALS = {"total", "totals", "totaux", "sum", "somme", "grand total", "total general"}
_UNIT = re.compile(r"\([^()]*\)$|\[[^\[\]]*\]$")  # "Cash ($)"
_RULE = re.compile(r":?[-=]{3,}:?")  # under the header of a Markdown table
_FIGURE = re.compile(r"[0-9]{1,12}|-?[0-9](?:[.,][0-9]{1,12})?(E[+-][0-9]{2})", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


@dataclass(frozen=True, slots=True)
class _Header:
    separator: str
    number: int
    cells: list[str]
    columns: dict[int, str]  # the id of the column at each known place


def read_sheet(content: bytes | str, columns: Sequence[Column]) -> list[Row]:
    """The rows under the header. Their values are for the game to judge."""
    text = re.sub(r"\r*\n|\r", "\n", as_text(content))
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    header = _find_header(text, columns)
    spelt = {id: header.cells[place] for place, id in header.columns.items()}
    rows: list[Row] = []
    for count, (number, cells) in enumerate(_lines(text, header.separator)):
        if count > MOST_ROWS:
            raise Unreadable(say("A sheet may have up to {n} rows.", n=MOST_ROWS))
        known = {id: cells[place] for place, id in header.columns.items() if place < len(cells)}
        if number <= header.number or not any(known.values()) or known == spelt:
            continue
        if _is_comment(cells) or all(_RULE.fullmatch(cell) for cell in known.values()):
            continue
        if header.separator == "," and any(cells[len(header.cells) :]):
            raise Unreadable(
                say(
                    "Row {row} has more cells than the header. "
                    "Put quotes around a value that holds a comma.",
                    row=number,
                )
            )
        rows.append(Row(number, known, spelt))
    return rows[:-1] if _ends_in_totals(rows, columns[0].id) else rows


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, numbered as in a spreadsheet."""
    number = 0
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for number, raw in enumerate(reader, 1):
            # A stray quote would silently swallow the rows below it.
            if raw and "\n" in raw[-1] and _never_closed(text, raw[-1]):
                raise Unreadable(say("Row {row} opens a quote that is never closed.", row=number))
            if any(raw) and any(cells := [_plain(cell) for cell in raw]):
                yield number, cells
    except csv.Error as error:
        raise Unreadable(say("Row {row} has a cell that is too long.", row=number + 1)) from error


def _never_closed(text: str, cell: str) -> bool:
    return text.endswith('"' + cell.replace('"', '""')) and bool(cell.partition("\n")[2].strip())


def _plain(cell: str) -> str:
    """Without spare spaces or a spreadsheet's disguises: ="7", '7, 7.0E+00."""
    cell = " ".join(cell.split())
    if figure := _FIGURE.fullmatch(unicodedata.normalize("NFKC", cell[:30])):
        return f"{Decimal(figure[0].replace(',', '.')).normalize():f}" if figure[1] else figure[0]
    if wrapped := re.fullmatch(r'="(.*)"|\'([-+=@0-9].*)', cell):
        return (wrapped[1] or wrapped[2] or "").strip()
    return cell


def _find_header(text: str, columns: Sequence[Column]) -> _Header:
    names = {name: column.id for column in columns for name in column.headers}
    required = {column.id for column in columns if column.required}
    candidates: list[_Header] = []
    for separator in SEPARATORS:
        try:
            for number, cells in islice(_lines(text, separator), HEADER_WITHIN):
                ids = enumerate(_column_of(cell, names) for cell in cells[:MOST_COLUMNS])
                found = _Header(separator, number, cells, {place: id for place, id in ids if id})
                if required <= set(found.columns.values()):
                    return _without_repeats(found)
                candidates.append(found)
        except _Repeated:
            raise
        except Unreadable:
            continue  # perhaps only with this separator
    best = max(candidates, key=lambda header: len(header.columns), default=None)
    present = set(best.columns.values()) if best else set()
    missing = joined((c.label for c in columns if c.id in required - present), ", ")
    if not best or not present:
        raise Unreadable(say("No header was found. It must name: {columns}.", columns=missing))
    raise Unreadable(
        say("The header on row {row} does not name: {columns}.", row=best.number, columns=missing)
    )


class _Repeated(Unreadable):
    """Two columns claim the same figure, and only the sheet's author knows which is meant."""


def _without_repeats(header: _Header) -> _Header:
    first: dict[str, int] = {}
    for place, id in header.columns.items():
        if first.setdefault(id, place) != place:
            raise _Repeated(
                say(
                    "Row {row}: columns {first} and {second} both give “{column}”.",
                    row=header.number,
                    first=first[id] + 1,
                    second=place + 1,
                    column=header.cells[place],
                )
            )
    return header


def _column_of(cell: str, names: dict[str, str]) -> str | None:
    if len(cell) > 80:
        return None
    return names.get(folded(cell)) or names.get(folded(_UNIT.sub("", cell)))


def _is_comment(cells: Sequence[str]) -> bool:
    return cells[0].startswith(("# ", "```")) and not any(parse_number(cell) for cell in cells[1:])


def _ends_in_totals(rows: Sequence[Row], name: str) -> bool:
    """A player may be called Total, so the row must also add up, or lack a figure."""
    if len(rows) < 2 or folded(rows[-1].cells.get(name, "")) not in _TOTALS:
        return False
    *others, last = rows
    figures = [id for id in last.headers if id != name]
    sums = {id: sum(parse_number(r.cells.get(id, "")) or 0 for r in others) for id in figures}
    return any(sums[id] and parse_number(last.cells.get(id, "")) in (sums[id], None) for id in sums)
