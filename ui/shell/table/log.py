"""Every move with its consequences, newest first. Choosing one shows the table as it stood."""

from typing import Any

from PySide6.QtWidgets import QFrame

from companion.engine.consequences import seen_by
from companion.engine.history import Entry
from companion.engine.overview import Overview
from companion.engine.text import joined, say, say_n
from ui.widgets.labels import Label
from ui.widgets.language import tr
from ui.widgets.layout import column
from ui.widgets.lists import Line, Lines
from ui.widgets.table import Table

# Drawn at first, so that a move costs the same however long the game has been.
RECENT = 30


class Log(QFrame):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__()
        self._table = table
        self._reach = RECENT
        self._shown: list[tuple[Entry[Any], Line]] = []
        self.list = Lines(say("Log"))
        self.list.itemClicked.connect(self._choose)
        self.list.moved.connect(self._choose)
        self.setProperty("role", "panel")
        self.setLayout(column(Label(say("Log"), "caption"), (self.list, 1), gap=4, margin=8))

    def set(self, overview: Overview) -> None:
        table, entries = self._table, self._table.referee.log
        if table.position is None:
            self._reach = RECENT
        recent = entries[: -self._reach - 1 : -1]
        known = {id(entry): line for entry, line in self._shown}
        self._shown = [(e, known.get(id(e)) or self._line(e, overview)) for e in recent]
        lines = [line for _, line in self._shown]
        if earlier := len(entries) - len(recent):
            more = say_n("Show {n} earlier move", "Show {n} earlier moves", earlier)
            lines.append(Line(tr(more), dim=True))
        elif not lines:
            lines.append(Line(tr(say("No moves yet")), dim=True))
        self.list.set(lines)
        if table.position is None:
            self.list.setCurrentRow(-1)
            self.list.scrollToTop()
        elif table.rewrite is None:
            self.list.setCurrentRow(len(table.referee.entries) - table.position)

    def _line(self, entry: Entry[Any], overview: Overview) -> Line:
        game, overruled = self._table.game, entry.move.overruled
        headline = game.describe(entry.before, entry.move)
        if overruled:
            headline = say("{move} (overruled)", move=headline)
        detail = joined((fact.words for fact in seen_by(None, entry.consequences)), "\n")
        actor = game.actor(entry.move)
        seat = next((each.seat for each in overview.standings if each.seat.id == actor), None)
        return Line(tr(headline), tr(detail), seat, flagged=overruled)

    def _choose(self) -> None:
        row, count = self.list.currentRow(), len(self._table.referee.entries)
        if 0 <= row < len(self._table.referee.log):
            if row == self._reach:
                self._reach *= 4
            self._table.look_back(count - row)
