"""A game's player aid, laid out on one page."""

from collections.abc import Sequence

from companion.engine.teaching import AidSection
from companion.engine.text import Text, say
from ui.shell.common.pdf import escaped, one_page, stripe
from ui.widgets.language import tr


def aid_pdf(game_title: Text, sections: Sequence[AidSection]) -> bytes:
    title = say("{game}: player aid", game=game_title)
    lengths = [_length(section) for section in sections]
    half = min(range(len(lengths) + 1), key=lambda n: abs(sum(lengths[:n]) - sum(lengths[n:])))
    left, right = ("".join(map(_table, part)) for part in (sections[:half], sections[half:]))
    return one_page(
        title,
        f'<p class="title">{escaped(title)}</p><table width="100%" cellspacing="0"><tr>'
        f'<td width="49%">{left}</td><td width="2%"></td><td width="49%">{right}</td></tr></table>',
    )


def _length(section: AidSection) -> int:
    """Roughly in lines, to balance the two columns."""
    return 2 + sum(
        1 + max((len(tr(cell)) for cell in row), default=0) // 36 for row in section.rows
    )


def _table(section: AidSection) -> str:
    rows = []
    for index, row in enumerate(section.rows):
        cells = [escaped(cell) for cell in row]
        if len(cells) > 1:
            cells[0] = f"<b>{cells[0]}</b>"
        rows.append(f"<tr {stripe(index)}>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>")
    return (
        f'<p class="heading">{escaped(section.title)}</p>'
        f'<table width="100%" cellspacing="0" cellpadding="3">{"".join(rows)}</table>'
    )
