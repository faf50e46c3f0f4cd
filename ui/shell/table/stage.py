"""The middle of the game screen: the board, one of the game's pages, or the results."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from companion.engine.results import Result
from companion.engine.text import say
from ui.shell.context import Context
from ui.shell.table.open_game import OpenGame
from ui.widgets.buttons import Button, shortcut
from ui.widgets.carrying import carry_inputs
from ui.widgets.labels import Elided
from ui.widgets.layout import Slot, column, row
from ui.widgets.screens import Screens


class Stage(QWidget):
    turned = Signal()  # to a page, the board, the results or the final table
    drawn = Signal()  # the board, after any change

    def __init__(self, context: Context, playing: OpenGame, screens: Screens) -> None:
        super().__init__()
        self._context, self._playing, self._table = context, playing, playing.table
        self._pages = {page.id: page for page in screens.pages}
        self._page = ""
        self._drawn: object = None
        self._final_table = False
        self.shows_results = False
        self.board = screens.board(self._table)
        self._instead = Slot()
        self.turner = Button(say("Results"), self._turn)
        self.setLayout(column((self.board, 1), (self._instead, 1)))
        self._instead.hide()
        for page in screens.pages:
            if page.key:
                shortcut(self, page.key, partial(self.open_page, page.id))
        self._table.page_wanted.connect(self.open_page)
        self._table.worked_out.connect(self._show_the_sum)

    @property
    def page(self) -> str:
        return self._page

    def refresh(self) -> None:
        table = self._table
        result = table.game.result(table.state) if table.position is None else None
        self._final_table &= self._playing.over
        self.turner.setVisible(result is not None and self._final_table)
        # Redrawing for nothing would close a half-filled form.
        played = table.referee.revision, table.position, table.rewrite, id(table.state)
        if (played, self._final_table) == self._drawn:
            return
        # A page's fields were filled from a state that an undo or a look back has just left.
        if self._page and not (table.read_only or table.referee.redo_label or result):
            return
        self._page, self._drawn = "", (played, self._final_table)
        self.shows_results = result is not None and not self._final_table
        if result is not None and self.shows_results:
            self._show_results(result)
        else:
            self._show_board()

    def open_page(self, page_id: str) -> None:
        if page_id:
            page = self._pages[page_id]
            back = Button(say("Back to the board"), partial(self.open_page, ""), "quiet")
            bar = row((Elided(page.title, "heading"), 1), back)
            self._page = page_id
            self._replace_board(column(bar, (page.build(self._table), 1), gap=4))
            self.turned.emit()
        elif self._page:
            self._page, self._drawn = "", None
            self.turned.emit()

    def take_over(self, old: Stage) -> None:
        """The same page stays open, with all that was entered on it."""
        if old._final_table:
            self._turn()
        if old.page:
            self.open_page(old.page)
            carry_inputs(old._instead, self._instead)

    def _show_the_sum(self) -> None:
        if self._instead.content is None:
            self.board.refresh()

    def _turn(self) -> None:
        self._final_table = not self._final_table
        self.turned.emit()

    def _show_results(self, result: Result) -> None:
        from ui.shell.results.view import ResultsView

        referee = self._table.referee
        saved = replace(self._playing.saved, seconds=int(self._playing.clock.played))
        view = ResultsView(self._context, saved, result, self._playing.chronicle, self._turn)
        # A practice's setup holds made-up box facts.
        previous = None if saved.tutorial else referee.setup
        view.rematch.connect(partial(self._context.go.new_game, saved.game, previous))
        self._replace_board(view)

    def _show_board(self) -> None:
        if self._instead.content is not None:
            self._instead.put(None)
            self._instead.hide()
            self.board.show()
            self.board.setFocus()
        self.board.refresh()
        self.drawn.emit()

    def _replace_board(self, content: QWidget | QLayout) -> None:
        self.setFocus()  # or hiding the board would pass the keyboard on to Back
        self.board.hide()
        self._instead.put(content)
        self._instead.show()
        (self._instead.focusWidget() or self._instead).setFocus()
