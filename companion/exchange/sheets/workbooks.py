"""The visible sheets of an .xlsx, .xls or .ods file."""

import io
import re
import zipfile
from decimal import Decimal

from companion.engine.errors import Unreadable
from companion.engine.text import say
from companion.exchange.sheets.grids import MOST_COLUMNS, Grid, exact, grid_of

UNPACKED_MEGABYTES = 20
MOST_CELLS = 2_000_000  # from A1 to a sheet's last value, each of which is given memory

_FILLED_CELL = re.compile(rb"""[<:]c\s[^<>]*?\br=["']([A-Za-z]+)([0-9]+)["'][^<>]*(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*)>")
_REPEATED = re.compile(rb"""-repeated=["']([0-9]+)""")


def workbook_grids(content: bytes) -> dict[str, Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if content.startswith(b"PK"):
            _measure(content)
        book, grids = CalamineWorkbook.from_filelike(io.BytesIO(content)), {}
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                last_row, last_column = sheet.end or (0, 0)
                _refuse_too_wide(last_row + 1, last_column + 1)
                rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
                grids[about.name] = grid_of(
                    (number, [_text(cell) for cell in cells[:MOST_COLUMNS]])
                    for number, cells in rows
                )
    except (Unreadable, KeyboardInterrupt):
        raise
    except BaseException as error:  # damage can make the reader panic, which is no Exception
        raise Unreadable(
            say(
                "This is not a workbook that can be read: it may be damaged, or have a password. "
                "Save it again as .xlsx, .ods or CSV."
            )
        ) from error
    return grids


def _measure(content: bytes) -> None:
    """Before the reader sees it: a small file can unpack to more than the memory holds."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_MEGABYTES * 1024 * 1024:
            raise Unreadable(
                say("Unpacked, this workbook is over the limit of {n} MB.", n=UNPACKED_MEGABYTES)
            )
        for part in archive.infolist():
            if part.filename == "content.xml":
                _measure_ods(archive.read(part))
            elif cells := _FILLED_CELL.findall(archive.read(part)):
                columns = max(map(_column_number, {letters for letters, _ in cells}))
                _refuse_too_wide(max(int(row) for _, row in cells), columns)


def _measure_ods(xml: bytes) -> None:
    """Its rows and cells say how often they repeat, and all its sheets are loaded at once."""
    rows = columns = last_row = last_column = 0
    for kind, attributes in (tag.groups() for tag in _ODS_TAG.finditer(xml)):
        times = int(found[1]) if (found := _REPEATED.search(attributes)) else 1
        if not kind:
            rows = last_row  # the empty rows that end a sheet take no room
        elif kind == b"-row":
            rows, columns = rows + times, 0
        else:
            columns += times
            if b"value-type" in attributes or b"formula" in attributes:
                last_row, last_column = rows, max(last_column, columns)
    _refuse_too_wide(last_row, last_column)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(letters.upper()[:-9:-1]))


def _refuse_too_wide(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise Unreadable(
            say(
                "A sheet of this workbook reaches row {row} and column {column}. "
                "Copy the scores to a new workbook.",
                row=rows,
                column=columns,
            )
        )


def _text(cell: object) -> str:
    # A formula leaves noise in a float's last digits.
    return exact(Decimal(f"{cell:.12g}")) if isinstance(cell, float) else str(cell)
