"""Editing all of a game's box facts on one page."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QGridLayout, QWidget

from companion.engine.box_facts import BoxFact, FactTable, FactValue
from companion.engine.errors import Refusal
from companion.engine.text import Text, joined, say
from ui.widgets.buttons import Button
from ui.widgets.inputs import Field
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tooltip, tr
from ui.widgets.layout import (
    STRETCH,
    Part,
    centred,
    column,
    flow,
    panel,
    reveal,
    row,
    scrolling,
)
from ui.widgets.table import Facts
from ui.widgets.theme import font, px

# None forgets a fact.
Changes = dict[str, FactValue | None]


def remember(facts: Facts, changes: Mapping[str, FactValue | None]) -> None:
    for key, value in changes.items():
        facts.remember(key, value)


class FactField(Field):
    """Empty, it shows our guess with a question mark."""

    def __init__(self, fact: BoxFact, value: object = None) -> None:
        guess = [] if fact.guess is None else [fact.shown(fact.guess)]
        super().__init__(fact.label, placeholder=joined([*guess, "?"], " "), longest=400)
        self.fact = fact
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setToolTip(tooltip(joined([fact.label, *(name for _, name in fact.words)])))
        words = QFontMetrics(font()).horizontalAdvance(self.placeholderText()) + px(24)
        self.setFixedWidth(max(words, px(64 if fact.words or fact.decimal else 56)))
        if isinstance(value, int | str) and fact.accepts(value):
            self.setText(tr(fact.shown(value)))

    def read(self) -> FactValue:
        try:
            return self.fact.read(self.value)
        except Refusal:
            self.setFocus()
            self.selectAll()
            raise


class FactSheet(QWidget):
    """Every fact of a game. `save` gets only what changed, and may raise a Refusal.

    `extra` goes under the tables, for what only one game needs.
    """

    def __init__(
        self,
        tables: Sequence[FactTable],
        values: Mapping[str, object],
        save: Callable[[Changes], object],
        intro: Text | None = None,
        extra: Part = None,
    ) -> None:
        super().__init__()
        self._values = dict(values)
        self._save = save
        self._fields: list[FactField] = []
        self._trouble = Paragraph(role="danger")
        self._done = Label(role="accent")
        how = say("Leave a cell empty to be asked when it is needed. “3 ?” is a guess of ours.")
        onward = say("Type a row straight through: a space goes on to the next cell.")
        body = column(
            Paragraph(joined(filter(None, (intro, onward, how)), " "), "muted"),
            flow(*map(self._table, tables), gap=10),
            extra,
            STRETCH,
            gap=10,
        )
        keep = Button(say("Remember"), self.submit, "primary", key="Return")
        self._scroll = scrolling(body)
        page = column((self._scroll, 1), row((self._trouble, 1), self._done, keep))
        self.setLayout(centred(page, 1240, self))

    def _table(self, table: FactTable) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(px(4))
        for place, header in enumerate(table.headers, 1):
            grid.addWidget(Label(header, "caption"), 0, place, Qt.AlignmentFlag.AlignCenter)
        for line, (name, facts) in enumerate(table.rows, 1):
            label = Elided(name)
            label.setMaximumWidth(px(200))
            grid.addWidget(label, line, 0)
            for place, fact in enumerate(facts, 1):
                if fact is not None:
                    field = FactField(fact, self._values.get(fact.key))
                    field.textEdited.connect(partial(self._run_on, field))
                    self._fields.append(field)
                    grid.addWidget(field, line, place, Qt.AlignmentFlag.AlignCenter)
        grid.setColumnStretch(0, 1)
        note = Paragraph(table.note, "small") if table.note else None
        frame = panel(Label(table.title, "heading"), note, grid, STRETCH)
        # A flow gives each part its size hint, which knows nothing of wrapped words.
        width = max(grid.sizeHint().width() + px(28), px(280))
        frame.setFixedSize(width, max(frame.heightForWidth(width), frame.sizeHint().height()))
        return frame

    def _run_on(self, field: FactField, typed: str) -> None:
        """A space goes on to the next cell, so a row is typed or pasted as it is printed."""
        self._done.clear()
        words = typed.split()
        begun = any(
            tr(name).casefold().startswith(typed.casefold()) for _, name in field.fact.words
        )
        if begun or not words or words == [typed.lstrip()]:
            return
        cells = self._fields[self._fields.index(field) :]
        for cell, word in zip(cells, words, strict=False):
            cell.setText(word)
        following = cells[min(len(words), len(cells) - 1)]
        self.go_to(following)
        following.selectAll()

    def go_to(self, field: QWidget) -> None:
        field.setFocus()
        reveal(self._scroll, field, 90)

    def submit(self) -> bool:
        self._trouble.clear()
        try:
            read = {f.fact.key: f.read() if f.value else None for f in self._fields}
            changes = {key: new for key, new in read.items() if new != self._values.get(key)}
            if changes:
                self._save(changes)
        except Refusal as refusal:
            self._trouble.set(refusal.text)
            return False
        self._values.update(changes)
        self._done.set(say("Remembered."))
        return True
