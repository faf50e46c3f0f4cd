"""Scoring with no game recorded: a game's inputs beside the ranking that they give."""

from datetime import UTC, datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from companion import games
from companion.engine.errors import Refusal
from companion.engine.game import AnyGame
from companion.engine.results import Result
from companion.engine.text import say
from companion.exchange.documents import read_file
from companion.exchange.results import Finish
from companion.exchange.sheets import read_sheet
from ui.shell.common.file_dialogs import ask_for_file, notice_of
from ui.shell.results.exports import Exports
from ui.shell.scorekeeper.keeping import Keeping
from ui.widgets.buttons import Button
from ui.widgets.inputs import Number
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, centred, column, holder, panel, row, scrolling
from ui.widgets.ranking import ranking
from ui.widgets.screens import Scorekeeper
from ui.widgets.theme import px


class ScorekeeperView(QWidget):
    def __init__(self, game: AnyGame, inputs: Scorekeeper, keeping: Keeping) -> None:
        super().__init__()
        self.result: Result | None = None
        self._game, self._inputs, self._keeping = game, inputs, keeping
        self._columns = next((c.columns for c in game.commands() if c.verb == "score"), ())
        self._outcome = Slot()
        outcome = scrolling(self._outcome)
        outcome.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        outcome.setAccessibleName(tr(say("Results")))
        asked = scrolling(inputs)
        # With large text, the ranking gives way first.
        asked.setMinimumWidth(min(inputs.minimumSizeHint().width() + px(16), 900))
        self._another = Button(say("Save as another game"), self._add)
        body = row((asked, 3), (column((outcome, 1), self._another), 2), gap=12)
        sheets = (
            row(
                Button(say("Open a sheet…"), self._open, key="Ctrl+O"),
                Button(say("Paste a sheet"), self._paste, key="Ctrl+Shift+V"),
                gap=6,
            )
            if self._columns
            else None
        )
        self._exports = Exports()
        self._save = Button(say("Save to the library"), self._store, "primary", key="Ctrl+S")
        buttons = row(sheets, STRETCH, self._exports, self._save, gap=6)
        page = holder(column((body, 1), buttons, gap=10), self)
        page.setMaximumHeight(px(920))
        self.setLayout(centred(page, 1640))
        self.setFocusProxy(inputs)
        inputs.changed.connect(self._refresh)
        self._numbers = inputs.findChildren(Number)
        for number in self._numbers:
            number.doubted.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        try:
            for number in self._numbers:
                if number.problem and number.isEnabled():
                    raise Refusal(number.problem)
            self.result = result = self._inputs.result()
        except Refusal as refusal:
            self.result = None
            self._outcome.put(column(panel(Paragraph(refusal.text), look="wash"), STRETCH))
            self._exports.set(None)
        else:
            reason = panel(Paragraph(result.reason, "strong"), look="wash", margin=9)
            self._outcome.put(column(reason, ranking(result), STRETCH, gap=6))
            title = games.title(self._game.id)
            finish = Finish(self._game.id, title, result, datetime.now(UTC))
            self._exports.set(finish if self._inputs.complete else None)
        self._offer_saving()

    def _offer_saving(self) -> None:
        result, keeping = self.result, self._keeping
        unsaved = self._inputs.complete and result is not None and not keeping.holds(result)
        changed = unsaved and keeping.correctable
        self._save.set(say("Save the correction") if changed else say("Save to the library"))
        self._save.setEnabled(unsaved)
        self._another.setVisible(changed)

    def _store(self) -> None:
        if self.result and self._keeping.correctable:
            self._keeping.correct(self.result)
            self._offer_saving()
        else:
            self._add()

    def _add(self) -> None:
        if self.result:
            self._keeping.add(self.result)
            self._offer_saving()

    def _open(self) -> None:
        ask_for_file(self, say("Open a sheet…"), lambda path: self._load(read_file(path)))

    def _paste(self) -> None:
        self._load(QApplication.clipboard().text())

    def _load(self, content: bytes | str) -> None:
        try:
            self._inputs.load(read_sheet(content, self._columns))
        except Refusal as refusal:
            notice_of(self).warn(refusal.text)
        else:
            for number in self._numbers:
                number.forget()
            notice_of(self).dismiss()
            self._keeping.start_another()
            self._refresh()
