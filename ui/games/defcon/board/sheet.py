"""A line for each power, which grows to be read across the table in a tall window."""

from PySide6.QtWidgets import QLabel

from ui.games.defcon.board.strip import Strip
from ui.widgets.forms.view import Sheet
from ui.widgets.layout import restyle
from ui.widgets.theme import px

_LINE, _TALLEST = 30, 76
_LARGE_TYPE = 46  # from this height of a line


class PowerSheet(Sheet):
    _grown: object = None

    def grow(self, spare: int) -> None:
        """Shares that much height among the lines. Answers never change it, so nothing jumps."""
        if (spare, self._cells) == self._grown:
            return
        self._grown = spare, self._cells
        lines = max((line for line, _ in self._cells.values()), default=0)
        high = min(px(_TALLEST), px(_LINE) + spare // max(1, lines))
        roomy, strips = high >= px(_LARGE_TYPE), self.findChildren(Strip)
        for line in range(1, self._grid.rowCount()):
            self._grid.setRowMinimumHeight(line, high if spare and line <= lines else 0)
        for label in self.findChildren(QLabel):
            restyle(label, "roomy", "yes" if roomy else "")
        for strip in strips:
            strip.grow(min(2.0, high / px(_LINE)))
        counted = {
            place
            for cell, (_, place) in self._cells.items()
            if any(cell.isAncestorOf(strip) for strip in strips)
        }
        last = max((place for _, place in self._cells.values()), default=0)
        for place in range(self._grid.columnCount()):
            wide = place in counted if roomy and counted else place == last
            self._grid.setColumnStretch(place, int(wide))
