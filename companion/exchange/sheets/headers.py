"""Finds the line that names a game's columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion.engine.errors import Unreadable
from companion.engine.sheets import Column, squashed
from companion.engine.text import joined, say
from companion.exchange.sheets.grids import MOST_COLUMNS, Grid

HEADER_WITHIN = 50  # lines that hold something

_UNIT = re.compile(r"\([^()]*\)$|\[[^\[\]]*\]$")  # "Cash ($)"


@dataclass(frozen=True, slots=True)
class Header:
    grid: Grid
    number: int
    cells: list[str]
    columns: dict[int, str]  # the id of the column at each known place
    rows: Sequence[int] = ()  # in a turned grid, the sheet's row at each place

    def lacks(self, columns: Sequence[Column]) -> list[Column]:
        return [c for c in columns if c.required and c.id not in self.columns.values()]


def best_header(grids: Sequence[Grid], columns: Sequence[Column]) -> Header | None:
    """The first that is whole, or else the one that names the most columns."""
    found = [header for grid in grids for header in _headers(grid, columns)]
    for grid in grids:
        rows = [number for number, _ in grid.lines]
        found += [replace(header, rows=rows) for header in _headers(grid.turn(), columns)]
    # A header that names its first column goes before one that leaves the corner empty.
    found += [_with_corner(header, columns[0]) for header in found]
    whole = next((header for header in found if not header.lacks(columns)), None)
    return whole or max(found, key=lambda header: len(header.columns), default=None)


def checked(header: Header | None, columns: Sequence[Column]) -> Header:
    if header is None:
        wanted = joined((column.label for column in columns if column.required), ", ")
        raise Unreadable(say("No header was found. It must name: {columns}.", columns=wanted))
    if lacking := header.lacks(columns):
        names, number = joined((column.label for column in lacking), ", "), header.number
        raise Unreadable(
            say("The labels in column {column} do not name: {rows}.", column=number, rows=names)
            if header.grid.turned
            else say("The header on row {row} does not name: {columns}.", row=number, columns=names)
        )
    _refuse_repeats(header)
    if header.grid.fault:
        raise header.grid.fault
    return header


def _headers(grid: Grid, columns: Sequence[Column]) -> Iterator[Header]:
    names = {name: column.id for column in columns for name in column.headers}
    for number, cells in grid.lines[:HEADER_WITHIN]:
        ids = enumerate(_column_of(cell, names) for cell in cells[:MOST_COLUMNS])
        if known := {place: id for place, id in ids if id}:
            yield Header(grid, number, cells, known)


def _column_of(cell: str, names: dict[str, str]) -> str | None:
    if not cell or len(cell) > 80:
        return None
    return names.get(squashed(cell)) or names.get(squashed(_UNIT.sub("", cell)))


def _with_corner(header: Header, key: Column) -> Header:
    corner = min(header.columns) - 1
    if key.id in header.columns.values() or corner < 0 or header.cells[corner]:
        return header
    return replace(header, columns={corner: key.id, **header.columns})


def _refuse_repeats(header: Header) -> None:
    """Two columns claim the same figure, and only the sheet's author knows which is meant."""
    first: dict[str, int] = {}
    for place, id in header.columns.items():
        if first.setdefault(id, place) == place:
            continue
        raise Unreadable(
            say(
                "Rows {first} and {second} both give “{name}”.",
                first=header.rows[first[id]],
                second=header.rows[place],
                name=header.cells[place],
            )
            if header.grid.turned
            else say(
                "Row {row}: columns {first} and {second} both give “{column}”.",
                row=header.number,
                first=first[id] + 1,
                second=place + 1,
                column=header.cells[place],
            )
        )
