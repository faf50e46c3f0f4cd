"""The rows that are not about anybody: notes, subheadings, sides that did not play, and totals."""

import re
from collections.abc import Sequence
from decimal import Decimal

from companion.engine.sheets import Column, Row, is_dash, parse_number, squashed
from companion.engine.text import folded, say
from companion.engine.translation import spellings

_SUMMARY = re.compile(
    r"(grand |sub ?|sous )?(totals?|totaux|total[ei]|sum|somme|somma)( .*)?|.* total[sei]?|tot"
    r"|(average|avg|mean|median|moyenne|mediane|media|medie|mediana)s?( .*)?"
    r"|(all|tous|toutes|tutti|tutte)( .*)?|every(one|body)|overall|together|ensemble"
    r"|insieme|complessivo"
)
_EXTREMES = {"max": max, "maximum": max, "massimo": max, "min": min, "minimum": min, "minimo": min}


def _figures(columns: Sequence[Column]) -> list[str]:
    return [column.id for column in columns[1:] if column.required]


def _amount(row: Row, column: str) -> Decimal | None:
    typed = row.cells.get(column, "")
    return Decimal(0) if is_dash(typed) else parse_number(typed)


def has_figures(rows: Sequence[Row], columns: Sequence[Column]) -> bool:
    return any(row.has(id) for row in rows for id in _figures(columns))


def without_notes(rows: Sequence[Row], columns: Sequence[Column]) -> list[Row]:
    """A name with nothing beside it is a subheading, a note, or a side that did not play."""
    others = [column.id for column in columns[1:]]
    kept = [
        row
        for row in rows
        if any(row.has(id) and not is_dash(row.cells[id]) for id in others)
        or _is_uncut(row, columns)
    ]
    if not kept and not columns[0].knows:
        return list(rows)  # so that the game can say what is missing
    numbers = {row.number for row in rows}
    gaps = [row.number for row in rows[1:] if row.number - 1 not in numbers]
    while len(kept) > 1:
        apart = any(kept[0].number < gap <= kept[-1].number for gap in gaps)
        if not _is_note(kept[-1], columns, apart=apart):
            break
        kept.pop()
    return kept


def _is_uncut(row: Row, columns: Sequence[Column]) -> bool:
    """A whole row in one cell, as when it has another separator than the rest."""
    ending = re.split(r"[;,| ]+", row.cells.get(columns[0].id, ""))[1:]
    wanted = max(2, len(_figures(columns)) - 1)
    return sum(bool(re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", part)) for part in ending) >= wanted


def _is_note(row: Row, columns: Sequence[Column], *, apart: bool) -> bool:
    """Of a row under the table, such as “Winner:, Ada” or “Oil price, 2.5”."""
    key, figures = columns[0], _figures(columns)
    label = row.cells.get(key.id, "")
    if (key.knows and key.knows(label)) or _is_uncut(row, columns):
        return False
    numbers = sum(_amount(row, id) is not None for id in figures)
    if label.endswith(":"):
        return numbers <= 1
    if not numbers:
        return apart or bool(key.knows) or not label or len(label.split()) > 2
    # One figure of two may well be a misspelt country's.
    return apart and bool(label) and numbers == 1 and len(figures) > 2


def without_totals(rows: Sequence[Row], columns: Sequence[Column]) -> list[Row]:
    key, figures = columns[0], _figures(columns)
    labels = {row.number: row.cells.get(key.id, "") for row in rows}
    headings = {squashed(name) for heading in key.headings for name in spellings(heading)}
    marked = {
        number
        for number, label in labels.items()
        if (_SUMMARY.fullmatch(folded(label)) or squashed(label) in headings)
        and not (key.knows and key.knows(label))
    }
    named = [row for row in rows if labels[row.number] and row.number not in marked]

    def is_total(row: Row) -> bool:
        if not labels[row.number]:
            return _sums_up(row, named, figures) or _sums_up(row, _above(row, named), figures)
        if key.knows:
            return row.number in marked
        others = [other for other in named if other is not row]
        if row.number in marked:
            players = [one for one in others if not _is_unmarked(one, named, key.id, figures)]
            return _is_marked(row, players, key.id, figures)
        return _is_unmarked(row, named, key.id, figures)

    # No game has this many players, and it is for the game to say so.
    if not key.knows and len(rows) > 30:
        return list(rows)
    return [row for row in rows if not is_total(row)]


def _above(row: Row, named: Sequence[Row]) -> list[Row]:
    """The unbroken run of rows that a subtotal would add up."""
    by_number, run = {other.number: other for other in named}, list[Row]()
    while other := by_number.get(row.number - len(run) - 1):
        run.append(other)
    return run


def _column(rows: Sequence[Row], column: str) -> list[Decimal]:
    return [_amount(row, column) or Decimal(0) for row in rows]


def _sums_up(row: Row, others: Sequence[Row], figures: Sequence[str]) -> bool:
    """Whether each of the row's figures is the sum or the mean of its column."""
    given = {id: own for id in figures if (own := _amount(row, id)) is not None}
    # Past the last side's column, a lone figure may have been pushed there by a decimal comma.
    if len(others) < 2 or len(given) < (2 if row.turned else 1):
        return False
    sums = {id: sum(_column(others, id)) for id in given}
    return given == sums or all(abs(given[id] * len(others) - sums[id]) <= 0.5 for id in given)


def _is_marked(row: Row, others: Sequence[Row], key: str, figures: Sequence[str]) -> bool:
    """A player may be called Total, so the figures must agree with the label."""
    if not others:
        return False
    pairs = [(_amount(row, id), _column(others, id)) for id in figures]
    sums = [own == sum(column) for own, column in pairs if own]
    if any(own is None for own, _ in pairs) or 2 * sum(sums) > len(sums):
        return True
    amounts = [(own or Decimal(0), column) for own, column in pairs]
    if all(abs(own - sum(column) / Decimal(len(column))) < 1 for own, column in amounts):
        return True
    if any(sums) or all(own >= min(column) for own, column in amounts):
        cause = say(
            "“{name}” does not add up. Delete it if it is a total, or rename it if it is a player",
            name=row.cells[key][:40],
        )
        raise row.refuse(key, cause)
    return False


def _is_extreme(row: Row, rows: Sequence[Row], key: str, figures: Sequence[str]) -> bool:
    """Max and Massimo are people's names too."""
    extreme = _EXTREMES.get(folded(row.cells[key]))
    return extreme is not None and all(
        _amount(row, id) in (None, extreme(_column(rows, id))) for id in figures
    )


def _is_unmarked(row: Row, named: Sequence[Row], key: str, figures: Sequence[str]) -> bool:
    """A total under any other name shows in its figures alone."""
    rest = [one for one in named if one is not row]
    others = [one for one in rest if not _is_extreme(one, rest, key, figures)]
    pairs = [(own, _column(others, id)) for id in figures if (own := _amount(row, id)) is not None]
    summary = _EXTREMES.get(folded(row.cells[key]), sum)
    if len(others) < 3 or any(own != summary(column) for own, column in pairs):
        return False
    telling = sum(sum(map(bool, column)) > 1 for _, column in pairs)
    if telling == 2:
        cause = say(
            "“{name}” sums up the others. Call it Total if it is not a player",
            name=row.cells[key][:40],
        )
        raise row.refuse(key, cause)
    return telling > 2
