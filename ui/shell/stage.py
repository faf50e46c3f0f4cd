"""The middle of the game screen: the board, one of the game's pages, or the results."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from companion.engine.text import say
from ui.shell.open_game import OpenGame
from ui.widgets.buttons import Button, shortcut
from ui.widgets.labels import Elided
from ui.widgets.layout import Slot, column, row
from ui.widgets.screens import Screens

if TYPE_CHECKING:
    from ui.shell.window import Window


class Stage(QWidget):
    def __init__(self, window: Window, playing: OpenGame, screens: Screens) -> None:
        super().__init__()
        self._window, self._playing, self._table = window, playing, playing.table
        self._pages = {page.id: page for page in screens.pages}
        self._page = ""
        self._drawn: object = None
        self.board = screens.board(self._table)
        self._instead = Slot()
        self.setLayout(column((self.board, 1), (self._instead, 1)))
        self._instead.hide()
        for page in screens.pages:
            if page.key:
                shortcut(self, page.key, partial(self.open_page, page.id))
        self._table.page_wanted.connect(self.open_page)

    def refresh(self) -> None:
        table = self._table
        # A page's fields were filled from a state that an undo or a look back has just left.
        if self._page and (table.read_only or table.referee.redo_label):
            self.open_page("")
        elif not self._page:
            self._show_board()

    def open_page(self, page_id: str) -> None:
        self._page = page_id
        if not page_id:
            self._show_board()
            return
        page = self._pages[page_id]
        back = Button(say("Back to the board"), partial(self.open_page, ""), "quiet")
        bar = row((Elided(page.title, "heading"), 1), back)
        self._replace_board(column(bar, (page.build(self._table), 1), gap=4))

    def _show_board(self) -> None:
        table = self._table
        if self._instead.content is not None:
            self._instead.put(None)
            self._instead.hide()
            self.board.show()
            self.board.setFocus()
        # Redrawing for nothing would close a half-filled form.
        moment = (table.referee.revision, table.position, table.draft and id(table.state))
        if moment != self._drawn:
            self._drawn = moment
            self.board.refresh()

    def _replace_board(self, content: QWidget | QLayout) -> None:
        self.board.hide()
        self._instead.show()
        self._instead.put(content)
        if not self._instead.focusWidget():
            self._instead.setFocus()
