"""The results screen."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from companion import games
from companion.engine.chronicle import Chronicle
from companion.engine.errors import Refusal
from companion.engine.results import Result
from companion.engine.story import story
from companion.engine.text import say, verbatim
from companion.exchange.results import Finish
from companion.saves.careers import records_broken
from companion.saves.saved_game import SavedGame
from companion.saves.statistics import plays_of
from ui.shell.context import Context
from ui.shell.results.exports import Exports
from ui.shell.results.poster import poster
from ui.widgets.buttons import Action, Button, shortcut
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, Slot, centred, column, holder, panel, row, scrolling
from ui.widgets.ranking import accounts, has_accounts, without_accounts
from ui.widgets.theme import px


class ResultsView(QWidget):
    rematch = Signal()

    def __init__(
        self,
        context: Context,
        saved: SavedGame,
        result: Result,
        chronicle: Chronicle | None,
        final_table: Action | None = None,
    ) -> None:
        super().__init__()
        self._storage, self._saved = context.storage, saved
        entries = chronicle.referee.entries if chronicle else ()
        self._last_move = entries[-1].played.at if entries else None
        told = story(chronicle.referee, chronicle) if chronicle else None
        self.finish = Finish(saved.game, games.title(saved.game), result, saved.played, story=told)
        self._poster, self._qr, self._exports = Slot(), Slot(), Exports()
        self._pages = QStackedWidget()
        self._pages.addWidget(scrolling(self._poster))
        self._pages.addWidget(self._qr)
        # There is no room for every seat's account beside the story.
        self._folded = self.finish.charted is not None and has_accounts(result)
        self._sums = Button(say("Arithmetic"), self._show_poster)
        self._sums.setCheckable(True)
        details = Button(say("Date, place and notes"), partial(context.go.details, saved.id))
        self._send = Button(
            verbatim("BG Stats"), self._turn_page, hint=say("Show a QR code for the BG Stats app")
        )
        self._send.setCheckable(True)
        self._escape = shortcut(self, "Esc", self._back_to_the_poster)
        self._escape.setEnabled(False)
        again = Button(say("Rematch"), self.rematch.emit, "primary")
        again.setEnabled(saved.game in games.listings())
        sums = self._sums if self._folded else None
        table = Button(say("Final table"), final_table) if final_table else None
        buttons = row(self._exports, self._send, STRETCH, sums, table, details, again, gap=6)
        page = holder(column((self._pages, 1), buttons, gap=10), self)
        page.setMaximumHeight(px(860))
        self.setLayout(centred(page, 1440))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()  # not only the first time: its details may have been edited meanwhile

    def _refresh(self) -> None:
        saved, records = self._saved, []
        with suppress(Refusal):  # the result still shows if the file does not
            if (stored := self._storage.library.game(saved.id)).identity == saved.identity:
                saved = stored
                records = records_broken(saved.id, plays_of(self._storage.listing()))
        dated = saved.played != saved.updated
        finish = replace(
            self.finish,
            ended=saved.played if dated else self._last_move or saved.updated,
            name=saved.name,
            seconds=saved.seconds,
            identity=saved.identity,
            place=saved.place,
            notes=saved.notes,
            records=tuple(records),
        )
        if finish != self.finish or self._poster.content is None:
            self.finish = finish
            self._draw()
            self._exports.set(finish)
            if self._pages.currentIndex():
                self._qr.put(self._code())

    def _draw(self) -> None:
        finish = self.finish
        if self._sums.isChecked():
            self._poster.put(column(accounts(finish.result), STRETCH))
        elif self._folded:
            self._poster.put(poster(replace(finish, result=without_accounts(finish.result))))
        else:
            self._poster.put(poster(finish))

    def _show_poster(self) -> None:
        self._draw()
        self._send.setChecked(False)
        self._turn_page()

    def _turn_page(self) -> None:
        self._qr.put(self._code() if self._send.isChecked() else None)
        self._pages.setCurrentIndex(int(self._send.isChecked()))
        self._escape.setEnabled(self._send.isChecked() or self._sums.isChecked())

    def _back_to_the_poster(self) -> None:
        (self._send if self._send.isChecked() else self._sums).click()

    def _code(self) -> QWidget:
        from companion.exchange import bgstats
        from ui.widgets.qr import QrCode

        words = column(
            STRETCH,
            Paragraph(say("Log this play in BG Stats"), "title"),
            Paragraph(
                say(
                    "Scan the code with a phone that has the BG Stats app. It holds the game, the "
                    "date, the duration, and each player’s name, side, score and rank."
                )
            ),
            Paragraph(say("This computer sends nothing: only the phone opens the link."), "muted"),
            row(Button(say("Back to the results"), self._send.click), STRETCH),
            STRETCH,
            gap=12,
        )
        code = QrCode(say("QR code for BG Stats"), bgstats.link(self.finish))
        return panel(row((code, 3), (words, 2), gap=24))
