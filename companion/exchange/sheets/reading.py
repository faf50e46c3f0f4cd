"""From a file or a paste to the rows that a game scores."""

import re
from collections.abc import Sequence

from companion.engine.errors import Unreadable
from companion.engine.sheets import Column, Row, parse_number
from companion.engine.text import listed, say
from companion.exchange import documents
from companion.exchange.sheets import decimals, extras
from companion.exchange.sheets.grids import Line, text_grids
from companion.exchange.sheets.headers import Header, best_header, checked
from companion.exchange.sheets.workbooks import workbook_grids

_RULE = re.compile(r":?[-=]{3,}:?")  # under the header of a Markdown table


def read_sheet(content: bytes | str, columns: Sequence[Column]) -> list[Row]:
    """A row for each side or country. Their values are for the game to judge."""
    documents.refuse_too_large(content)
    if isinstance(content, bytes) and documents.is_archive(content):
        return _read_workbook(content, columns)
    grids = list(text_grids(documents.as_text(content)))
    return _rows(checked(best_header(grids, columns), columns), columns)


def _read_workbook(content: bytes, columns: Sequence[Column]) -> list[Row]:
    headers = {
        name: header
        for name, grid in workbook_grids(content).items()
        if (header := best_header([grid], columns))
    }
    tables = {
        name: rows
        for name, header in headers.items()
        if not header.lacks(columns)
        and extras.has_figures(rows := _rows(checked(header, columns), columns), columns)
    }
    if len(tables) > 1:
        raise Unreadable(
            say(
                "Several sheets of this workbook hold scores: {sheets}. "
                "Paste the one to score, or save it by itself.",
                sheets=listed(say("“{words}”", words=name) for name in list(tables)[:5]),
            )
        )
    if tables:
        return next(iter(tables.values()))
    nearest = max(headers.values(), key=lambda header: len(header.columns), default=None)
    return _rows(checked(nearest, columns), columns)


def _rows(header: Header, columns: Sequence[Column]) -> list[Row]:
    spelt = {id: header.cells[place] or id for place, id in header.columns.items()}
    turned = {id: header.rows[place] for place, id in header.columns.items() if header.rows}
    lines = dict(line for line in header.grid.lines if _is_entry(line, header))
    rows = [Row(number, _known(cells, header), spelt, turned) for number, cells in lines.items()]
    rows = extras.without_notes(rows, columns)
    if header.grid.separator == ",":
        decimals.refuse_spills([(row.number, lines[row.number]) for row in rows], header, columns)
    return decimals.settled(extras.without_totals(rows, columns), columns)


def _known(cells: Sequence[str], header: Header) -> dict[str, str]:
    return {id: cells[place] for place, id in header.columns.items() if place < len(cells)}


def _is_entry(line: Line, header: Header) -> bool:
    number, cells = line
    known = _known(cells, header)
    if number <= header.number or not any(known.values()) or known == _known(header.cells, header):
        return False
    comment = cells[0].startswith(("# ", "```")) and not any(map(parse_number, cells[1:]))
    return not comment and not all(_RULE.fullmatch(cell) for cell in known.values())
