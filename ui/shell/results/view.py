"""The results screen."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from companion import games
from companion.engine.referee import Referee
from companion.engine.results import Result
from companion.engine.story import story
from companion.engine.text import say, verbatim
from companion.exchange import bgstats
from companion.exchange.results import Finish
from companion.saves.saved_game import SavedGame
from ui.shell.results.exports import Exports
from ui.shell.results.poster import poster
from ui.widgets.buttons import Button
from ui.widgets.labels import Paragraph
from ui.widgets.layout import STRETCH, centred, column, holder, panel, row, scrolling
from ui.widgets.qr import QrCode
from ui.widgets.theme import px


class ResultsView(QWidget):
    rematch = Signal()

    def __init__(self, saved: SavedGame, result: Result, referee: Referee[Any] | None) -> None:
        super().__init__()
        listing = games.listings().get(saved.game)
        last_move = referee.entries[-1].played.at if referee and referee.entries else None
        self.finish = Finish(
            saved.game,
            listing.title if listing else verbatim(saved.game),
            result,
            last_move or saved.updated,
            saved.name,
            saved.seconds,
            story(referee) if referee else None,
            saved.identity,
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(scrolling(poster(self.finish)))
        self._send = Button(
            verbatim("BG Stats"), self._turn_page, hint=say("Show a QR code for the BG Stats app")
        )
        self._send.setCheckable(True)
        again = Button(say("Rematch"), self.rematch.emit, "primary")
        again.setEnabled(listing is not None)
        buttons = row(Exports(self.finish), self._send, STRETCH, again, gap=6)
        page = holder(column((self._pages, 1), buttons, gap=10))
        page.setMaximumHeight(px(780))
        self.setLayout(centred(page, 1440))

    def _turn_page(self) -> None:
        if self._pages.count() == 1:
            self._pages.addWidget(self._code())
        self._pages.setCurrentIndex(int(self._send.isChecked()))

    def _code(self) -> QWidget:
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
